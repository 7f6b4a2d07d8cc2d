// The gated recurrent unit of Kiros et al. (2015), over ragged sequences.
#pragma once

#include "core/ml/internal/indices.h"
#include "core/ml/internal/linear.h"
#include "core/ml/internal/parameters.h"

namespace epilogue::ml {

/// Its weights are NAME.input, NAME.recurrent and NAME.bias, stacked as reset gate, update gate, candidate.
class Gru {
public:
    Gru(Parameters& parameters, const std::string& name, std::int64_t inputSize, std::int64_t size,
        const Compute& compute, Use use)
        : m_input(parameters.declare(name + ".input", {3 * size, inputSize}, size),
                  parameters.declare(name + ".bias", {3 * size}, size), compute, use),
          m_recurrent(parameters.declare(name + ".recurrent", {3 * size, size}, size), {}, compute, use),
          m_size(size), m_precision(compute.precision) {}

    /// A state for each row of `inputs`, visited in `order` as in a Schedule. `extra` is added to the
    /// projected inputs if it is defined, which is how a decoder hears of its sentence.
    [[nodiscard]] at::Tensor run(const at::Tensor& inputs, const Indices& order, const Indices& stepSizes,
                                 const at::Tensor& extra = {}) const {
        const at::Tensor projected = m_input(inputs, m_precision);
        at::Tensor state = inputs.new_zeros({stepSizes.front(), m_size});
        std::vector<at::Tensor> states;
        for (const at::Tensor& step :
             rowsOf(extra.defined() ? projected + extra : projected, order).split_with_sizes(stepSizes)) {
            state = state.narrow(0, 0, step.size(0));
            const std::vector<at::Tensor> own = step.chunk(3, 1);
            const std::vector<at::Tensor> earlier = m_recurrent(state, m_precision).chunk(3, 1);
            const at::Tensor candidate = (own[2] + ((own[0] + earlier[0]).sigmoid() * earlier[2])).tanh();
            state = candidate.lerp(state, (own[1] + earlier[1]).sigmoid());
            states.push_back(state);
        }
        return rowsOf(at::cat(states), inverseOf(order));
    }

    /// For each sequence, the state after reading it forwards or backwards.
    [[nodiscard]] at::Tensor summarise(const at::Tensor& table, const Sequences& sequences,
                                       bool backwards) const {
        const Schedule schedule(sequences);
        Indices lasts;
        for (std::int64_t sequence = 0; sequence < sequences.count(); ++sequence) {
            lasts.push_back(backwards ? sequences.start(sequence) : sequences.end(sequence) - 1);
        }
        return rowsOf(run(rowsOf(table, sequences.rows()), backwards ? schedule.backward : schedule.forward,
                          schedule.stepSizes),
                      lasts);
    }

private:
    Dense m_input;
    Dense m_recurrent;
    std::int64_t m_size;
    Precision m_precision;
};

} // namespace epilogue::ml
