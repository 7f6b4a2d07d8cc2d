#include "ui/project/dataset_commands.h"

#include "core/data/item_writer.h"
#include "core/project/upkeep.h"
#include "core/repair/revision.h"
#include "core/sources/import_sources.h"
#include "ui/project/flag_hints.h"
#include "ui/project/hub_dialog.h"
#include "ui/project/import_dialog.h"
#include "ui/widgets/dialogs.h"

namespace epilogue {
namespace {

struct ImportOutcome {
    DatasetId dataset{};
    QStringList notice;
};

void startImport(Workspace& workspace, const ImportOrder& order) {
    workspace.startJob(
        &workspace, Tr::tr("Importing %1").arg(order.name), Lane::Importing,
        [=](Project& project, const Monitor& monitor) {
            try {
                if (order.parent) {
                    const Revision revision = importVersion(project, *order.parent, order.files, order.name,
                                                            order.options, monitor);
                    return ImportOutcome{.dataset = revision.dataset.id,
                                         .notice = QStringList(revision.summary()) + revision.warnings};
                }
                const auto [dataset, warnings] =
                    importSources(project.path(), order.files, order.name, order.options, monitor);
                const QString summary =
                    Tr::tr("Imported %Ln item(s) as “%1”.", nullptr, dataset.items).arg(dataset.name);
                return ImportOutcome{.dataset = dataset.id,
                                     .notice =
                                         warnings.isEmpty() ? warnings : QStringList(summary) + warnings};
            } catch (const Error& error) {
                throw Error(
                    Tr::tr("“%1” was not imported. %2").arg(order.name, withFlagHints(messageOf(error))),
                    error.kind());
            }
        },
        [&workspace, before = workspace.selection()](const ImportOutcome& outcome) {
            if (workspace.selection() == before) { // Else the user has gone on to other work.
                workspace.select(before.withDataset(outcome.dataset));
            }
            if (!outcome.notice.isEmpty()) {
                Q_EMIT workspace.noticed(withFlagHints(outcome.notice.join(u'\n')));
            }
        });
}

} // namespace

void importStories(Workspace& workspace, QWidget* parent, const QStringList& files) {
    if (files.isEmpty()) {
        askForFiles(
            parent, Tr::tr("Import Stories"),
            Tr::tr("Stories (%1)")
                    .arg(
                        "*.csv *.tsv *.xlsx *.json *.jsonl *.parquet *.arrow *.xml *.txt *.eval *.gz *.bz2 *.xz *.zst *.tar *.tgz *.zip"_L1) +
                ";;"_L1 + Tr::tr("All files (*)"),
            [&workspace, parent](const QStringList& chosen) { importStories(workspace, parent, chosen); });
        return;
    }
    auto* dialog = new ImportDialog(files, workspace.overview().datasets, parent);

    QObject::connect(dialog, &QDialog::accepted, &workspace, [&workspace, dialog] {
        for (const ImportOrder& order : dialog->orders()) {
            startImport(workspace, order);
        }
    });
    showDialog(dialog);
}

void importFolder(Workspace& workspace, QWidget* parent) {
    askForFolder(parent, Tr::tr("Import a Folder"),
                 [&workspace, parent](const QString& folder) { importStories(workspace, parent, {folder}); });
}

void importFromHub(Workspace& workspace, QWidget* parent) {
    auto* dialog = new HubDialog(workspace, parent);
    QObject::connect(dialog, &QDialog::accepted, &workspace,
                     [&workspace, dialog] { startImport(workspace, dialog->order()); });
    showDialog(dialog);
}

void addSample(Workspace& workspace) {
    workspace.write(addWholeSample);
}

void exportDataset(Workspace& workspace, QWidget* parent, const Dataset& dataset) {
    const QString formats =
        u"CSV (*.csv);;TSV (*.tsv);;Excel (*.xlsx);;JSON Lines (*.jsonl);;JSON (*.json);;Parquet (*.parquet);;"_s +
        (dataset.isCorpus() ? u"Text (*.txt)"_s : u"COPA XML (*.xml)"_s);
    askWhereToSave(parent, Tr::tr("Export Dataset"), formats, dataset.name, Existing::AskToReplace,
                   [&workspace, dataset](const QString& path) {
                       workspace.startAnnouncedJob(
                           Tr::tr("Exporting %1").arg(dataset.name), Lane::Interactive,
                           [=](Project& project, const Monitor& monitor) {
                               const std::vector<Item> items = loadItems(project, dataset.id);
                               throwIfStopped(monitor.stop);
                               writeItems(items, path);
                               return Tr::tr("Wrote %1.").arg(path);
                           });
                   });
}

void askToRenameDataset(Workspace& workspace, QWidget* parent, const Dataset& dataset) {
    askForName(parent, Tr::tr("Rename Dataset"), dataset.name,
               [&workspace, id = dataset.id](const QString& name) {
                   workspace.write([=](Project& project) { renameDataset(project, id, name); });
               });
}

void askToDeleteDataset(Workspace& workspace, QWidget* parent, const Dataset& dataset) {
    const Dependents dependents = dependentsOf(workspace.overview(), dataset.id);
    const QStringList others = dependents.described();
    confirm(parent, Tr::tr("Delete “%1” and its %Ln item(s)?", nullptr, dataset.items).arg(dataset.name),
            (others.isEmpty() ? QString()
                              : Tr::tr("These go with it:") + u'\n' + others.join(u'\n') + "\n\n"_L1) +
                Tr::tr("This cannot be undone."),
            dependents.holdWork() ? Tr::tr("Delete All") : Tr::tr("Delete"),
            [&workspace, id = dataset.id, dependents] {
                workspace.write([=](Project& project) { deleteWithDependents(project, id, dependents); });
            });
}

} // namespace epilogue
