// A bidirectional LSTM over sequences of different lengths, with no padding anywhere.
#pragma once

#include "core/ml/internal/indices.h"
#include "core/ml/internal/parameters.h"

namespace epilogue::ml {

class BiLstm {
public:
    /// Each has a row for every position of the sequences, in their order.
    struct States {
        at::Tensor forward;
        at::Tensor backward;
    };

    BiLstm(Parameters& parameters, const std::string& name, std::int64_t inputSize, std::int64_t hiddenSize);

    /// The sequences name rows of `table`.
    [[nodiscard]] States run(const at::Tensor& table, const Sequences& sequences,
                             const Compute& compute) const;
    /// The sum of the two directions' last states, a row for each sequence.
    [[nodiscard]] at::Tensor finalStates(const at::Tensor& table, const Sequences& sequences,
                                         const Compute& compute) const;

private:
    /// Gates are stacked in PyTorch's order: input, forget, candidate, output.
    struct Direction {
        Direction(Parameters& parameters, const std::string& name, std::int64_t inputSize,
                  std::int64_t hiddenSize);
        [[nodiscard]] at::Tensor runPlainly(const at::Tensor& inputs, const Indices& order,
                                            const Indices& stepSizes) const;

        at::Tensor input;
        at::Tensor recurrent;
        at::Tensor bias;
    };

    [[nodiscard]] States runTuned(const at::Tensor& table, const Indices& rows, const Schedule& schedule,
                                  const Compute& compute) const;
    [[nodiscard]] States runInLibrary(const at::Tensor& inputs, const Schedule& schedule) const;

    Direction m_forward;
    Direction m_backward;
};

} // namespace epilogue::ml
