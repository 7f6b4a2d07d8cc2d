#include "core/stats/calibration.h"

#include <algorithm>
#include <cmath>

namespace epilogue {
namespace {

double logSumOfPowers(const Scores& scores, double factor) {
    const double highest = std::ranges::max(scores);
    double sum = 0;
    for (const double score : scores) {
        sum += std::exp(factor * (score - highest));
    }
    return (factor * highest) + std::log(sum);
}

/// Of the likelihood's logarithm. As in Platt's method, a share of each answer is spread over all endings.
double slopeAt(double factor, std::span<const Scores> scores, std::span<const int> answers) {
    const double doubt = 2 / (static_cast<double>(scores.size()) + 2);
    double slope = 0;
    for (std::size_t item = 0; item < scores.size(); ++item) {
        const Scores& own = scores[item];
        const std::vector<double> probabilities = probabilitiesOf(own, factor);
        for (int ending = 0; ending < std::ssize(own); ++ending) {
            const double target =
                (doubt / static_cast<double>(own.size())) + (ending == answers[item] ? 1 - doubt : 0);
            slope += (target - probabilities[ending]) * (own[ending] - own.front());
        }
    }
    return slope;
}

} // namespace

double calibratingFactor(std::span<const Scores> scores, std::span<const int> answers) {
    constexpr int halvings = 24;
    if (scores.empty()) {
        return 1;
    }
    if (slopeAt(0, scores, answers) <= 0) {
        return 0;
    }
    // Scores come in any unit, so the search is over powers of ten.
    double low = -9;
    double high = 9;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (low + high) / 2;
        (slopeAt(std::pow(10, middle), scores, answers) > 0 ? low : high) = middle;
    }
    return std::pow(10, low);
}

std::vector<double> probabilitiesOf(const Scores& scores, double factor) {
    const double whole = logSumOfPowers(scores, factor);
    std::vector<double> probabilities(scores.size());
    std::ranges::transform(scores, probabilities.begin(),
                           [&](double score) { return std::exp((factor * score) - whole); });
    return probabilities;
}

double logOddsOf(const Scores& scores, int ending, double factor) {
    Scores others = scores;
    others.erase(others.begin() + ending);
    return (factor * scores[ending]) - logSumOfPowers(others, factor);
}

} // namespace epilogue
