// The steps of a transformer layer between its products, as loops that are compiled like those of kernels.h.
#pragma once

#include <cstdint>
#include <vector>

namespace epilogue::ml::kernels {

/// A row's byte stands for `lowest + byte * step`.
struct ByteScale {
    float lowest = 0;
    float step = 1;
};

[[nodiscard]] ByteScale toBytes(std::int64_t size, std::uint8_t* bytes, const float* values);

/// The columns of an 8-bit matrix, as ByteFactor describes them, and a bias for each.
struct ByteColumns {
    std::int64_t size;
    const float* scales;
    const float* sums;
    const float* biases;
};

/// Turns one row of a product of bytes into the values that it stands for.
void fromByteSums(const ByteColumns& columns, ByteScale ofRow, float* values, const std::int32_t* sums);

/// The exact GELU, to within 1e-6. `active` may be `values`.
void gelu(std::int64_t size, float* active, const float* values);

struct LayerNorm {
    std::int64_t size;
    const float* weights;
    const float* biases;
    float epsilon;
};

/// Adds `change` to the state, and normalises the sum.
void addAndNormalise(const LayerNorm& norm, float* state, const float* change);

struct Heads {
    std::int64_t count;
    std::int64_t size;
};

/// Self-attention within one text. Each row of `mixed` holds a token's queries, keys and values.
void attendWithin(Heads heads, std::int64_t tokens, float* attended, const float* mixed,
                  std::vector<float>& scratch);

} // namespace epilogue::ml::kernels
