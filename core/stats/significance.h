// Exact tests, corrections for testing many things, and rank correlation.
#pragma once

#include "core/stats/dependence.h"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace epilogue {

/// The sign test, for any number of endings. In each trial something singles out some of an item's endings.
/// If it knows nothing, the right one is among them as often as their share of the endings.
class SignTest {
public:
    /// A trial that singles out none or all says nothing, and is ignored.
    void add(int singledOut, int endings, bool includesRight, int story = unrelated);

    [[nodiscard]] int successes() const { return m_successes; }
    [[nodiscard]] int trials() const { return m_trials; }
    [[nodiscard]] double expectedSuccesses() const;
    /// Twice the smaller tail, at most 1.
    [[nodiscard]] double pValue() const;

    struct Tails {
        double atMost = 1;
        double atLeast = 1;
    };

    /// The chances of so few and of so many successes. They are exact for unrelated trials. Trials of one
    /// story count for less, and all count for less again by `inflation`.
    [[nodiscard]] Tails tails(double inflation = 1) const;

private:
    Dependence m_dependence;
    std::map<double, int> m_trialsByChance;
    int m_successes = 0;
    int m_trials = 0;
};

/// Exact, from the unrelated items that only one of two systems gets right.
[[nodiscard]] double mcNemar(std::size_t onlyFirst, std::size_t onlySecond);

/// Fisher's exact test of two shares of unrelated things: twice the smaller tail, at most 1.
[[nodiscard]] double fisherExact(std::size_t count, std::size_t of, std::size_t otherCount,
                                 std::size_t otherOf);

/// Adjusted values in the order given. Benjamini and Hochberg's control the false discovery rate.
[[nodiscard]] std::vector<double> benjaminiHochberg(std::span<const double> pValues);
/// Holm's control the chance of any false discovery.
[[nodiscard]] std::vector<double> holm(std::span<const double> pValues);

/// The rate of success at which so many trials give at least so many successes with the given probability.
[[nodiscard]] double rateThatReaches(int successes, int trials, double probability);

/// The lowest rate of success that a one-sided binomial test at this `level` tells from `chance` four times
/// in five. Nothing if even a perfect score would not pass.
[[nodiscard]] std::optional<double> detectableRate(int trials, double chance, double level);

/// The mean of the highest of so many standard normal values: what picking the best of equals gains.
[[nodiscard]] double expectedMaximum(int count);

inline constexpr double significanceLevel = 0.05;

/// Tied values share their mean rank. Nothing if either side is constant.
[[nodiscard]] std::optional<double> spearman(std::span<const double> first, std::span<const double> second);

} // namespace epilogue
