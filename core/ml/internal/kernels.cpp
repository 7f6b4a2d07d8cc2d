#include "core/ml/internal/kernels.h"

#include "core/ml/internal/vector_math.h"

namespace epilogue::ml::kernels {
namespace {

inline float sigmoid(float x) {
    return 1 / (1 + exponential(-x));
}

inline float hyperbolicTangent(float x) {
    return (2 * sigmoid(2 * x)) - 1;
}

} // namespace

EPILOGUE_FOR_EACH_ISA void advance(const Cell& at, const float* projected, float* state) {
    const std::int64_t size = at.size;
    float* gates = at.gates;
    const float* cellBefore = at.cellBefore;
    float* cell = at.cell;
#pragma omp simd
    for (std::int64_t unit = 0; unit < size; ++unit) {
        const float input = sigmoid(gates[unit] + projected[unit]);
        const float forget = sigmoid(gates[size + unit] + projected[size + unit]);
        const float candidate = hyperbolicTangent(gates[(2 * size) + unit] + projected[(2 * size) + unit]);
        const float output = sigmoid(gates[(3 * size) + unit] + projected[(3 * size) + unit]);
        const float memory = (forget * cellBefore[unit]) + (input * candidate);
        gates[unit] = input;
        gates[size + unit] = forget;
        gates[(2 * size) + unit] = candidate;
        gates[(3 * size) + unit] = output;
        cell[unit] = memory;
        state[unit] = output * hyperbolicTangent(memory);
    }
}

EPILOGUE_FOR_EACH_ISA void retreat(const Cell& at, const float* fromOutput, const float* fromNextStep,
                                   float* cellGradient) {
    const std::int64_t size = at.size;
    float* gates = at.gates;
    const float* cellBefore = at.cellBefore;
    const float* cell = at.cell;
#pragma omp simd
    for (std::int64_t unit = 0; unit < size; ++unit) {
        const float input = gates[unit];
        const float forget = gates[size + unit];
        const float candidate = gates[(2 * size) + unit];
        const float output = gates[(3 * size) + unit];
        const float squashed = hyperbolicTangent(cell[unit]);
        const float state = fromOutput[unit] + fromNextStep[unit];
        const float memory = cellGradient[unit] + (state * output * (1 - (squashed * squashed)));
        gates[unit] = memory * candidate * input * (1 - input);
        gates[size + unit] = memory * cellBefore[unit] * forget * (1 - forget);
        gates[(2 * size) + unit] = memory * input * (1 - (candidate * candidate));
        gates[(3 * size) + unit] = state * squashed * output * (1 - output);
        cellGradient[unit] = memory * forget;
    }
}

EPILOGUE_FOR_EACH_ISA float dot(std::int64_t size, const float* left, const float* right) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::int64_t index = 0; index < size; ++index) {
        sum += left[index] * right[index];
    }
    return sum;
}

EPILOGUE_FOR_EACH_ISA void addScaled(std::int64_t size, float* sum, float factor, const float* values) {
#pragma omp simd
    for (std::int64_t index = 0; index < size; ++index) {
        sum[index] += factor * values[index];
    }
}

// The counter is scrambled by SplitMix64 (Steele, Lea and Flood 2014).
EPILOGUE_FOR_EACH_ISA void fillMask(std::int64_t size, float* mask, std::uint64_t firstCounter, double rate) {
    const auto threshold = static_cast<std::uint32_t>(rate * 0x1p32);
    const auto kept = static_cast<float>(1 / (1 - rate));
#pragma omp simd
    for (std::int64_t index = 0; index < size; ++index) {
        std::uint64_t bits = (firstCounter + index) * 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        mask[index] = static_cast<std::uint32_t>(bits >> 32U) < threshold ? 0 : kept;
    }
}

EPILOGUE_FOR_EACH_ISA void toBf16(std::int64_t size, std::uint16_t* rounded, const float* values) {
#pragma omp simd
    for (std::int64_t index = 0; index < size; ++index) {
        const auto bits = std::bit_cast<std::uint32_t>(values[index]);
        const bool isNan = (bits & 0x7FFFFFFFU) > 0x7F800000U;
        rounded[index] = (isNan ? 0x7FC00000U : bits + 0x7FFFU + ((bits >> 16U) & 1U)) >> 16U;
    }
}

} // namespace epilogue::ml::kernels
