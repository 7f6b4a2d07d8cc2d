// A clustering's checks as a table, the same in the window and on the command line.
#pragma once

#include "core/clusters/results.h"

namespace epilogue {

/// A header, then rows of a measure, its value for deep clustering, and its value for plain k-means.
[[nodiscard]] std::vector<QStringList> checkRows(std::span<const ClusterCard> cards,
                                                 const ClusterChecks& checks);

/// Whether other seeds find the same clusters, as a sentence. Empty if no other seed was tried.
[[nodiscard]] QString checksConclusion(const ClusterChecks& checks);

} // namespace epilogue
