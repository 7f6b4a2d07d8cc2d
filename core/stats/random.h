// Seeded shuffling that is the same with every standard library, which std::shuffle is not.
#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace epilogue {

class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    /// From 0 to bound - 1. The bias of the remainder is below bound / 2^64.
    std::size_t below(std::size_t bound) { return m_engine() % bound; }

    /// From 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(m_engine() >> 11U) * 0x1p-53; }

    template <class T>
    void shuffle(std::vector<T>& values) {
        for (std::size_t left = values.size(); left > 1; --left) {
            std::swap(values[left - 1], values[below(left)]);
        }
    }

    /// At most `count` of the values, in ascending order.
    [[nodiscard]] std::vector<int> sample(std::vector<int> values, std::size_t count) {
        shuffle(values);
        values.resize(std::min(values.size(), count));
        std::ranges::sort(values);
        return values;
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace epilogue
