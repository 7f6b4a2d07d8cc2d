// Finds the items of a dataset that a run has met before, in its training set or its corpus.
#pragma once

#include "core/data/item.h"
#include "core/project/project.h"
#include "core/project/run.h"

#include <map>

namespace epilogue {

/// Where `dataset` is another version of a run's training set: for each of its items that has one, the
/// position of the training item that it stands for. The fold that held that one out has not met it.
[[nodiscard]] std::map<int, int> trainingCounterparts(Project& project, const RunSpec& spec,
                                                      DatasetId dataset);

/// The positions, ascending, of the items in `dataset` whose plot occurs in the run's training data. Those
/// with a counterpart count only if the corpus has them.
[[nodiscard]] std::vector<int> itemsSeenInTraining(Project& project, const RunSpec& spec, DatasetId dataset);

/// How many of the items have their plot in the corpus, if that is 1% or more. ROCStories and Story Cloze
/// share a story or two, which should not discredit the rules and held-out figures that use the corpus. A
/// test figure is held to every single item, since those can be left out.
[[nodiscard]] int notableOverlap(std::span<const Item> corpus, std::span<const Item> items);

/// A sentence that says how many of the test items were seen, or nothing if none was.
[[nodiscard]] QString describeLeak(Project& project, const RunSpec& spec);

} // namespace epilogue
