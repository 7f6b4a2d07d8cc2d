// Ranks items by how strongly systems and people that read the plot agree on another answer than the label.
#pragma once

#include "core/systems/system_set.h"

namespace epilogue {

struct Suspect {
    int position = 0;
    QString id;
    double score = 0;     ///< From 0 to 1. It ranks, and is no probability: a hard item scores high too.
    int rival = 0;        ///< The wrong ending with the most support.
    bool opposed = false; ///< The rival has more support than the label.
    QStringList reasons;
};

struct Suspects {
    std::vector<Suspect> ranked; ///< Every labelled item, the most suspect first. None if nobody has voted.
    int systems = 0;
    double independentSystems = 0; ///< What they count for, since their errors are alike.
    int votedByPeople = 0;         ///< Items.

    /// Who has voted, or how to get votes.
    [[nodiscard]] QString basis() const;
};

[[nodiscard]] Suspects suspectsIn(Project& project, const SystemSet& set);

} // namespace epilogue
