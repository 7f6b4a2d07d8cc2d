// How far people agree with one another, and how sure an accuracy pooled over them is.
#pragma once

#include "core/stats/accuracy.h"

#include <map>
#include <span>

namespace epilogue {

/// The label that each rater gave to one item. Raters may be missing.
using Ratings = std::map<int, int>;

/// Only items with two or more ratings count. A coefficient is absent if there are none, or if everyone
/// gave one and the same label, so that chance alone would explain the agreement.
struct Agreement {
    int items = 0;
    std::optional<double> raw; ///< The mean over items of the share of pairs that agree.
    std::optional<double> kappa;
    bool cohen = false;          ///< With two raters kappa is Cohen's. With more it is Fleiss'.
    std::optional<double> alpha; ///< Krippendorff's, for nominal labels.
};

[[nodiscard]] Agreement agreementOf(std::span<const Ratings> items);

/// The 95% percentile interval of the pooled accuracy, resampling whole items: answers to one item are not
/// independent. Where resampling shows no spread, as when all are right, it is Wilson's over the items.
[[nodiscard]] Interval bootstrapInterval(std::span<const Accuracy> byItem, std::uint64_t seed);

} // namespace epilogue
