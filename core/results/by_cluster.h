// How every system does on the items of each cluster.
#pragma once

#include "core/systems/system.h"

namespace epilogue {

struct SystemByCluster {
    QString name;
    bool readsPlot = false;
    std::vector<Accuracy> accuracies; ///< By cluster.
    std::vector<float> credits;       ///< By position. NaN for an item that it has not scored.
};

/// `labels` gives each position's cluster.
[[nodiscard]] std::vector<SystemByCluster> systemsByCluster(std::span<const System> systems,
                                                            std::span<const int> labels, int clusters);

} // namespace epilogue
