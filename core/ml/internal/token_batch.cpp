#include "core/ml/internal/token_batch.h"

namespace epilogue::ml {

TokenBatch::TokenBatch(const TransformerShape& shape, std::span<const TokenSequence> texts)
    : m_causal(shape.causal()) {
    for (const auto& [ids, secondStart] : texts) {
        for (std::int64_t index = 0; index < std::ssize(ids); ++index) {
            positions.push_back(shape.firstPosition + index);
            types.push_back(shape.tokenTypes > 1 && secondStart > 0 && index >= secondStart ? 1 : 0);
            m_branches.push_back(0);
        }
        add(shape, ids);
    }
}

TokenBatch::TokenBatch(const TransformerShape& shape, std::span<const Continuations> stories)
    : m_causal(true) {
    for (const Continuations& story : stories) {
        WordIds ids;
        const auto append = [&](const WordIds& part, std::int64_t position, std::int64_t branch) {
            for (const std::int64_t id : part) {
                ids.push_back(id);
                positions.push_back(position++);
                m_branches.push_back(branch);
            }
        };
        append(story.context, 0, 0);
        for (std::int64_t ending = 0; ending < std::ssize(story.endings); ++ending) {
            append(story.endings[ending], std::ssize(story.context), ending + 1);
        }
        add(shape, ids);
    }
}

// Checked here because on a GPU a row out of range spoils the device for the whole program.
void TokenBatch::add(const TransformerShape& shape, const WordIds& ids) {
    const std::int64_t start = sequences.start(sequences.add(ids));
    if (std::ranges::min(ids) < 0 || std::ranges::max(ids) >= shape.vocabulary) {
        throw std::invalid_argument("a token is not in the model's vocabulary");
    }
    if (std::ranges::max(std::span(positions).subspan(start)) >= shape.positions) {
        throw std::invalid_argument("a text is longer than the model can read");
    }
}

TokenBatch::Padding TokenBatch::padding(at::Device device) const {
    std::int64_t length = 0;
    for (std::int64_t sequence = 0; sequence < sequences.count(); ++sequence) {
        length = std::max(length, sequences.length(sequence));
    }
    Indices rows;
    Indices places;
    Indices branches;
    for (std::int64_t sequence = 0; sequence < sequences.count(); ++sequence) {
        for (std::int64_t row = sequences.start(sequence); row < sequences.end(sequence); ++row) {
            places.push_back(std::ssize(rows));
            rows.push_back(row);
            branches.push_back(m_branches[row]);
        }
        rows.resize((sequence + 1) * length, 0);
        branches.resize(rows.size(), -1);
    }
    const at::Tensor ofKeys = toTensor(branches, device).view({-1, 1, 1, length});
    const at::Tensor shared = ofKeys == 0;
    return {.rows = toTensor(rows, device),
            .places = toTensor(places, device),
            .visible = m_causal ? (shared | (ofKeys == ofKeys.transpose(2, 3))).tril() : shared,
            .length = length};
}

std::vector<std::pair<std::size_t, std::size_t>>
runsWithin(std::size_t budget, std::size_t count, const std::function<std::size_t(std::size_t)>& tokensOf) {
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    std::size_t longest = 0;
    for (std::size_t index = 0; index < count; ++index) {
        longest = std::max(longest, tokensOf(index));
        if (runs.empty() || (runs.back().second + 1) * longest > budget) {
            runs.emplace_back(index, 0);
            longest = tokensOf(index);
        }
        ++runs.back().second;
    }
    return runs;
}

} // namespace epilogue::ml
