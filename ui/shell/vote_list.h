// What every run, probe, rule and person chose for the current item.
#pragma once

#include "core/project/predictions.h"
#include "core/study/item_votes.h"
#include "core/systems/system.h"
#include "ui/workspace/workspace_view.h"

class QLabel;

namespace epilogue {

class VoteList : public WorkspaceView {
    Q_OBJECT

public:
    explicit VoteList(Workspace& workspace);
    ~VoteList() override { m_outdated.request_stop(); }

private:
    /// The part that is loaded for a whole dataset.
    struct Voters {
        std::vector<System> rulesAndProbes;
        std::map<int, std::vector<ItemVote>> people;
    };

    void refresh() override;
    void loadVoters(DatasetId dataset);
    void display();

    QLabel* m_text;
    ItemRef m_shown;
    std::optional<int> m_answer;
    std::map<RunId, Prediction> m_predictions;
    Voters m_voters;
    /// What the voters were loaded for, and whether the dataset's audit was at hand then.
    std::tuple<DatasetId, Overview, std::vector<Study>, bool> m_loadedFor;
    std::stop_source m_outdated;
    Channel m_item;
    Channel m_dataset;
    ProjectThread m_thread; // A thread of its own, so that scoring the rules never delays a query.
};

} // namespace epilogue
