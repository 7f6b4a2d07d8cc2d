// A model's parameters as plain values, which can cross threads and be stored without LibTorch.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace epilogue::ml {

/// A dense array in row-major order.
struct Array {
    std::vector<std::int64_t> shape;
    std::vector<float> values;

    bool operator==(const Array&) const = default;
};

using Weights = std::map<std::string, Array>;

} // namespace epilogue::ml
