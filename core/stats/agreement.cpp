#include "core/stats/agreement.h"

#include "core/stats/random.h"

#include <algorithm>

namespace epilogue {
namespace {

using Counts = std::map<int, double>;

/// The number of ordered pairs, one from each, that have the same label.
double matches(const Counts& first, const Counts& second) {
    double sum = 0;
    for (const auto& [label, count] : first) {
        sum += second.contains(label) ? count * second.at(label) : 0;
    }
    return sum;
}

double beyondChance(double observed, double expected) {
    return (observed - expected) / (1 - expected);
}

} // namespace

Agreement agreementOf(std::span<const Ratings> items) {
    Agreement agreement;
    Counts labels;
    std::map<int, Counts> byRater;
    double ratings = 0;
    double agreeing = 0;
    double agreeingByRating = 0;
    for (const Ratings& item : items) {
        if (item.size() < 2) {
            continue;
        }
        Counts own;
        for (const auto& [rater, label] : item) {
            ++own[label];
            ++labels[label];
            ++byRater[rater][label];
        }
        const auto size = static_cast<double>(item.size());
        const double share = (matches(own, own) - size) / (size * (size - 1));
        ++agreement.items;
        ratings += size;
        agreeing += share;
        agreeingByRating += share * size;
    }
    if (agreement.items == 0) {
        return agreement;
    }
    const double count = agreement.items;
    agreement.raw = agreeing / count;
    agreement.cohen = byRater.size() == 2;
    if (labels.size() > 1) {
        const double expected =
            agreement.cohen ? matches(byRater.begin()->second, byRater.rbegin()->second) / (count * count)
                            : matches(labels, labels) / (ratings * ratings);
        agreement.kappa = beyondChance(agreeing / count, expected);
        agreement.alpha = beyondChance(agreeingByRating / ratings,
                                       (matches(labels, labels) - ratings) / (ratings * (ratings - 1)));
    }
    return agreement;
}

Interval bootstrapInterval(std::span<const Accuracy> byItem, std::uint64_t seed) {
    constexpr std::size_t resamples = 4000;
    constexpr std::size_t tail = resamples / 40;
    if (byItem.empty()) {
        return {};
    }
    Random random(seed);
    std::vector<double> values(resamples);
    for (double& value : values) {
        Accuracy sample;
        for (std::size_t draw = 0; draw < byItem.size(); ++draw) {
            sample += byItem[random.below(byItem.size())];
        }
        value = sample.value();
    }
    std::ranges::sort(values);
    const Interval interval{.low = values[tail], .high = values[resamples - 1 - tail]};
    const auto count = static_cast<int>(byItem.size());
    return interval.low < interval.high ? interval
                                        : Accuracy{.credit = interval.low * count, .items = count}.interval();
}

} // namespace epilogue
