// How a system does on the items that share each value of a field.
#pragma once

#include "core/systems/finding.h"
#include "core/systems/labelled_items.h"

namespace epilogue {

struct FieldGroup {
    QString value; ///< Empty for the items that lack the field.
    std::vector<int> positions;
    Accuracy accuracy;
    SignTest test;
    Interval interval; ///< Corrected for the number of groups.

    [[nodiscard]] QString name() const;
    /// "71.1% (62.0–79.1) of 300"
    [[nodiscard]] QString figure() const;
};

struct GroupedAccuracy {
    QString field;
    QString system;
    Accuracy overall;
    std::vector<FieldGroup>
        groups;           ///< The most accurate first. Those that the system did not answer come last.
    int compared = 0;     ///< How many groups it answered.
    double inflation = 1; ///< Of each group's variance, for a system that was cross-validated on these items.

    [[nodiscard]] QString conclusion() const;
    /// The group's figure, after ▲ or ▼ if its interval lies above or below the overall accuracy.
    [[nodiscard]] QString markedFigure(const FieldGroup& group) const;
    [[nodiscard]] bool isAboveChance(const FieldGroup& group) const {
        return findingOf(group, {}).biased() == true;
    }
    /// The finding's own system on one group. Choosing a best system for each group would find bias by luck.
    [[nodiscard]] Finding findingOf(const FieldGroup& group, Finding whole) const;
};

/// Throws if no item has the field.
[[nodiscard]] GroupedAccuracy accuracyByField(const System& system, const LabelledItems& labelled,
                                              const QString& field);

} // namespace epilogue
