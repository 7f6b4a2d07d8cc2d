#include "core/study/people.h"

#include "core/base/indices.h"
#include "core/data/item_changes.h"
#include "core/project/versions.h"

namespace epilogue {

System peopleOf(const Study& study, const StudyResults& results, bool afterReveal,
                const LabelledItems& labelled) {
    const bool withPlot = afterReveal || study.design.condition == Condition::WholeStory;
    System people{
        .kind = System::Kind::People,
        .key = withPlot ? u"people story"_s : u"people endings"_s,
        .name = (afterReveal ? Tr::tr("People, with the plot: %1") : Tr::tr("People: %1")).arg(study.name),
        .description = Tr::tr(
            "For each item, the ending that most participants chose. One person’s accuracy is usually lower"),
        .readsPlot = withPlot};
    std::vector<int> answered;
    std::vector<Scores> votes;
    for (int index = 0; index < std::ssize(labelled.positions); ++index) {
        if (const auto found = results.votes.find(labelled.positions[index]); found != results.votes.end()) {
            answered.push_back(index);
            votes.push_back(found->second);
        }
    }
    people.setScores(labelled.among(answered), votes);
    return people;
}

namespace {

/// Moves the votes to the positions that their items have among the `labelled`.
StudyResults carriedOver(StudyResults results, const StudyData& data, const LabelledItems& labelled) {
    std::vector<Item> asked;
    std::vector<Scores> votes;
    for (const auto& [position, own] : results.votes) {
        asked.push_back(data.items.at(position));
        votes.push_back(own);
    }
    results.votes.clear();
    for (const auto [index, before] : unchangedTexts(asked, labelled.items)) {
        results.votes[labelled.positions[index]] = votes[before];
    }
    return results;
}

} // namespace

std::vector<System> peopleOn(Project& project, const Overview& overview, const LabelledItems& labelled) {
    std::vector<DatasetId> versions = ancestorsOf(overview.datasets, labelled.scope.dataset);
    versions.push_back(labelled.scope.dataset);
    std::vector<System> people;
    for (const Study& study : overview.studies) {
        if (study.answers == 0 || std::ranges::count(versions, study.design.dataset) == 0) {
            continue;
        }
        const StudyData data = loadStudyData(project, study.id);
        for (const bool afterReveal : {false, true}) {
            if (!afterReveal || study.design.condition == Condition::Reveal) {
                people.push_back(peopleOf(study, carriedOver(resultsOf(data, afterReveal), data, labelled),
                                          afterReveal, labelled));
            }
        }
    }
    return people;
}

} // namespace epilogue
