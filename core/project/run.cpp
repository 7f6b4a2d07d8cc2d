#include "core/project/run.h"

#include "core/base/tr.h"
#include "core/project/keys.h"

#include <algorithm>
#include <array>

namespace epilogue {
namespace {

constexpr std::array statusKeys{"queued"_L1,      "running"_L1,  "finished"_L1,  "stopped"_L1,
                                "interrupted"_L1, "diverged"_L1, "collapsed"_L1, "failed"_L1};

constexpr std::array runKindKeys{"trained"_L1, "fixed"_L1, "imported"_L1, "clustering"_L1};

} // namespace

QString keyOf(RunKind kind) {
    return runKindKeys.at(static_cast<std::size_t>(kind));
}

RunKind runKindFromKey(const QString& key) {
    return fromKey<RunKind>(runKindKeys, key).value_or(RunKind::Trained);
}

QString keyOf(RunStatus status) {
    return statusKeys.at(static_cast<std::size_t>(status));
}

RunStatus runStatusFromKey(const QString& key) {
    return fromKey<RunStatus>(statusKeys, key).value_or(RunStatus::Failed);
}

bool sameSetUp(RunSpec first, RunSpec second) {
    for (RunSpec* spec : {&first, &second}) {
        spec->seed = 0;
        spec->device.clear();
        for (const QLatin1StringView key : {threadsKey, precisionKey, vectorPrecisionKey, saveSecondsKey}) {
            spec->options.remove(key);
        }
    }
    return first == second;
}

std::optional<FoldSummary> Run::bestFold() const {
    const auto best =
        std::ranges::max_element(folds, {}, [](const FoldSummary& fold) { return fold.heldOut.value(); });
    return best == folds.end() ? std::nullopt : std::optional(*best);
}

std::optional<Accuracy> Run::accuracy(std::optional<DatasetId> dataset, EvaluationMethod method) const {
    for (const Evaluation& evaluation : evaluations) {
        if (evaluation.dataset == dataset && evaluation.method == method && evaluation.accuracy.items > 0) {
            return evaluation.accuracy;
        }
    }
    return std::nullopt;
}

std::optional<Accuracy> Run::accuracyOn(std::optional<DatasetId> dataset) const {
    if (kind != RunKind::Trained) {
        return accuracy(dataset, EvaluationMethod::Direct);
    }
    return accuracy(dataset, dataset && isOptimisticOn(*dataset) ? EvaluationMethod::HeldOut
                                                                 : EvaluationMethod::BestFold);
}

int Run::unscoredIn(DatasetId dataset) const {
    const auto found = std::ranges::find(evaluations, dataset, &Evaluation::dataset);
    return found == evaluations.end() ? 0 : found->unscored;
}

bool Run::hasScored(DatasetId dataset) const {
    return std::ranges::count(evaluations, dataset, &Evaluation::dataset) > 0;
}

int Run::leakedItems(std::optional<DatasetId> dataset) const {
    const auto found = std::ranges::find(evaluations, dataset, &Evaluation::dataset);
    return (spec.leavesOutSeen && dataset != spec.train) || found == evaluations.end() ? 0 : found->seen;
}

} // namespace epilogue
