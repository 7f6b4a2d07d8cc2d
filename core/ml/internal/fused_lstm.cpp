#include "core/ml/internal/fused_lstm.h"

#include "core/ml/internal/kernels.h"
#include "core/ml/internal/products.h"
#include "core/ml/internal/rows.h"

#include <torch/csrc/autograd/custom_function.h>

#include <numeric>

namespace epilogue::ml {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// Its matrices have a row for each visit, in the walk's order.
class Recurrence : public torch::CustomClassHolder {
public:
    Recurrence(Walk walk, std::int64_t size, Precision precision)
        : m_walk(std::move(walk)), m_size(size), m_precision(precision), m_zeros(size),
          m_starts(m_walk.stepSizes.size() + 1), m_gates(at::empty({visits(), 4 * size})),
          m_cells(at::empty({visits(), size})),
          m_earlierStates(at::empty({visits(), size}, scalarTypeOf(precision))) {
        std::partial_sum(m_walk.stepSizes.begin(), m_walk.stepSizes.end(), m_starts.begin() + 1);
    }

    at::Tensor forward(const at::Tensor& projected, const at::Tensor& recurrent) {
        m_inputCount = projected.size(0);
        const RightFactor weights(recurrent.t(), m_precision);
        at::Tensor states = at::empty({visits(), m_size});
        const FloatRows inputs(projected);
        const FloatRows outputs(states);
        const OperandRows earlier(m_earlierStates);
        atStep(m_gates, 0).zero_();
        for (std::int64_t step = 0; step < steps(); ++step) {
            if (step > 0) {
                weights.multiply(atStep(m_gates, step), atStep(m_earlierStates, step));
            }
            const std::int64_t continuing = step + 1 < steps() ? m_walk.stepSizes[step + 1] : 0;
            forEachCell(step, [&](std::int64_t row, std::int64_t position, const kernels::Cell& cell) {
                kernels::advance(cell, inputs[m_walk.inputs[position]], outputs[position]);
                if (row < continuing) {
                    earlier.store(m_starts[step + 1] + row, outputs[position]);
                }
            });
        }
        return states;
    }

    /// The gradients of the projected inputs and of the recurrent weights.
    std::pair<at::Tensor, at::Tensor> backward(const at::Tensor& stateGradients,
                                               const at::Tensor& recurrent) {
        const RightFactor weights(recurrent, m_precision);
        const bool rounds = m_precision != Precision::Fp32;
        const at::Tensor sums = rounds ? at::empty_like(m_gates, at::kBFloat16) : m_gates;
        // A sequence's rows stay zero until the walk, going back, reaches its end.
        const at::Tensor passedBack = at::zeros({m_starts[1], m_size});
        const at::Tensor cellGradients = at::zeros_like(passedBack);
        const FloatRows fromOutputs(stateGradients);
        const FloatRows fromNextStep(passedBack);
        const FloatRows ofCells(cellGradients);
        const OperandRows ofSums(sums);
        for (std::int64_t step = steps() - 1; step >= 0; --step) {
            forEachCell(step, [&](std::int64_t row, std::int64_t position, const kernels::Cell& cell) {
                kernels::retreat(cell, fromOutputs[position], fromNextStep[row], ofCells[row]);
                if (rounds) {
                    ofSums.store(m_starts[step] + row, cell.gates);
                }
            });
            if (step > 0) {
                weights.multiply(passedBack.narrow(0, 0, m_walk.stepSizes[step]), atStep(sums, step));
            }
        }
        return {sumsByInput(),
                sumOfOuterProducts(sums.slice(0, m_starts[1]), m_earlierStates.slice(0, m_starts[1]))};
    }

private:
    [[nodiscard]] std::int64_t visits() const { return std::ssize(m_walk.positions); }
    [[nodiscard]] std::int64_t steps() const { return std::ssize(m_walk.stepSizes); }

    [[nodiscard]] at::Tensor atStep(const at::Tensor& matrix, std::int64_t step) const {
        return matrix.narrow(0, m_starts[step], m_walk.stepSizes[step]);
    }

    template <class Work>
    void forEachCell(std::int64_t step, const Work& work) const {
        const FloatRows gates(m_gates);
        const FloatRows cells(m_cells);
        forEachRow(m_walk.stepSizes[step], [&](std::int64_t row) {
            const std::int64_t visit = m_starts[step] + row;
            work(row, m_walk.positions[visit],
                 {.size = m_size,
                  .gates = gates[visit],
                  .cellBefore = step > 0 ? cells[m_starts[step - 1] + row] : m_zeros.data(),
                  .cell = cells[visit]});
        });
    }

    /// Threads divide the columns, so every sum is taken in the same order however many there are.
    [[nodiscard]] at::Tensor sumsByInput() const {
        constexpr std::int64_t fewestColumns = 128;
        at::Tensor sums = at::zeros({m_inputCount, 4 * m_size});
        const FloatRows inputs(sums);
        const FloatRows gates(m_gates);
        at::parallel_for(0, 4 * m_size, fewestColumns, [&](std::int64_t first, std::int64_t end) {
            for (std::int64_t visit = 0; visit < visits(); ++visit) {
                kernels::addScaled(end - first, inputs[m_walk.inputs[m_walk.positions[visit]]] + first, 1,
                                   gates[visit] + first);
            }
        });
        return sums;
    }

    Walk m_walk;
    std::int64_t m_size;
    Precision m_precision;
    std::vector<float> m_zeros;
    Indices m_starts; ///< Each step's first visit.
    at::Tensor m_gates;
    at::Tensor m_cells;
    at::Tensor m_earlierStates; ///< What each visit after the first step starts from.
    std::int64_t m_inputCount = 0;
};

struct FusedLstm : torch::autograd::Function<FusedLstm> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& projected,
                              const at::Tensor& recurrent, const c10::intrusive_ptr<Recurrence>& recurrence) {
        context->save_for_backward({recurrent});
        context->saved_data["recurrence"] = c10::IValue::make_capsule(recurrence);
        return recurrence->forward(projected.contiguous(), recurrent);
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        // Taken out, so that its large matrices are freed before the next layer needs the memory.
        const auto recurrence = c10::static_intrusive_pointer_cast<Recurrence>(
            std::exchange(context->saved_data["recurrence"], {}).toCapsule());
        const auto [projected, recurrent] =
            recurrence->backward(gradients[0].contiguous(), context->get_saved_variables()[0]);
        return {projected, recurrent, {}};
    }
};

} // namespace

at::Tensor fusedLstm(const at::Tensor& projected, const at::Tensor& recurrent, Walk walk,
                     Precision precision) {
    return FusedLstm::apply(projected, recurrent,
                            c10::make_intrusive<Recurrence>(std::move(walk), recurrent.size(1), precision));
}

} // namespace epilogue::ml
