// How the participants of every study answered each item of a dataset.
#pragma once

#include "core/project/overview.h"

namespace epilogue {

struct ItemVote {
    QString study;
    QString participant;
    int choice = 0; ///< Or noEnding.
    bool withPlot = false;
};

/// By position. Practice items and excluded participants are left out, as they are from the results.
[[nodiscard]] std::map<int, std::vector<ItemVote>> votesOn(Project& project, const Overview& overview,
                                                           DatasetId dataset);

} // namespace epilogue
