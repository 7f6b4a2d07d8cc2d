// A running average of a network's weights (Polyak and Juditsky 1992), to score with in place of the last.
#pragma once

#include "core/ml/internal/state_visits.h"

#include <ATen/ATen.h>

namespace epilogue::ml {

class WeightAverage {
public:
    /// It reaches back about `steps` steps. With 0, it does nothing.
    explicit WeightAverage(int steps) : m_steps(steps) {}

    void add(const at::Tensor& weight) {
        if (m_steps > 0) {
            m_entries.emplace_back(weight.detach(), weight.detach().clone());
        }
    }

    void update() {
        m_seen = std::min(m_seen + 1, m_steps);
        for (auto& [weight, other] : m_entries) {
            other.lerp_(weight, 1.0 / m_seen);
        }
    }

    /// Gives the network the averages, or its own weights back.
    void exchange() {
        for (auto& [weight, other] : m_entries) {
            weight.copy_(std::exchange(other, weight.clone()));
        }
    }

    void visitState(const StateVisitor& visitor) {
        visitCount(m_seen, visitor);
        for (const auto& [weight, other] : m_entries) {
            visitTensor(other, visitor);
        }
    }

private:
    int m_steps;
    int m_seen = 0;
    std::vector<std::pair<at::Tensor, at::Tensor>> m_entries;
};

} // namespace epilogue::ml
