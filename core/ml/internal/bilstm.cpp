#include "core/ml/internal/bilstm.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace epilogue::ml {
namespace {

constexpr std::int64_t gateCount = 4;

/// Positions in the order that they are visited: every sequence's first, then every second, and so on.
/// The longest sequence leads, so the sequences still running at a step are always the leading rows.
struct Schedule {
    Indices forward;
    Indices backward;
    Indices stepSizes;
};

Schedule scheduleOf(const Sequences& sequences) {
    Indices running(sequences.count());
    std::iota(running.begin(), running.end(), 0);
    std::ranges::stable_sort(running, std::greater{},
                             [&](std::int64_t sequence) { return sequences.length(sequence); });
    Schedule schedule;
    for (std::int64_t step = 0; !running.empty(); ++step) {
        for (const std::int64_t sequence : running) {
            schedule.forward.push_back(sequences.start(sequence) + step);
            schedule.backward.push_back(sequences.end(sequence) - 1 - step);
        }
        schedule.stepSizes.push_back(std::ssize(running));
        while (!running.empty() && sequences.length(running.back()) == step + 1) {
            running.pop_back();
        }
    }
    return schedule;
}

Indices inverseOf(const Indices& permutation) {
    Indices inverse(permutation.size());
    for (std::int64_t index = 0; index < std::ssize(permutation); ++index) {
        inverse[permutation[index]] = index;
    }
    return inverse;
}

} // namespace

std::int64_t Sequences::add(const Indices& rows) {
    if (rows.empty()) {
        throw std::invalid_argument("a sentence has no words");
    }
    m_rows.insert(m_rows.end(), rows.begin(), rows.end());
    m_starts.push_back(std::ssize(m_rows));
    return count() - 1;
}

BiLstm::Direction::Direction(Parameters& parameters, const std::string& name, std::int64_t inputSize,
                             std::int64_t hiddenSize)
    : input(parameters.declare(name + ".input", {gateCount * hiddenSize, inputSize}, hiddenSize)),
      recurrent(parameters.declare(name + ".recurrent", {gateCount * hiddenSize, hiddenSize}, hiddenSize)),
      bias(parameters.declare(name + ".bias", {gateCount * hiddenSize}, hiddenSize)) {}

// Written out because at::lstm slices its projected input at each step, and the gradient of every slice
// is a zeroed copy of the whole. One split has one gradient.
at::Tensor BiLstm::Direction::run(const at::Tensor& inputs, const Indices& order,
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

BiLstm::States BiLstm::run(const at::Tensor& inputs, const Sequences& sequences) const {
    const Schedule schedule = scheduleOf(sequences);
    return {.forward = m_forward.run(inputs, schedule.forward, schedule.stepSizes),
            .backward = m_backward.run(inputs, schedule.backward, schedule.stepSizes)};
}

at::Tensor BiLstm::finalStates(const at::Tensor& inputs, const Sequences& sequences) const {
    Indices firsts;
    Indices lasts;
    for (std::int64_t sequence = 0; sequence < sequences.count(); ++sequence) {
        firsts.push_back(sequences.start(sequence));
        lasts.push_back(sequences.end(sequence) - 1);
    }
    const States states = run(inputs, sequences);
    return rowsOf(states.forward, lasts) + rowsOf(states.backward, firsts);
}

} // namespace epilogue::ml
