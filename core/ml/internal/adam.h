// Adam, with all of a step's arithmetic in one fused pass over each parameter.
#pragma once

#include "core/ml/training.h"

#include <ATen/core/Tensor.h>

#include <vector>

namespace epilogue::ml {

struct AdamOptions {
    double decay = 0;       ///< On the parameters that are added as decaying.
    bool decoupled = false; ///< Decay shrinks the weights, as in AdamW, in place of joining the gradient.
    double largestNorm = 0; ///< All gradients together are scaled down to this length. 0 leaves them.
};

class Adam {
public:
    explicit Adam(const AdamOptions& options) : m_options(options) {}

    /// Turns the parameter's gradient on.
    void add(const at::Tensor& parameter, bool decays);
    /// Applies the gradients, and frees them.
    void step(double learningRate);
    /// The parameters included.
    void visitState(const StateVisitor& visitor) const;

private:
    struct Entry {
        at::Tensor parameter;
        at::Tensor mean;
        at::Tensor variance;
        at::Tensor steps;
        bool decays = false;
    };

    [[nodiscard]] std::optional<at::Tensor> gradientDivisor() const;

    AdamOptions m_options;
    std::vector<Entry> m_entries;
};

} // namespace epilogue::ml
