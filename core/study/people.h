// A study's participants as one system, which chooses by majority vote.
#pragma once

#include "core/project/overview.h"
#include "core/study/results.h"
#include "core/systems/labelled_items.h"
#include "core/systems/system.h"

namespace epilogue {

/// On those of the `labelled` items that have a vote. `afterReveal` says which answers the results are of.
[[nodiscard]] System peopleOf(const Study& study, const StudyResults& results, bool afterReveal,
                              const LabelledItems& labelled);

/// A system for each answered study of these items. A study of an earlier version counts for the items whose
/// texts have not changed since.
[[nodiscard]] std::vector<System> peopleOn(Project& project, const Overview& overview,
                                           const LabelledItems& labelled);

} // namespace epilogue
