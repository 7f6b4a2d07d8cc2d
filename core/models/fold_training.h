// Trains one fold and keeps its best held-out epoch. Knows nothing of the project file.
#pragma once

#include "core/models/model.h"
#include "core/project/metrics.h"
#include "core/project/run.h"

namespace epilogue {

struct BestEpoch {
    FoldSummary summary;
    std::vector<Scores> heldOutScores;
    Artifacts artifacts;
};

struct FoldResult {
    RunStatus status = RunStatus::Finished; ///< Or Stopped or Diverged, with the best epoch until then.
    QString message;
    std::optional<BestEpoch> best;
};

struct FoldPlan {
    int fold = 0;
    int folds = 1;
    int epochs = 1;
};

using MeasurementSink = std::function<void(const Measurement&)>;

[[nodiscard]] FoldResult trainFold(Learner& learner, std::span<const Item> heldOut, const FoldPlan& plan,
                                   const MeasurementSink& measure, const Monitor& monitor);

} // namespace epilogue
