// Works out the benchmarks' scorecards in the background.
#pragma once

#include "ui/project/scorecard.h"
#include "ui/workspace/workspace.h"

namespace epilogue {

class ScorecardKeeper : public QObject {
    Q_OBJECT

public:
    explicit ScorecardKeeper(Workspace& workspace) : m_workspace(workspace), m_thread(workspace.path()) {}
    ~ScorecardKeeper() override { m_outdated.request_stop(); }

    /// Asks for the cards that are missing or out of date. Only a dataset with a finding gets one, so a large
    /// dataset is never audited unasked.
    void update();
    /// An outdated card stays until the next arrives, so that the page does not jump. Null if there is none.
    [[nodiscard]] const Scorecard* cardOf(const Dataset& dataset) const;

Q_SIGNALS:
    void arrived();

private:
    void lookFor(const Dataset& dataset);

    Workspace& m_workspace;
    Overview m_inputs;
    std::map<QString, Scorecard> m_cards; ///< By the dataset's UUID.
    std::set<DatasetId> m_asked;
    std::stop_source m_outdated;
    ProjectThread m_thread;
};

} // namespace epilogue
