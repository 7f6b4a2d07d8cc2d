#include "core/bias/filter_check.h"

#include "core/stats/wording.h"

namespace epilogue {
namespace {

double leadOverChance(const Accuracy& accuracy) {
    return accuracy.items > 0 ? accuracy.value() - accuracy.chance() : -1;
}

std::vector<const System*> independentAmong(std::span<const System> systems) {
    std::vector<const System*> independent;
    const System* bestRule = nullptr;
    for (const System& system : systems) {
        if (system.kind == System::Kind::Rule && system.significant() && !system.readsPlot &&
            (bestRule == nullptr || system.accuracy().value() > bestRule->accuracy().value())) {
            bestRule = &system;
        }
        const bool likeTheFilter =
            system.kind == System::Kind::Probe && system.depth.value_or(Depth::Quick) == Depth::Quick;
        if (system.isEndingOnlyModel() && system.caution.isEmpty() && !likeTheFilter) {
            independent.push_back(&system);
        }
    }
    if (bestRule != nullptr) {
        independent.push_back(bestRule);
    }
    return independent;
}

} // namespace

int CheckedStep::strongest() const {
    return static_cast<int>(std::ranges::max_element(accuracies, {}, leadOverChance) - accuracies.begin());
}

bool CheckedStep::givesAnswersAway() const {
    const auto systems = static_cast<int>(accuracies.size());
    return std::ranges::any_of(accuracies, [systems](const Accuracy& accuracy) {
        return accuracy.items > 0 && accuracy.intervalAmong(systems).low > accuracy.chance();
    });
}

const CheckedStep& FilterCheck::suggestedStep() const {
    constexpr double worthwhile = 0.005;
    const CheckedStep* best = &steps.at(0);
    for (const CheckedStep& step : steps) {
        const double lead = leadOverChance(step.highest());
        best = std::abs(lead) < std::abs(leadOverChance(best->highest())) - worthwhile ? &step : best;
        if (leadOverChance(step.accuracies.front()) <= 0 && !step.givesAnswersAway()) {
            break;
        }
    }
    return *best;
}

QString FilterCheck::conclusion(const CheckedStep& step) const {
    const Accuracy& highest = step.highest();
    QStringList sentences{
        (step.givesAnswersAway()
             ? Tr::tr("These items still give their answers away: %1 gets %2.")
             : Tr::tr("No system here is reliably above chance on these items. The highest is %1, with %2."))
            .arg(systems.at(step.strongest()), accuracyInFull(highest))};
    if (const Accuracy& own = step.accuracies.front(); own.interval().high < own.chance()) {
        sentences +=
            Tr::tr("The filter’s own probe is below chance, so its cues have been reversed and not removed.");
    }
    if (!hasIndependentModel) {
        sentences += Tr::tr(
            "No independent model has checked this, and the filter’s own probe flatters it. Run a standard "
            "audit, or train ending-lstm.");
    }
    return sentences.join(u' ');
}

FilterCheck checkFiltering(const Filtering& filtering, std::span<const System> systems) {
    const std::vector<const System*> independent = independentAmong(systems);
    FilterCheck check{.systems = {Tr::tr("Filter’s own probe")}};
    for (const System* system : independent) {
        check.systems.append(system->name);
        check.hasIndependentModel |= system->kind != System::Kind::Rule;
    }
    for (const auto& [count, own] : filtering.steps) {
        CheckedStep& step = check.steps.emplace_back(count, std::vector{own});
        const std::vector<int> kept = filtering.kept(count);
        for (const System* system : independent) {
            step.accuracies.push_back(system->accuracyOn(kept));
        }
    }
    return check;
}

} // namespace epilogue
