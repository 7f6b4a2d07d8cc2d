#include "core/models/language/engine_model.h"

#include <cmath>

namespace epilogue {

QuestionEncoder::QuestionEncoder(const LanguageCheckpoint& checkpoint, bool chat, int mostTokens)
    : m_tokenizer(checkpoint.tokenizer),
      m_mostTokens(std::max(std::min(mostTokens, checkpoint.longestInput), 2)) {
    if (chat) {
        m_chat.emplace(m_tokenizer.chatTemplate, checkpoint.name);
    }
}

ml::WordIds QuestionEncoder::idsOf(const QString& text) const {
    ml::WordIds ids;
    std::ranges::transform(m_tokenizer.tokenizer->split(text), std::back_inserter(ids), &Piece::id);
    return ids;
}

ml::Continuations QuestionEncoder::encode(const TextQuestion& question, bool* wasCut) const {
    // White space at a context's end goes with the next word, as it did in training.
    QString trimmed = question.context;
    while (!trimmed.isEmpty() && trimmed.back().isSpace()) {
        trimmed.chop(1);
    }
    const ml::WordIds own = m_chat ? ml::WordIds() : idsOf(trimmed);
    ml::Continuations story{.context = m_chat ? m_chat->encode(trimmed, m_tokenizer) : m_tokenizer.opening};
    story.context.insert(story.context.end(), own.begin(), own.end());
    if (story.context.empty()) {
        story.context.push_back(m_tokenizer.documentStart);
    }
    std::ptrdiff_t longest = 0;
    bool cut = false;
    for (const QString& continuation : question.continuations) {
        ml::WordIds& ids = story.endings.emplace_back(
            idsOf(m_chat ? continuation : question.context + question.gap() + continuation));
        ids.erase(ids.begin(), ids.begin() + std::min(std::ssize(own), std::ssize(ids)));
        cut |= std::ssize(ids) >= m_mostTokens;
        ids.resize(std::min<std::size_t>(ids.size(), m_mostTokens - 1));
        longest = std::max(longest, std::ssize(ids));
    }
    const std::ptrdiff_t excess =
        std::max<std::ptrdiff_t>(std::ssize(story.context) + longest - m_mostTokens, 0);
    story.context.erase(story.context.begin(), story.context.begin() + excess);
    if (wasCut != nullptr) {
        *wasCut = cut || excess > 0;
    }
    return story;
}

std::vector<Likelihood> EngineModel::likelihoods(std::span<const TextQuestion> questions,
                                                 const std::stop_token& stop) const {
    constexpr std::size_t tokensBetweenStops = 700;
    std::vector<Likelihood> all;
    std::vector<ml::Continuations> stories;
    std::size_t tokens = 0;
    for (const TextQuestion& question : questions) {
        const ml::Continuations& story = stories.emplace_back(m_encoder.encode(question));
        tokens += story.context.size();
        for (const ml::WordIds& ending : story.endings) {
            all.push_back({.tokens = static_cast<int>(ending.size())});
            tokens += ending.size();
        }
        if (tokens >= tokensBetweenStops || &question == &questions.back()) {
            throwIfStopped(stop);
            const std::vector<float> sums = m_network(std::exchange(stories, {}));
            for (auto next = all.end() - std::ssize(sums); const float sum : sums) {
                (next++)->sum = sum;
            }
            tokens = 0;
        }
    }
    return all;
}

std::vector<double> EngineModel::choices(std::span<const TextQuestion> questions,
                                         const std::stop_token& stop) const {
    const std::vector<Likelihood> all = likelihoods(questions, stop);
    std::vector<double> shares;
    for (const TextQuestion& question : questions) {
        const auto letters = std::span(all).subspan(shares.size(), question.continuations.size());
        for (const Likelihood& letter : letters) {
            double odds = 0;
            std::ranges::for_each(letters,
                                  [&](const Likelihood& other) { odds += std::exp(other.sum - letter.sum); });
            shares.push_back(1 / odds);
        }
    }
    return shares;
}

} // namespace epilogue
