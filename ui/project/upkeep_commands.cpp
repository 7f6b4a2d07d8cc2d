#include "ui/project/upkeep_commands.h"

#include "core/project/merging.h"
#include "core/project/upkeep.h"
#include "core/stats/wording.h"
#include "ui/widgets/dialogs.h"

#include <QFileInfo>

namespace epilogue {

QString projectFilter() {
    return Tr::tr("Epilogue projects (*.epilogue)");
}

void askToSaveCopy(Workspace& workspace, QWidget* parent) {
    askWhereToSave(parent, Tr::tr("Save a Copy"), projectFilter(),
                   Tr::tr("%1 copy").arg(QFileInfo(workspace.path()).completeBaseName()),
                   Existing::AskToReplace, [&workspace](const QString& path) {
                       workspace.startAnnouncedJob(Tr::tr("Saving a copy"), Lane::Interactive,
                                                   [path](Project& project, const Monitor& monitor) {
                                                       project.saveCopy(path, monitor.stop);
                                                       return Tr::tr("Saved a copy as %1.").arg(path);
                                                   });
                   });
}

void askToMerge(Workspace& workspace, QWidget* parent) {
    askForFiles(parent, Tr::tr("Merge Projects"), projectFilter(), [&workspace](const QStringList& paths) {
        for (const QString& path : paths) {
            workspace.startAnnouncedJob(
                Tr::tr("Merging %1").arg(QFileInfo(path).fileName()), Lane::Importing,
                [path](Project& project, const Monitor& monitor) {
                    const Merged merged = mergeProject(project, path, monitor);
                    return (QStringList(merged.summary()) + merged.warnings).join(u'\n');
                });
        }
    });
}

void askToReclaimSpace(Workspace& workspace, QWidget* parent) {
    const auto start = [&workspace](bool dropCaches) {
        return [&workspace, dropCaches] {
            workspace.startAnnouncedJob(
                Tr::tr("Reclaiming space"), Lane::Importing, [dropCaches](Project& project, const Monitor&) {
                    return Tr::tr("Freed %1.").arg(sizeText(compact(project, dropCaches)));
                });
        };
    };
    qint64 weights = 0;
    for (const Run& run : workspace.overview().runs) {
        weights += run.weightBytes;
    }
    choose(parent, Tr::tr("Give unused space back to the disk?"),
           Tr::tr("Sentence vectors can go too, and are encoded again when needed. The runs’ weights take "
                  "%1, and can be dropped on the Train page.")
               .arg(sizeText(weights)),
           {{.objectName = "confirm", .text = Tr::tr("Reclaim"), .then = start(false)},
            {.objectName = "dropVectors", .text = Tr::tr("Also Drop Vectors"), .then = start(true)}});
}

} // namespace epilogue
