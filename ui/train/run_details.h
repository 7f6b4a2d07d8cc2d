// One run's accuracies, settings and warnings. The figures are links to their items.
#pragma once

#include "core/results/run_accuracies.h"
#include "ui/workspace/workspace_view.h"

class QLabel;

namespace epilogue {

class RunDetails : public WorkspaceView {
    Q_OBJECT

public:
    explicit RunDetails(Workspace& workspace);

    void setRun(std::optional<RunId> run);

private:
    void refresh() override;
    [[nodiscard]] QString accuracyTable() const;
    [[nodiscard]] QString settingsLine(const Run& run) const;
    void loadConditions(const Run& run);
    void follow(const QString& link);

    QLabel* m_text;
    std::optional<RunId> m_run;
    std::vector<AccuracyRow> m_rows;
    std::pair<RunId, std::ptrdiff_t>
        m_compared;       ///< Whose conditions were asked for, among how many finished runs.
    QString m_conditions; ///< Their table, as HTML.
    Channel m_comparing;
};

} // namespace epilogue
