#include "core/ml/internal/sequences.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace epilogue::ml {

std::int64_t Sequences::add(const Indices& rows) {
    if (rows.empty()) {
        throw std::invalid_argument("a sentence has no words");
    }
    m_rows.insert(m_rows.end(), rows.begin(), rows.end());
    m_starts.push_back(std::ssize(m_rows));
    return count() - 1;
}

Sequences Sequences::renumbered() const {
    Sequences copy = *this;
    std::iota(copy.m_rows.begin(), copy.m_rows.end(), 0);
    return copy;
}

Schedule::Schedule(const Sequences& sequences) {
    Indices running(sequences.count());
    std::iota(running.begin(), running.end(), 0);
    std::ranges::stable_sort(running, std::greater{},
                             [&](std::int64_t sequence) { return sequences.length(sequence); });
    for (std::int64_t step = 0; !running.empty(); ++step) {
        for (const std::int64_t sequence : running) {
            forward.push_back(sequences.start(sequence) + step);
            backward.push_back(sequences.end(sequence) - 1 - step);
        }
        stepSizes.push_back(std::ssize(running));
        while (!running.empty() && sequences.length(running.back()) == step + 1) {
            running.pop_back();
        }
    }
}

} // namespace epilogue::ml
