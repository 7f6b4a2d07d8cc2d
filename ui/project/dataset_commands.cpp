#include "ui/project/dataset_commands.h"

#include "core/data/item_writer.h"
#include "core/project/importing.h"
#include "ui/project/import_dialog.h"
#include "ui/widgets/dialogs.h"

namespace epilogue {
namespace {

void startImport(Workspace& workspace, const ImportOrder& order) {
    const auto imported = std::make_shared<Imported>();
    workspace.startJob(
        Tr::tr("Importing %1").arg(order.name), Lane::Importing,
        [=](Project& project, const Monitor& monitor) {
            try {
                *imported = importFiles(project.path(), order.files, order.name, order.options, monitor);
            } catch (const Stopped&) {
                throw;
            } catch (const Error& error) {
                throw Error(Tr::tr("“%1” was not imported. %2").arg(order.name, messageOf(error)));
            }
        },
        [&workspace, imported] {
            const auto& [dataset, warnings] = *imported;
            if (!warnings.isEmpty()) {
                const QString summary =
                    Tr::tr("Imported %Ln item(s) as “%1”.", nullptr, dataset.items).arg(dataset.name);
                Q_EMIT workspace.noticed(summary + u'\n' + warnings.join(u'\n'));
            }
        });
}

} // namespace

void importStories(Workspace& workspace, QWidget* parent, const QStringList& files) {
    if (files.isEmpty()) {
        askForFiles(
            parent, Tr::tr("Import Stories"), Tr::tr("Story tables (*.csv *.tsv *.txt);;All files (*)"),
            [&workspace, parent](const QStringList& chosen) { importStories(workspace, parent, chosen); });
        return;
    }
    QStringList taken;
    std::ranges::transform(workspace.overview().datasets, std::back_inserter(taken), &Dataset::name);
    auto* dialog = new ImportDialog(files, taken, parent);

    QObject::connect(dialog, &QDialog::accepted, &workspace, [&workspace, dialog] {
        for (const ImportOrder& order : dialog->orders()) {
            startImport(workspace, order);
        }
    });
    showDialog(dialog);
}

void addSample(Workspace& workspace) {
    workspace.write(addSampleDatasets);
}

void exportDataset(Workspace& workspace, QWidget* parent, const Dataset& dataset) {
    askWhereToSave(parent, Tr::tr("Export Dataset"), Tr::tr("CSV (*.csv);;TSV (*.tsv);;JSON Lines (*.jsonl)"),
                   dataset.name, Existing::AskToReplace, [&workspace, dataset](const QString& path) {
                       workspace.startJob(
                           Tr::tr("Exporting %1").arg(dataset.name), Lane::Interactive,
                           [=](Project& project, const Monitor& monitor) {
                               const std::vector<Item> items = loadItems(project, dataset.id);
                               throwIfStopped(monitor.stop);
                               writeItems(items, path);
                           },
                           [&workspace, path] { Q_EMIT workspace.noticed(Tr::tr("Wrote %1.").arg(path)); });
                   });
}

void askToRenameDataset(Workspace& workspace, QWidget* parent, const Dataset& dataset) {
    askForName(parent, Tr::tr("Rename Dataset"), dataset.name,
               [&workspace, id = dataset.id](const QString& name) {
                   workspace.write([=](Project& project) { renameDataset(project, id, name); });
               });
}

void askToDeleteDataset(Workspace& workspace, QWidget* parent, const Dataset& dataset) {
    confirm(parent, Tr::tr("Delete “%1” and its %Ln item(s)?", nullptr, dataset.items).arg(dataset.name),
            Tr::tr("Its slices and the predictions for it go too. This cannot be undone."), Tr::tr("Delete"),
            [&workspace, id = dataset.id] {
                workspace.write([id](Project& project) { deleteDataset(project, id); });
            });
}

} // namespace epilogue
