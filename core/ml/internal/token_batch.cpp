#include "core/ml/internal/token_batch.h"

namespace epilogue::ml {

namespace {

std::span<const std::int64_t> firstPartOf(const TokenSequence& text) {
    return std::span(text.ids).first(text.secondStart);
}

/// How many of the texts, from the first, go into one sequence.
std::size_t textsSharingTheFirstPart(std::span<const TokenSequence> texts) {
    constexpr std::size_t longestSequence = 512; // Attention costs the square of it.
    std::size_t count = 1;
    std::size_t length = texts.front().ids.size();
    for (; count < texts.size() && texts[count].secondStart > 0 &&
           std::ranges::equal(firstPartOf(texts[count]), firstPartOf(texts.front()));
         ++count) {
        length += texts[count].ids.size() - texts[count].secondStart;
        if (length > longestSequence) {
            break;
        }
    }
    return count;
}

} // namespace

TokenBatch::TokenBatch(const TransformerShape& shape, std::span<const TokenSequence> texts)
    : m_causal(shape.causal()) {
    addTexts(shape, texts);
}

void TokenBatch::addTexts(const TransformerShape& shape, std::span<const TokenSequence> texts) {
    while (!texts.empty()) {
        const std::size_t count = shape.sharesFirstText ? textsSharingTheFirstPart(texts) : 1;
        addSequence(shape, texts.first(count));
        texts = texts.subspan(count);
    }
}

void TokenBatch::addSequence(const TransformerShape& shape, std::span<const TokenSequence> texts) {
    WordIds ids;
    const auto addPart = [&](std::span<const std::int64_t> part, std::int64_t start, std::int64_t branch) {
        for (std::int64_t index = start; const std::int64_t id : part) {
            ids.push_back(id);
            positions.push_back(shape.firstPosition + index++);
            types.push_back(shape.tokenTypes > 1 && start > 0 ? 1 : 0);
            m_branches.push_back(shape.sharesFirstText && start > 0 ? branch : 0);
        }
        return parts.add({part.begin(), part.end()});
    };
    const std::int64_t first = parts.count();
    if (texts.front().secondStart > 0) {
        addPart(firstPartOf(texts.front()), 0, 0);
    }
    for (std::int64_t branch = 1; const auto& [whole, secondStart] : texts) {
        firstParts.push_back(first);
        lastParts.push_back(addPart(std::span(whole).subspan(secondStart), secondStart, branch++));
    }
    add(shape, ids);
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
    at::Tensor visible = ofKeys == 0;
    if (m_causal || std::ranges::any_of(m_branches, [](std::int64_t branch) { return branch > 0; })) {
        visible = visible | (ofKeys == ofKeys.transpose(2, 3));
    }
    const at::Tensor paddedRows = toTensor(rows, device);
    return {.rows = paddedRows,
            .places = toTensor(places, device),
            .visible = m_causal ? visible.tril() : visible,
            .positions = toTensor(positions, device).index_select(0, paddedRows).view({-1, length}),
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
