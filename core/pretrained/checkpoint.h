// A pretrained transformer's files, opened.
#pragma once

#include "core/ml/transformer.h"
#include "core/pretrained/pooling.h"
#include "core/pretrained/safetensors.h"
#include "core/pretrained/text_encoder.h"

namespace epilogue {

class Checkpoint {
public:
    /// The files to download. It fetches the small ones at once, to refuse an unsupported model before its
    /// weights.
    [[nodiscard]] static QStringList filesIn(hub::Repository& repository);

    /// From a folder or the cache. It never downloads, so opening another person's project reaches no
    /// network.
    explicit Checkpoint(const QString& source);

    /// Calls `make`, and turns a complaint about the weights into an error that names this checkpoint.
    template <class Make>
    [[nodiscard]] auto build(const Make& make) const {
        try {
            return make();
        } catch (const std::invalid_argument& error) {
            throw Error(
                Tr::tr("The weights of %1 do not fit its config.json: %2.").arg(name, messageOf(error)));
        }
    }

    /// For making sentence vectors. Throws as poolingOf() does, which no other use of the checkpoint minds.
    [[nodiscard]] Pooling pooling() const;
    [[nodiscard]] std::unique_ptr<ml::TransformerEncoder> encoder(const ml::Compute& compute,
                                                                  int labels = 0) const;

    /// So many tokens' activations fit the processor's cache.
    static constexpr std::size_t cachedTokens = 1024;

    /// Gives `apply` the texts in batches of like length, and returns its rows in the texts' own order.
    [[nodiscard]] ml::Array
    mapTexts(const QStringList& texts, const Monitor& monitor,
             const std::function<ml::Array(std::span<const ml::TokenSequence>)>& apply,
             std::size_t tokensAtOnce = cachedTokens) const;

    QString name;
    QJsonObject config;
    ml::TransformerShape shape;
    TextEncoder text;
    Safetensors weights;
    int sentenceLimit = 0;

private:
    explicit Checkpoint(hub::Repository&& repository);

    QString m_pinnedSource;
    bool m_lowerCases = false;
};

} // namespace epilogue
