// A language model's files, opened: GPT-2, or one of the Llama and Qwen families.
#pragma once

#include "core/pretrained/safetensors.h"
#include "core/pretrained/tokenizer_files.h"

#include <deque>

namespace epilogue {

class LanguageCheckpoint {
public:
    /// As ml::Decoder::logLikelihoods(). Valid without the checkpoint.
    using Network = std::function<std::vector<float>(std::span<const ml::Continuations>)>;

    /// The files to download. It fetches the small ones at once, to refuse a model that is not supported, or
    /// that cannot fit with so many bytes for each weight, before its weights.
    [[nodiscard]] static QStringList filesIn(hub::Repository& repository, int bytesPerWeight);

    /// From a folder or the cache. It never downloads.
    explicit LanguageCheckpoint(const QString& source);

    [[nodiscard]] Network load(const ml::Compute& compute) const;
    [[nodiscard]] QString fingerprint() const;

    QString name;
    LanguageTokenizer tokenizer;
    int longestInput = 0;

private:
    [[nodiscard]] const Safetensors& shardWith(const std::string& weight) const;

    QJsonObject m_config;
    std::deque<Safetensors> m_shards;
};

} // namespace epilogue
