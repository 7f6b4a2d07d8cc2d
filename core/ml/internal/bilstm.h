// A bidirectional LSTM over sequences of different lengths, with no padding anywhere.
#pragma once

#include "core/ml/internal/indices.h"
#include "core/ml/internal/parameters.h"

namespace epilogue::ml {

/// Non-empty sequences of rows of some table, laid end to end.
class Sequences {
public:
    /// Returns the new sequence's number.
    std::int64_t add(const Indices& rows);

    [[nodiscard]] std::int64_t count() const { return std::ssize(m_starts) - 1; }
    [[nodiscard]] std::int64_t start(std::int64_t sequence) const { return m_starts[sequence]; }
    [[nodiscard]] std::int64_t end(std::int64_t sequence) const { return m_starts[sequence + 1]; }
    [[nodiscard]] std::int64_t length(std::int64_t sequence) const { return end(sequence) - start(sequence); }
    [[nodiscard]] const Indices& rows() const { return m_rows; }

private:
    Indices m_rows;
    Indices m_starts{0};
};

class BiLstm {
public:
    /// Each has a row for every position of the sequences, in their order.
    struct States {
        at::Tensor forward;
        at::Tensor backward;
    };

    BiLstm(Parameters& parameters, const std::string& name, std::int64_t inputSize, std::int64_t hiddenSize);

    /// `inputs` has a row for every position of `sequences`.
    [[nodiscard]] States run(const at::Tensor& inputs, const Sequences& sequences) const;
    /// The sum of the two directions' last states, a row for each sequence.
    [[nodiscard]] at::Tensor finalStates(const at::Tensor& inputs, const Sequences& sequences) const;

private:
    /// Gates are stacked in PyTorch's order: input, forget, candidate, output.
    struct Direction {
        Direction(Parameters& parameters, const std::string& name, std::int64_t inputSize,
                  std::int64_t hiddenSize);
        [[nodiscard]] at::Tensor run(const at::Tensor& inputs, const Indices& order,
                                     const Indices& stepSizes) const;

        at::Tensor input;
        at::Tensor recurrent;
        at::Tensor bias;
    };

    Direction m_forward;
    Direction m_backward;
};

} // namespace epilogue::ml
