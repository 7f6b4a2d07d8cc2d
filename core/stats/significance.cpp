#include "core/stats/significance.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace epilogue {
namespace {

/// Probabilities from the count `first` on. Those too small for a double are left out at both ends, which
/// keeps convolutions short however many trials there are.
struct Distribution {
    int first = 0;
    std::vector<double> masses{1};
};

Distribution binomial(int trials, double chance) {
    Distribution distribution{.masses = {}};
    double logMass = trials * std::log1p(-chance);
    for (int count = 0; count <= trials; ++count) {
        if (const double mass = std::exp(logMass); mass > 0) {
            distribution.first = distribution.masses.empty() ? count : distribution.first;
            distribution.masses.push_back(mass);
        }
        logMass += std::log((trials - count) * chance / ((count + 1) * (1 - chance)));
    }
    return distribution;
}

Distribution sumOf(const Distribution& left, const Distribution& right) {
    Distribution sum{.first = left.first + right.first,
                     .masses = std::vector<double>(left.masses.size() + right.masses.size() - 1)};
    for (std::size_t i = 0; i < left.masses.size(); ++i) {
        for (std::size_t j = 0; j < right.masses.size(); ++j) {
            sum.masses[i + j] += left.masses[i] * right.masses[j];
        }
    }
    return sum;
}

std::vector<std::size_t> ascendingOrder(std::span<const double> values) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return values[index]; });
    return order;
}

/// Centred on 0.
std::vector<double> ranksOf(std::span<const double> values) {
    const std::vector<std::size_t> order = ascendingOrder(values);
    std::vector<double> ranks(values.size());
    for (std::size_t start = 0; start < order.size();) {
        std::size_t end = start + 1;
        while (end < order.size() && values[order[end]] == values[order[start]]) {
            ++end;
        }
        const double rank = (static_cast<double>(start + end) - static_cast<double>(order.size())) / 2;
        for (; start < end; ++start) {
            ranks[order[start]] = rank;
        }
    }
    return ranks;
}

} // namespace

void SignTest::add(int singledOut, int endings, bool includesRight, int story) {
    if (singledOut > 0 && singledOut < endings) {
        const double chance = static_cast<double>(singledOut) / endings;
        ++m_trialsByChance[chance];
        m_dependence.add((includesRight ? 1 : 0) - chance, story);
        ++m_trials;
        m_successes += includesRight ? 1 : 0;
    }
}

double SignTest::expectedSuccesses() const {
    double expected = 0;
    for (const auto& [chance, trials] : m_trialsByChance) {
        expected += chance * trials;
    }
    return expected;
}

double SignTest::pValue() const {
    const auto [atMost, atLeast] = tails();
    return std::min(1.0, 2 * std::min(atMost, atLeast));
}

SignTest::Tails SignTest::tails(double inflation) const {
    constexpr double rounding = 1e-6;
    const double worth = 1 / (inflation * m_dependence.factor());
    Distribution total;
    double successes = (m_successes - expectedSuccesses()) * worth;
    for (const auto& [chance, trials] : m_trialsByChance) {
        const auto counted = static_cast<int>(std::ceil((trials * worth) - rounding));
        total = sumOf(total, binomial(counted, chance));
        successes += counted * chance;
    }
    // A fraction of a success is rounded towards the larger tail.
    Tails tails{.atMost = 0, .atLeast = 0};
    int count = total.first;
    for (const double mass : total.masses) {
        tails.atMost += count <= std::ceil(successes - rounding) ? mass : 0;
        tails.atLeast += count >= std::floor(successes + rounding) ? mass : 0;
        ++count;
    }
    return tails;
}

double expectedMaximum(int count) {
    constexpr int steps = 1600;
    constexpr double step = 0.01;
    // The mean of a value above a floor is the floor plus the area under its chance of being higher.
    constexpr double floor = -steps * step / 2;
    double mean = floor;
    for (int index = 0; index < steps; ++index) {
        const double below = std::erfc(-(floor + ((index + 0.5) * step)) / std::numbers::sqrt2) / 2;
        mean += step * (1 - std::pow(below, count));
    }
    return mean;
}

double mcNemar(std::size_t onlyFirst, std::size_t onlySecond) {
    SignTest test;
    for (std::size_t item = 0; item < onlyFirst + onlySecond; ++item) {
        test.add(1, 2, item < onlyFirst);
    }
    return test.pValue();
}

double fisherExact(std::size_t count, std::size_t of, std::size_t otherCount, std::size_t otherOf) {
    if (count * otherOf < otherCount * of) {
        std::swap(count, otherCount);
        std::swap(of, otherOf);
    }
    const auto logChoose = [](std::size_t all, std::size_t some) {
        const auto logFactorial = [](std::size_t number) {
            return Eigen::numext::lgamma(static_cast<double>(number + 1));
        };
        return logFactorial(all) - logFactorial(some) - logFactorial(all - some);
    };
    double term = std::exp(logChoose(of, count) + logChoose(otherOf, otherCount) -
                           logChoose(of + otherOf, count + otherCount));
    double tail = term;
    for (; count < of && otherCount > 0 && term > 1e-12 * tail; ++count, --otherCount) {
        term *= static_cast<double>((of - count) * otherCount) /
                static_cast<double>((count + 1) * (otherOf - otherCount + 1));
        tail += term;
    }
    return std::min(1.0, 2 * tail);
}

std::vector<double> benjaminiHochberg(std::span<const double> pValues) {
    const std::vector<std::size_t> order = ascendingOrder(pValues);
    std::vector<double> adjusted(pValues.size());
    double lowest = 1;
    for (std::size_t rank = order.size(); rank > 0; --rank) {
        const std::size_t index = order[rank - 1];
        lowest =
            std::min(lowest, pValues[index] * static_cast<double>(order.size()) / static_cast<double>(rank));
        adjusted[index] = lowest;
    }
    return adjusted;
}

double rateThatReaches(int successes, int trials, double probability) {
    const auto chanceOfReaching = [&](double rate) {
        double logTerm = trials * std::log(rate); // The chance that every trial succeeds.
        double sum = 0;
        for (int count = trials; count >= successes; --count) {
            sum += std::exp(logTerm);
            logTerm += std::log(count * (1 - rate) / ((trials - count + 1) * rate));
        }
        return sum;
    };
    constexpr int halvings = 30;
    double low = 0;
    double high = 1;
    for (int step = 0; step < halvings; ++step) {
        const double middle = std::midpoint(low, high);
        (chanceOfReaching(middle) < probability ? low : high) = middle;
    }
    return high;
}

std::optional<double> detectableRate(int trials, double chance, double level) {
    constexpr double power = 0.8;
    if (chance >= 1) {
        return std::nullopt;
    }
    const Distribution guessing = binomial(trials, chance);
    auto least = guessing.first + static_cast<int>(guessing.masses.size());
    for (double tail = 0; least > guessing.first; --least) {
        tail += guessing.masses[least - guessing.first - 1];
        if (tail >= level) {
            break;
        }
    }
    return least <= trials ? std::optional(rateThatReaches(least, trials, power)) : std::nullopt;
}

std::vector<double> holm(std::span<const double> pValues) {
    std::vector<double> adjusted(pValues.size());
    double highest = 0;
    auto remaining = static_cast<double>(pValues.size());
    for (const std::size_t index : ascendingOrder(pValues)) {
        highest = std::max(highest, pValues[index] * remaining--);
        adjusted[index] = std::min(highest, 1.0);
    }
    return adjusted;
}

std::optional<double> spearman(std::span<const double> first, std::span<const double> second) {
    const std::vector<double> x = ranksOf(first);
    const std::vector<double> y = ranksOf(second);
    const auto dot = [](const std::vector<double>& left, const std::vector<double>& right) {
        return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
    };
    const double scale = std::sqrt(dot(x, x) * dot(y, y));
    return scale > 0 ? std::optional(dot(x, y) / scale) : std::nullopt;
}

} // namespace epilogue
