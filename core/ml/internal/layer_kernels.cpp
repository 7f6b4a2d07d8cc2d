#include "core/ml/internal/layer_kernels.h"

#include "core/ml/internal/vector_math.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace epilogue::ml::kernels {
namespace {

constexpr std::int64_t lanes = 16;
constexpr std::int64_t rowsInABlock = 8;

constexpr std::int64_t roundedUp(std::int64_t count, std::int64_t multiple) {
    return (count + multiple - 1) / multiple * multiple;
}

/// The standard normal distribution's share below x, by Abramowitz and Stegun's formula 7.1.26.
inline float normalShareBelow(float x) {
    const float t = 1 / (1 + (0.2316419F * std::abs(x)));
    float series = 0.5307027F;
    series = (series * t) - 0.7265760F;
    series = (series * t) + 0.7107069F;
    series = (series * t) - 0.1422484F;
    series = (series * t) + 0.1274148F;
    const float tail = series * t * exponential(-0.5F * x * x);
    return x < 0 ? tail : 1 - tail;
}

using Lanes = std::array<float, lanes>;

/// A few rows of a matrix, which may be read by columns.
struct Block {
    std::array<const float*, rowsInABlock> rows;
    std::int64_t step;
};

/// For matrices too small for a library's call. `right` has a row of lanes for each of the inner steps.
inline void multiplyBlock(float* result, Block left, const float* right, std::int64_t inner) {
    std::array<Lanes, rowsInABlock> sums{};
    for (std::int64_t step = 0; step < inner; ++step) {
#pragma GCC unroll 8
        for (std::int64_t row = 0; row < rowsInABlock; ++row) {
            const float factor = left.rows[row][step * left.step];
#pragma omp simd
            for (std::int64_t lane = 0; lane < lanes; ++lane) {
                sums[row][lane] += factor * right[(step * lanes) + lane];
            }
        }
    }
#pragma GCC unroll 8
    for (std::int64_t row = 0; row < rowsInABlock; ++row) {
        std::ranges::copy(sums[row], result + (row * lanes));
    }
}

/// `count` rows from `first` on, `stride` apart. The last stands in for those that are missing.
inline Block blockOf(const float* first, std::int64_t count, std::int64_t stride, std::int64_t step) {
    Block block{.step = step};
    for (std::int64_t row = 0; row < rowsInABlock; ++row) {
        block.rows[row] = first + (std::min(row, count - 1) * stride);
    }
    return block;
}

/// Each lane is a query and each row a key. Returns the factors that would make each lane's weights add up
/// to 1.
inline Lanes exponentiate(float* logits, std::int64_t keys) {
    Lanes largest{};
    Lanes sums{};
    std::copy_n(logits, lanes, largest.begin());
    for (std::int64_t key = 1; key < keys; ++key) {
#pragma omp simd
        for (std::int64_t lane = 0; lane < lanes; ++lane) {
            const float logit = logits[(key * lanes) + lane];
            largest[lane] = logit > largest[lane] ? logit : largest[lane];
        }
    }
    for (std::int64_t key = 0; key < keys; ++key) {
#pragma omp simd
        for (std::int64_t lane = 0; lane < lanes; ++lane) {
            const float weight = exponential(logits[(key * lanes) + lane] - largest[lane]);
            logits[(key * lanes) + lane] = weight;
            sums[lane] += weight;
        }
    }
#pragma omp simd
    for (std::int64_t lane = 0; lane < lanes; ++lane) {
        sums[lane] = 1 / sums[lane];
    }
    return sums;
}

} // namespace

EPILOGUE_FOR_EACH_ISA ByteScale toBytes(std::int64_t size, std::uint8_t* bytes, const float* values) {
    float lowest = values[0];
    float highest = values[0];
#pragma omp simd reduction(min : lowest) reduction(max : highest)
    for (std::int64_t index = 0; index < size; ++index) {
        lowest = values[index] < lowest ? values[index] : lowest;
        highest = values[index] > highest ? values[index] : highest;
    }
    const float step = std::max((highest - lowest) / 255, 1e-30F);
    const float perStep = 1 / step;
#pragma omp simd
    for (std::int64_t index = 0; index < size; ++index) {
        constexpr float rounder = 0x1.8p23F; // Adding it leaves the nearest integer in the lowest bits.
        bytes[index] = static_cast<std::uint8_t>(
            std::bit_cast<std::uint32_t>(((values[index] - lowest) * perStep) + rounder));
    }
    return {.lowest = lowest, .step = step};
}

EPILOGUE_FOR_EACH_ISA void fromByteSums(const ByteColumns& columns, ByteScale ofRow, float* values,
                                        const std::int32_t* sums) {
    const ByteColumns own = columns;
#pragma omp simd
    for (std::int64_t index = 0; index < own.size; ++index) {
        values[index] = (static_cast<float>(sums[index]) * ofRow.step * own.scales[index]) +
                        (ofRow.lowest * own.sums[index]) + own.biases[index];
    }
}

EPILOGUE_FOR_EACH_ISA void gelu(std::int64_t size, float* active, const float* values) {
#pragma omp simd
    for (std::int64_t index = 0; index < size; ++index) {
        active[index] = values[index] * normalShareBelow(values[index]);
    }
}

EPILOGUE_FOR_EACH_ISA void addAndNormalise(const LayerNorm& norm, float* state, const float* change) {
    const LayerNorm own = norm;
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::int64_t index = 0; index < own.size; ++index) {
        state[index] += change[index];
        sum += state[index];
    }
    const float mean = sum / static_cast<float>(own.size);
    float squares = 0;
#pragma omp simd reduction(+ : squares)
    for (std::int64_t index = 0; index < own.size; ++index) {
        squares += (state[index] - mean) * (state[index] - mean);
    }
    const float scale = 1 / std::sqrt((squares / static_cast<float>(own.size)) + own.epsilon);
#pragma omp simd
    for (std::int64_t index = 0; index < own.size; ++index) {
        state[index] = ((state[index] - mean) * scale * own.weights[index]) + own.biases[index];
    }
}

EPILOGUE_FOR_EACH_ISA void attendWithin(Heads heads, std::int64_t tokens, float* attended, const float* mixed,
                                        std::vector<float>& scratch) {
    const std::int64_t hidden = heads.count * heads.size;
    const std::int64_t stride = 3 * hidden;
    const std::int64_t width = roundedUp(heads.size, rowsInABlock);
    const float scale = 1 / std::sqrt(static_cast<float>(heads.size));
    // These three are transposed, with a lane for each query, so that nothing is ever summed across lanes.
    scratch.assign(((2 * width) + roundedUp(tokens, rowsInABlock)) * lanes, 0);
    float* queries = scratch.data();
    float* results = queries + (width * lanes);
    float* weights = results + (width * lanes);
    for (std::int64_t head = 0; head < hidden; head += heads.size) {
        const float* keys = mixed + hidden + head;
        const float* values = keys + hidden;
        for (std::int64_t first = 0; first < tokens; first += lanes) {
            const std::int64_t count = std::min(lanes, tokens - first);
            for (std::int64_t lane = 0; lane < count; ++lane) {
#pragma GCC unroll 8
                for (std::int64_t index = 0; index < heads.size; ++index) {
                    queries[(index * lanes) + lane] = scale * mixed[((first + lane) * stride) + head + index];
                }
            }
            for (std::int64_t key = 0; key < tokens; key += rowsInABlock) {
                multiplyBlock(weights + (key * lanes),
                              blockOf(keys + (key * stride), tokens - key, stride, 1), queries, heads.size);
            }
            const Lanes shares = exponentiate(weights, tokens);
            for (std::int64_t index = 0; index < heads.size; index += rowsInABlock) {
                multiplyBlock(results + (index * lanes),
                              blockOf(values + index, heads.size - index, 1, stride), weights, tokens);
            }
            for (std::int64_t lane = 0; lane < count; ++lane) {
#pragma GCC unroll 8
                for (std::int64_t index = 0; index < heads.size; ++index) {
                    attended[((first + lane) * hidden) + head + index] =
                        shares[lane] * results[(index * lanes) + lane];
                }
            }
        }
    }
}

} // namespace epilogue::ml::kernels
