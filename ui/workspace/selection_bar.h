// Chooses the shared dataset, slice and run.
#pragma once

#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

namespace epilogue {

class SelectionBar : public WorkspaceView {
    Q_OBJECT

public:
    explicit SelectionBar(Workspace& workspace);

private:
    void refresh() override;

    Picker<DatasetId>* m_dataset;
    Picker<SliceId>* m_slice;
    Picker<RunId>* m_run;
};

} // namespace epilogue
