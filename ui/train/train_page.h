// The Train page: the list of runs beside their curves, and a drawer with the form for a new run.
#pragma once

#include "core/runs/run_request.h"
#include "ui/workspace/workspace_view.h"

class QLabel;

namespace epilogue {

class Placeholder;
class RunCharts;
class RunDetails;
class RunList;
class TrainForm;

class TrainPage : public WorkspaceView {
    Q_OBJECT

public:
    explicit TrainPage(Workspace& workspace);

    /// Opens the drawer with this model.
    void chooseModel(const QString& model);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Drawer : std::uint8_t {
        Automatic, ///< Open for as long as the project has no runs.
        Open,
        Closed
    };

    void refresh() override;
    [[nodiscard]] QWidget* makeTabs();
    [[nodiscard]] bool hasRuns() const;
    void setDrawer(Drawer drawer);
    void showSelectedRuns();

    TrainForm* m_form;
    QWidget* m_drawerFrame;
    RunList* m_list;
    QLabel* m_headline;
    QLabel* m_evidence;
    RunCharts* m_charts;
    RunDetails* m_details;
    Placeholder* m_placeholder = nullptr;
    Drawer m_drawer = Drawer::Automatic;
};

} // namespace epilogue
