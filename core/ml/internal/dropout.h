// Dropout from a run's own generator. LibTorch's draws from one that all threads share.
#pragma once

#include <ATen/ATen.h>

namespace epilogue::ml {

struct Dropout {
    double rate = 0;
    std::optional<at::Generator> generator;

    [[nodiscard]] at::Tensor operator()(const at::Tensor& values) const {
        const double kept = 1 - rate;
        return rate > 0 ? values * at::empty_like(values).bernoulli_(kept, generator).div_(kept) : values;
    }
};

} // namespace epilogue::ml
