// Dropout from a run's own generator. LibTorch's draws from one that all threads share.
#pragma once

#include "core/ml/internal/placement.h"

namespace epilogue::ml {

struct Dropout {
    double rate = 0;
    std::optional<at::Generator> generator;

    /// On the CPU it shares the generator that shuffles the batches. A GPU needs one of its own.
    [[nodiscard]] static Dropout beside(const at::Generator& shuffler, double rate, at::Device device);

    [[nodiscard]] at::Tensor operator()(const at::Tensor& values) const;
};

} // namespace epilogue::ml
