#include "core/pretrained/chat_format.h"

#include <QRegularExpression>

namespace epilogue {

ChatFormat::ChatFormat(const QString& chatTemplate, const QString& name) {
    const QString source = QString(chatTemplate).replace(R"(\n)"_L1, "\n"_L1);
    if (source.contains("<|start_header_id|>"_L1)) {
        const auto header = [](const char* role) {
            return "<|start_header_id|>%1<|end_header_id|>\n\n"_L1.arg(QLatin1StringView(role));
        };
        // Llama 3.2 writes the day's date here, which would change a result from day to day.
        const QString dates =
            header("system") +
            "Cutting Knowledge Date: December 2023\nToday Date: 26 Jul 2024\n\n<|eot_id|>"_L1;
        m_before = "<|begin_of_text|>"_L1 +
                   (source.contains("Cutting Knowledge Date"_L1) ? dates : QString()) + header("user");
        m_after = "<|eot_id|>"_L1 + header("assistant");
    } else if (source.contains("<|im_start|>"_L1)) {
        static const QRegularExpression usualSystem(uR"(<\|im_start\|>system\n[^'"{]+<\|im_end\|>\n)"_s);
        m_before = usualSystem.match(source).captured() + "<|im_start|>user\n"_L1;
        m_after = "<|im_end|>\n<|im_start|>assistant\n"_L1 +
                  (source.contains("enable_thinking"_L1) ? u"<think>\n\n</think>\n\n"_s : QString());
    } else {
        throw Error(source.isEmpty()
                        ? Tr::tr("%1 has no chat template, so it needs chat=false.").arg(name)
                        : Tr::tr("The chat template of %1 is neither ChatML nor Llama 3’s. Write its words "
                                 "into the prompt with chat=false, or use an endpoint.")
                              .arg(name));
    }
}

ml::WordIds ChatFormat::encode(const QString& message, const LanguageTokenizer& tokenizer) const {
    static const QRegularExpression marks(uR"(<\|\w+\|>|[^<]+|<)"_s);
    ml::WordIds ids;
    QString pending;
    const auto flush = [&] {
        std::ranges::transform(tokenizer.tokenizer->split(std::exchange(pending, {})),
                               std::back_inserter(ids), &Piece::id);
    };
    const auto addFrame = [&](const QString& frame) {
        for (const QRegularExpressionMatch& part : marks.globalMatch(frame)) {
            if (tokenizer.specials.contains(part.captured())) {
                flush();
                ids.push_back(tokenizer.specials[part.captured()]);
            } else {
                pending += part.captured();
            }
        }
    };
    addFrame(m_before);
    pending += message;
    addFrame(m_after);
    flush();
    return ids;
}

} // namespace epilogue
