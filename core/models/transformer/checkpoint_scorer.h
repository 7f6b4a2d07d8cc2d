// What the models that rest on a checkpoint share: their options, and attention merged into words.
#pragma once

#include "core/pretrained/checkpoint.h"
#include "core/runs/model_entry.h"

namespace epilogue {

struct CheckpointOptions {
    QString source;
    int maxTokens = 256;

    /// The form offers the default source, and then the `others`.
    void describeSource(OptionBinder& bind, const QStringList& others);
    void describeMaxTokens(OptionBinder& bind);
    [[nodiscard]] DownloadNeed need() const;
};

/// Says how many items are too long to be read whole, if any is.
[[nodiscard]] QStringList notesOnLength(const Checkpoint& checkpoint, const CheckpointOptions& options,
                                        std::span<const Item> items, bool withPlots);

/// To store with a run, so that openCheckpoint() can tell if a folder's weights have since been replaced.
[[nodiscard]] Artifacts fingerprintOf(const Checkpoint& checkpoint);
[[nodiscard]] std::shared_ptr<const Checkpoint> openCheckpoint(const CheckpointOptions& options,
                                                               const Artifacts& artifacts);

/// Each piece's weight goes to the words that it covers. The pieces are those of the sentences joined by
/// spaces.
[[nodiscard]] std::vector<SentenceAttention>
spreadOverWords(const QStringList& plot, std::span<const Piece> pieces, std::span<const double> weights);
/// The same, with the words' weights made to sum to 1. The model read the first `read` characters.
[[nodiscard]] std::vector<SentenceAttention>
mergeIntoWords(const QStringList& plot, std::span<const Piece> pieces, std::span<const double> weights,
               qsizetype read = std::numeric_limits<qsizetype>::max());

/// The two texts that a model reads. Where an ending stands within its plot, the rest of the plot follows it.
[[nodiscard]] EncodedPair encodeWithPlot(const TextEncoder& text, const Item& item, const QString& ending,
                                         int limit);

class CheckpointScorer : public Scorer {
public:
    CheckpointScorer(std::shared_ptr<const Checkpoint> checkpoint, const CheckpointOptions& options,
                     bool readsPlot);

    [[nodiscard]] std::size_t batchSize() const override;
    [[nodiscard]] AttentionLayout attentionLayout() const override;
    [[nodiscard]] std::vector<ScoredEndings> readWithAttention(std::span<const Item> items,
                                                               AttentionFocus focus) const override;

    [[nodiscard]] const Checkpoint& checkpoint() const { return *m_checkpoint; }
    [[nodiscard]] int maxTokens() const { return m_maxTokens; }
    [[nodiscard]] bool readsPlot() const { return m_readsPlot; }

protected:
    /// Layers x heads x tokens.
    [[nodiscard]] virtual ml::Array attention(const ml::TokenSequence& text) const = 0;

private:
    std::shared_ptr<const Checkpoint> m_checkpoint;
    int m_maxTokens;
    bool m_readsPlot;
};

} // namespace epilogue
