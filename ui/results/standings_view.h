// The table of results: the systems in three groups, and then the runs that have yet to score the dataset.
#pragma once

#include "core/results/standings.h"
#include "ui/widgets/interval_table.h"
#include "ui/workspace/workspace.h"

#include <set>

namespace epilogue {

class StandingsView : public IntervalTable {
    Q_OBJECT

public:
    explicit StandingsView(Workspace& workspace);

    void setStandings(std::shared_ptr<const Standings> standings);

Q_SIGNALS:
    /// With the system's index in the standings.
    void comparisonRequested(int system);

private:
    struct Subject {
        std::optional<int> standing;
        std::optional<RunId> run;
    };

    void display();
    void addStandings(std::vector<IntervalRow>& lines);
    void addUnscoredRuns(std::vector<IntervalRow>& lines);
    void score(int row);

    Workspace& m_workspace;
    std::shared_ptr<const Standings> m_standings;
    std::vector<Subject> m_subjects; ///< For each row.
    std::set<std::pair<RunId, DatasetId>> m_scoring;
    bool m_displaying = false;
};

} // namespace epilogue
