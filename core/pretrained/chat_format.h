// What a chat template puts around one message of a user, up to where the model answers.
#pragma once

#include "core/pretrained/tokenizer_files.h"

namespace epilogue {

/// A template is a program, which is not run. Two formats are told by their marks: ChatML, as in SmolLM and
/// Qwen, and that of Llama 3.
class ChatFormat {
public:
    /// Throws for any other format. `name` is the model's.
    ChatFormat(const QString& chatTemplate, const QString& name);

    /// The message stays text, even where it spells a special token.
    [[nodiscard]] ml::WordIds encode(const QString& message, const LanguageTokenizer& tokenizer) const;

private:
    QString m_before;
    QString m_after;
};

} // namespace epilogue
