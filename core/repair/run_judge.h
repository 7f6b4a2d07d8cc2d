// Has a project's runs judge an edited item, each with a model that did not train on it.
#pragma once

#include "core/project/overview.h"
#include "core/repair/opinion.h"

#include <map>
#include <memory>

namespace epilogue {

/// The finished runs that can score new text on this machine, and see the plot or do not.
[[nodiscard]] std::vector<Run> localJudges(const Overview& overview, DatasetId dataset, bool readingPlot);
/// Of those, the best of each model that sees only the endings.
[[nodiscard]] std::vector<Run> endingOnlyJudges(const Overview& overview, DatasetId dataset);
/// All that read the plot, the most accurate first. Those that were found not to use it come last, and those
/// that can judge only some items before them.
[[nodiscard]] std::vector<Run> storyJudges(const Overview& overview, DatasetId dataset);
/// Why the run's choice does not show whether an item can be solved. Empty if it uses the plot, and beats
/// guessing on the dataset or on the nearest earlier version that it has scored.
[[nodiscard]] QString doubtAboutReader(const Overview& overview, const Run& run, DatasetId dataset);

/// For one thread, and one connection. It keeps the runs' models loaded.
class RunJudge {
public:
    RunJudge();
    ~RunJudge();
    Q_DISABLE_COPY_MOVE(RunJudge)

    /// An opinion of each of the items, which are edited forms of the one at `origin`.
    [[nodiscard]] std::vector<Opinion> judge(Project& project, const Run& run, ItemRef origin,
                                             std::span<const Item> items);
    /// Frees the models of all other runs.
    void keepOnly(std::span<const RunId> runs);

private:
    struct Loaded;

    std::map<RunId, std::unique_ptr<Loaded>> m_loaded;
};

} // namespace epilogue
