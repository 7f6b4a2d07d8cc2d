#include "core/ml/internal/bilstm.h"

#include "core/ml/internal/fused_lstm.h"
#include "core/ml/internal/linear.h"

#include <ATen/core/grad_mode.h>

#include <unordered_map>

namespace epilogue::ml {
namespace {

constexpr std::int64_t gateCount = 4;

/// cuDNN warns at every call that it has copied the weights into one block, which costs little here.
class Unwarned : public c10::WarningHandler {
public:
    void process(const c10::Warning& /*warning*/) override {}
};

} // namespace

BiLstm::Direction::Direction(Parameters& parameters, const std::string& name, std::int64_t inputSize,
                             std::int64_t hiddenSize)
    : input(parameters.declare(name + ".input", {gateCount * hiddenSize, inputSize}, hiddenSize)),
      recurrent(parameters.declare(name + ".recurrent", {gateCount * hiddenSize, hiddenSize}, hiddenSize)),
      bias(parameters.declare(name + ".bias", {gateCount * hiddenSize}, hiddenSize)) {}

// Written out because at::lstm slices its projected input at each step, and the gradient of every slice
// is a zeroed copy of the whole. One split has one gradient.
at::Tensor BiLstm::Direction::runPlainly(const at::Tensor& inputs, const Indices& order,
                                         const Indices& stepSizes) const {
    const at::Tensor projected = at::linear(rowsOf(inputs, order), input, bias);
    std::vector<at::Tensor> states;
    at::Tensor cell;
    for (const at::Tensor& step : projected.split_with_sizes(stepSizes)) {
        const bool first = states.empty();
        const std::int64_t running = step.size(0);
        const at::Tensor sums =
            first ? step : at::addmm(step, states.back().narrow(0, 0, running), recurrent.t());
        const std::vector<at::Tensor> gates = sums.chunk(gateCount, 1);
        const at::Tensor written = gates[0].sigmoid() * gates[2].tanh();
        cell = first ? written : written + (gates[1].sigmoid() * cell.narrow(0, 0, running));
        states.push_back(gates[3].sigmoid() * cell.tanh());
    }
    return rowsOf(at::cat(states), inverseOf(order));
}

BiLstm::BiLstm(Parameters& parameters, const std::string& name, std::int64_t inputSize,
               std::int64_t hiddenSize)
    : m_forward(parameters, name + ".forward", inputSize, hiddenSize),
      m_backward(parameters, name + ".backward", inputSize, hiddenSize) {}

BiLstm::States BiLstm::run(const at::Tensor& table, const Sequences& sequences,
                           const Compute& compute) const {
    const Schedule schedule(sequences);
    if (compute.tuned()) {
        return runTuned(table, sequences.rows(), schedule, compute);
    }
    const at::Tensor inputs = rowsOf(table, sequences.rows());
    if (compute.kernels != Kernels::Reference) {
        return runInLibrary(inputs, schedule);
    }
    return {.forward = m_forward.runPlainly(inputs, schedule.forward, schedule.stepSizes),
            .backward = m_backward.runPlainly(inputs, schedule.backward, schedule.stepSizes)};
}

// A word is projected once however often the batch has it, which on stories saves two products in three.
BiLstm::States BiLstm::runTuned(const at::Tensor& table, const Indices& rows, const Schedule& schedule,
                                const Compute& compute) const {
    Indices distinct;
    Indices uses;
    std::unordered_map<std::int64_t, std::int64_t> places;
    for (const std::int64_t row : rows) {
        const auto [place, isNew] = places.try_emplace(row, std::ssize(distinct));
        if (isNew) {
            distinct.push_back(row);
        }
        uses.push_back(place->second);
    }
    const at::Tensor inputs = rowsOf(table, distinct);
    const auto walk = [&](const Direction& direction, const Indices& positions) {
        return fusedLstm(linear(inputs, direction.input, direction.bias, compute), direction.recurrent,
                         {.positions = positions, .stepSizes = schedule.stepSizes, .inputs = uses},
                         compute.precision);
    };
    return {.forward = walk(m_forward, schedule.forward), .backward = walk(m_backward, schedule.backward)};
}

// The forward schedule is the packed layout that cuDNN takes.
BiLstm::States BiLstm::runInLibrary(const at::Tensor& inputs, const Schedule& schedule) const {
    Unwarned unwarned;
    const c10::WarningUtils::WarningHandlerGuard quiet(&unwarned);
    const at::Tensor secondBias = at::zeros_like(m_forward.bias);
    const at::Tensor start = inputs.new_zeros({2, schedule.stepSizes.front(), m_forward.recurrent.size(1)});
    const at::Tensor packed = std::get<0>(
        at::lstm(rowsOf(inputs, schedule.forward), toTensor(schedule.stepSizes, at::kCPU), {start, start},
                 {m_forward.input, m_forward.recurrent, m_forward.bias, secondBias, m_backward.input,
                  m_backward.recurrent, m_backward.bias, secondBias},
                 /*has_biases=*/true, /*num_layers=*/1, /*dropout=*/0, at::GradMode::is_enabled(),
                 /*bidirectional=*/true));
    const std::vector<at::Tensor> halves = rowsOf(packed, inverseOf(schedule.forward)).chunk(2, 1);
    return {.forward = halves[0], .backward = halves[1]};
}

at::Tensor BiLstm::finalStates(const at::Tensor& table, const Sequences& sequences,
                               const Compute& compute) const {
    Indices firsts;
    Indices lasts;
    for (std::int64_t sequence = 0; sequence < sequences.count(); ++sequence) {
        firsts.push_back(sequences.start(sequence));
        lasts.push_back(sequences.end(sequence) - 1);
    }
    const States states = run(table, sequences, compute);
    return rowsOf(states.forward, lasts) + rowsOf(states.backward, firsts);
}

} // namespace epilogue::ml
