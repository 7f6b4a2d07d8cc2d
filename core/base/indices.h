// Lists of indices, and the values that they pick out.
#pragma once

#include <numeric>
#include <ranges>
#include <span>
#include <vector>

namespace epilogue {

[[nodiscard]] inline std::vector<int> allIndices(std::size_t count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

template <std::ranges::random_access_range Values>
[[nodiscard]] auto selected(const Values& values, std::span<const int> indices) {
    std::vector<std::ranges::range_value_t<Values>> picked;
    picked.reserve(indices.size());
    for (const int index : indices) {
        picked.push_back(values[index]);
    }
    return picked;
}

} // namespace epilogue
