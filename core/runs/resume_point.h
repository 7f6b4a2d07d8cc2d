// Saves a fold's training between two epochs, and goes on from there to the result it would have reached.
#pragma once

#include "core/runs/fold_training.h"

namespace epilogue {

/// Replaces the run's earlier point, in one step.
void saveResumePoint(Project& project, RunId run, int fold, const FoldProgress& progress, Learner& learner);

/// How many epochs of its current fold the run would not have to train again.
[[nodiscard]] int savedEpochs(Project& project, RunId run);

/// Puts the learner into the saved state, if there is one of this fold. Throws if it is damaged.
[[nodiscard]] FoldProgress loadResumePoint(Project& project, RunId run, int fold, Learner& learner);

} // namespace epilogue
