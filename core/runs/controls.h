// Rescores a run with the plots spoiled. One that reads them loses accuracy, and one that leans on endings
// does not.
#pragma once

#include "core/base/progress.h"
#include "core/data/item.h"
#include "core/project/analyses.h"
#include "core/project/run.h"
#include "core/stats/accuracy.h"

#include <array>

namespace epilogue {

enum class Control : std::uint8_t { Intact, Removed, Shuffled, Swapped };
inline constexpr std::array allControls{Control::Intact, Control::Removed, Control::Shuffled,
                                        Control::Swapped};

[[nodiscard]] QString keyOf(Control control);

/// Shuffled sentences are never left in their order, and no item keeps its own plot in a swap. The same every
/// time.
[[nodiscard]] std::vector<Item> withPlots(Control control, std::vector<Item> items);

struct ControlResult {
    Control control = Control::Intact;
    Accuracy accuracy;
    std::vector<int> lost; ///< Positions that are right only with the plot intact.
    std::vector<int> gained;
    int changed = 0; ///< How many items get another answer.
    double p = 1;    ///< McNemar's exact test.
};

/// The indices of the items that none of the lists leaves unanswered. A refusal to answer says nothing of the
/// plot.
[[nodiscard]] std::vector<int> answeredByAll(std::span<const std::vector<Scores>> lists);
/// Each list has an entry for each of the labelled items. `stories` is as in their Kinship.
[[nodiscard]] ControlResult compareWithIntact(std::span<const Item> items, std::span<const int> positions,
                                              std::span<const int> stories, std::span<const Scores> scores,
                                              std::span<const Scores> intact);

[[nodiscard]] std::optional<std::vector<ControlResult>> storedControls(Project& project,
                                                                       const AnalysisSubject& subject);
/// On the labelled items that the run has scored, each with the fold that scored it. Stores the result.
std::vector<ControlResult> computeControls(Project& project, const AnalysisSubject& subject,
                                           const Monitor& monitor = {});

/// The controls on the run's own dataset, of which it keeps only Run::plotSwap. Many items, or a large model,
/// get a sample. It does nothing with fewer than two items to try.
void checkPlotUse(Project& project, RunId run, const Monitor& monitor = {});

/// A run uses the plot if another story's plot costs it more accuracy than chance and its choice of epochs
/// could explain.
[[nodiscard]] PlotSwap plotSwapOf(std::span<const ControlResult> results, const Run& run, DatasetId dataset);

} // namespace epilogue
