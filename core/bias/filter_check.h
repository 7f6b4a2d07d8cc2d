// Holds the filter's result against the ending-only systems that had no say in which items it kept.
#pragma once

#include "core/bias/adversarial_filter.h"
#include "core/systems/system.h"

namespace epilogue {

struct CheckedStep {
    int kept = 0;
    std::vector<Accuracy>
        accuracies; ///< Of each system on the kept items. One may have answered none of them.

    /// The system that is furthest above chance.
    [[nodiscard]] int strongest() const;
    [[nodiscard]] const Accuracy& highest() const { return accuracies.at(strongest()); }
    /// Whether any system is above chance, allowing for how many there are.
    [[nodiscard]] bool givesAnswersAway() const;
};

struct FilterCheck {
    QStringList systems; ///< The filter's own probe, then the independent ones.
    bool hasIndependentModel = false;
    std::vector<CheckedStep> steps;

    /// The step at which the strongest system is nearest to chance. The search ends once the filter's own
    /// probe has reached chance and no other system is reliably above it.
    [[nodiscard]] const CheckedStep& suggestedStep() const;
    [[nodiscard]] QString conclusion(const CheckedStep& step) const;
};

/// `systems` are of the whole dataset. It takes every ending-only run and pretrained probe, and the best
/// rule.
[[nodiscard]] FilterCheck checkFiltering(const Filtering& filtering, std::span<const System> systems);

} // namespace epilogue
