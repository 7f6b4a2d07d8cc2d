// A checkpoint in the engine as a TextModel.
#pragma once

#include "core/models/language/text_model.h"
#include "core/pretrained/chat_format.h"
#include "core/pretrained/language_checkpoint.h"

namespace epilogue {

/// Cuts a context and its continuations into tokens as lm-evaluation-harness does.
class QuestionEncoder {
public:
    /// With `chat`, the context is a user's message, and a continuation starts the answer.
    QuestionEncoder(const LanguageCheckpoint& checkpoint, bool chat, int mostTokens);

    /// A long context loses its beginning. `wasCut` is set if anything is lost.
    [[nodiscard]] ml::Continuations encode(const TextQuestion& question, bool* wasCut = nullptr) const;
    [[nodiscard]] int mostTokens() const { return m_mostTokens; }

private:
    [[nodiscard]] ml::WordIds idsOf(const QString& text) const;

    LanguageTokenizer m_tokenizer;
    std::optional<ChatFormat> m_chat;
    int m_mostTokens;
};

class EngineModel : public TextModel {
public:
    EngineModel(QuestionEncoder encoder, LanguageCheckpoint::Network network)
        : m_encoder(std::move(encoder)), m_network(std::move(network)) {}

    [[nodiscard]] std::vector<Likelihood> likelihoods(std::span<const TextQuestion> questions,
                                                      const std::stop_token& stop) const override;
    /// The letters' probabilities, scaled to sum to 1.
    [[nodiscard]] std::vector<double> choices(std::span<const TextQuestion> questions,
                                              const std::stop_token& stop) const override;

private:
    QuestionEncoder m_encoder;
    LanguageCheckpoint::Network m_network;
};

} // namespace epilogue
