#include "core/results/by_cluster.h"

#include <cmath>

namespace epilogue {

std::vector<SystemByCluster> systemsByCluster(std::span<const System> systems, std::span<const int> labels,
                                              int clusters) {
    std::vector<SystemByCluster> all;
    for (const System& system : systems) {
        SystemByCluster split{.name = system.markedName(),
                              .readsPlot = system.readsPlot,
                              .accuracies = std::vector<Accuracy>(clusters),
                              .credits = std::vector(labels.size(), NAN)};
        for (const auto& [position, choice] : system.choices) {
            split.accuracies[labels[position]].add(choice.scores, choice.answer);
            split.credits[position] = static_cast<float>(creditFor(choice.scores, choice.answer));
        }
        if (!system.choices.empty()) {
            all.insert(system.run ? all.begin() : all.end(), std::move(split));
        }
    }
    return all;
}

} // namespace epilogue
