#include "core/explanations/item_walk.h"

#include "core/explanations/explanation.h"
#include "core/explanations/removal.h"
#include "core/project/datasets.h"
#include "core/project/item_search.h"
#include "core/stats/random.h"

namespace epilogue {

std::vector<int> sampleToExplain(Project& project, const TrainedRun& run, const AnalysisSubject& subject,
                                 int count, bool needsAnswers) {
    std::vector<int> candidates = findItems(project, {.dataset = subject.dataset, .slice = subject.slice});
    Random(1).shuffle(candidates);
    std::vector<int> sample;
    for (auto next = candidates.begin(); next != candidates.end() && std::ssize(sample) < count; ++next) {
        const ItemRef ref{.dataset = subject.dataset, .position = *next};
        const Item item = loadItem(project, ref);
        if (item.endings.size() > 1 && (item.answer || !needsAnswers) && !run.trainedOn(ref, item) &&
            !wordsOf(item.plot).empty()) {
            sample.push_back(*next);
        }
    }
    std::ranges::sort(sample);
    return sample;
}

void walkItems(Project& project, TrainedRun& run, DatasetId dataset, std::span<const int> positions,
               const Monitor& monitor, const ItemVisitor& visit) {
    std::map<int, std::vector<int>> byFold;
    for (const int position : positions) {
        byFold[run.foldFor({.dataset = dataset, .position = position})].push_back(position);
    }
    std::size_t done = 0;
    for (const auto& [fold, chosen] : byFold) {
        const Scorer& scorer = scorerForExplaining(run, fold);
        for (auto position = chosen.begin(); const Item& item : loadItems(project, dataset, chosen)) {
            const Monitor part =
                monitor.part(fractionOf(done, positions.size()), fractionOf(done + 1, positions.size()),
                             Tr::tr("Explaining items"));
            part.report(0);
            visit(scorer, *position++, item, part);
            ++done;
        }
    }
}

} // namespace epilogue
