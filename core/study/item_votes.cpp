#include "core/study/item_votes.h"

#include "core/project/participants.h"

namespace epilogue {

std::map<int, std::vector<ItemVote>> votesOn(Project& project, const Overview& overview, DatasetId dataset) {
    std::map<int, std::vector<ItemVote>> votes;
    for (const Study& study : overview.studies) {
        if (study.design.dataset != dataset) {
            continue;
        }
        for (const Participant& person : loadParticipants(project, study.id)) {
            for (const Trial& trial : person.trials) {
                if (const auto choice = trial.choice();
                    choice && trial.position && !trial.practice && !person.exclusion) {
                    votes[*trial.position].push_back({.study = study.name,
                                                      .participant = person.name,
                                                      .choice = *choice,
                                                      .withPlot = trial.withPlot});
                }
            }
        }
    }
    return votes;
}

} // namespace epilogue
