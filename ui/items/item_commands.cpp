#include "ui/items/item_commands.h"

#include "ui/widgets/dialogs.h"

namespace epilogue {

void askToSaveSlice(Workspace& workspace, QWidget* parent, DatasetId dataset,
                    const std::vector<int>& positions, const QString& suggestion) {
    askForName(parent, Tr::tr("Save as a Slice"), suggestion, [=, &workspace](const QString& name) {
        workspace.write(
            &workspace, [=](Project& project) { return addSlice(project, dataset, name, positions); },
            [&workspace, name](SliceId) {
                Q_EMIT workspace.noticed(Tr::tr("The slice “%1” is on the Stories page.").arg(name));
            });
    });
}

} // namespace epilogue
