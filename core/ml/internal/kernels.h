// Loops over single rows, compiled for several instruction sets. The best one is chosen at start-up.
#pragma once

#include <cstdint>

namespace epilogue::ml::kernels {

/// One position of an LSTM. `gates` has four times `size` values, in PyTorch's order: input, forget,
/// candidate, output.
struct Cell {
    std::int64_t size;
    float* gates;
    const float* cellBefore;
    float* cell;
};

/// On entry the gates hold the recurrent sums, and on return their activations.
void advance(const Cell& at, const float* projected, float* state);
/// Replaces the activations with the gradients of their sums. The state's gradient comes in two parts,
/// from the output and from the next step. `cellGradient` moves from this step's cell to the one before.
void retreat(const Cell& at, const float* fromOutput, const float* fromNextStep, float* cellGradient);

[[nodiscard]] float dot(std::int64_t size, const float* left, const float* right);
void addScaled(std::int64_t size, float* sum, float factor, const float* values);
/// Each value is 0 with the probability `rate`, and else 1 / (1 - rate). It depends only on its counter.
void fillMask(std::int64_t size, float* mask, std::uint64_t firstCounter, double rate);
/// Rounds to the nearest, ties to even.
void toBf16(std::int64_t size, std::uint16_t* rounded, const float* values);

} // namespace epilogue::ml::kernels
