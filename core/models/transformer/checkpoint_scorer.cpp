#include "core/models/transformer/checkpoint_scorer.h"

#include "core/data/item_form.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView checkpointKey("checkpoint");
constexpr QLatin1StringView fingerprintFile("checkpoint.txt");

/// For each of the `count` tokens after the opening one, summed over the layers and heads in focus.
std::vector<double> weightsIn(const ml::Array& attention, AttentionFocus focus, std::size_t count) {
    std::vector<double> weights(count);
    for (int layer = 0; layer < attention.shape[0]; ++layer) {
        for (int head = 0; head < attention.shape[1]; ++head) {
            if (focus.layer.value_or(layer) == layer && focus.head.value_or(head) == head) {
                const auto row =
                    attention.values.begin() + (((layer * attention.shape[1]) + head) * attention.shape[2]);
                std::ranges::transform(weights, std::span(row + 1, weights.size()), weights.begin(),
                                       std::plus());
            }
        }
    }
    return weights;
}

} // namespace

void CheckpointOptions::describeSource(OptionBinder& bind, const QStringList& others) {
    OptionSpec option{.key = checkpointKey,
                      .label = Tr::tr("Checkpoint"),
                      .help = Tr::tr("The pretrained model. The run records its commit."),
                      .kind = OptionKind::ChoiceOrFolder};
    for (const QString& name : QStringList(source) + others) {
        option.choices.push_back({.key = name, .label = name.section(u'/', -1)});
    }
    bind(source, option);
}

void CheckpointOptions::describeMaxTokens(OptionBinder& bind) {
    bind(maxTokens, advancedNumber(u"max_tokens"_s, Tr::tr("Most tokens"),
                                   Tr::tr("The most tokens of a plot and an ending together that are read. A "
                                          "longer plot loses its beginning."),
                                   8, 8192));
}

DownloadNeed CheckpointOptions::need() const {
    return {.option = checkpointKey, .pretrained = {.source = source}};
}

QStringList notesOnLength(const Checkpoint& checkpoint, const CheckpointOptions& options,
                          std::span<const Item> items, bool withPlots) {
    const int limit = std::min(options.maxTokens, checkpoint.shape.longestInput());
    const auto cut = std::ranges::count_if(items, [&](const Item& item) {
        return std::ranges::any_of(item.endings, [&](const QString& ending) {
            const ml::TokenSequence tokens = withPlots
                                                 ? encodeWithPlot(checkpoint.text, item, ending, limit).tokens
                                                 : checkpoint.text.single(ending, limit);
            return std::ssize(tokens.ids) >= limit;
        });
    });
    return cut == 0
               ? QStringList()
               : QStringList{Tr::tr("%n item(s) reach the limit of %1 tokens. What is over it is not read.",
                                    nullptr, static_cast<int>(cut))
                                 .arg(limit)};
}

Artifacts fingerprintOf(const Checkpoint& checkpoint) {
    return {{fingerprintFile, checkpoint.weights.fingerprint().toLatin1()}};
}

std::shared_ptr<const Checkpoint> openCheckpoint(const CheckpointOptions& options,
                                                 const Artifacts& artifacts) {
    auto checkpoint = std::make_shared<const Checkpoint>(options.source);
    if (fingerprintOf(*checkpoint).first() != artifacts[fingerprintFile]) {
        throw Error(Tr::tr("The weights of %1 are no longer those that this run started from.")
                        .arg(checkpoint->name));
    }
    return checkpoint;
}

EncodedPair encodeWithPlot(const TextEncoder& text, const Item& item, const QString& ending, int limit) {
    const auto [before, after] = surroundingsOf(item);
    return text.pair(before, ending + after, limit);
}

std::vector<SentenceAttention> spreadOverWords(const QStringList& plot, std::span<const Piece> pieces,
                                               std::span<const double> weights) {
    const QString text = plot.join(u' ');
    std::vector<Piece> trimmed(pieces.begin(), pieces.end());
    for (Piece& piece : trimmed) { // A word's leading space is no part of it.
        piece.start += piece.end - piece.start > 1 && text[piece.start] == u' ' ? 1 : 0;
    }
    std::vector<SentenceAttention> sentences;
    int offset = 0;
    for (const QString& sentence : plot) {
        SentenceAttention& merged = sentences.emplace_back();
        for (const Token& word : tokenize(sentence)) {
            const int start = offset + word.start;
            const int end = start + word.length;
            double weight = 0;
            for (auto piece = std::ranges::upper_bound(trimmed, start, {}, &Piece::end);
                 piece != trimmed.end() && piece->start < end; ++piece) {
                weight += weights[piece - trimmed.begin()] *
                          fractionOf(std::min(end, piece->end) - std::max(start, piece->start),
                                     piece->end - piece->start);
            }
            merged.tokens.push_back({.token = word, .weight = weight});
        }
        offset += static_cast<int>(sentence.size()) + 1;
    }
    return sentences;
}

std::vector<SentenceAttention> mergeIntoWords(const QStringList& plot, std::span<const Piece> pieces,
                                              std::span<const double> weights, qsizetype read) {
    std::vector<SentenceAttention> sentences = spreadOverWords(plot, pieces, weights);
    double total = 0;
    int words = 0;
    qsizetype offset = 0;
    for (qsizetype sentence = 0; sentence < plot.size(); ++sentence) {
        for (const auto& [token, weight] : sentences[sentence].tokens) {
            total += weight;
            words += offset + token.start < read ? 1 : 0;
        }
        offset += plot[sentence].size() + 1;
    }
    for (SentenceAttention& sentence : sentences) {
        sentence.uniform = fractionOf(1, words);
        std::ranges::for_each(sentence.tokens,
                              [&](WeightedToken& word) { word.weight = fractionOf(word.weight, total); });
    }
    return sentences;
}

CheckpointScorer::CheckpointScorer(std::shared_ptr<const Checkpoint> checkpoint,
                                   const CheckpointOptions& options, bool readsPlot)
    : m_checkpoint(std::move(checkpoint)), m_maxTokens(std::max(options.maxTokens, 8)),
      m_readsPlot(readsPlot) {}

std::size_t CheckpointScorer::batchSize() const {
    return m_readsPlot ? 12 : 48;
}

AttentionLayout CheckpointScorer::attentionLayout() const {
    return m_readsPlot
               ? AttentionLayout{.layers = checkpoint().shape.layers, .heads = checkpoint().shape.heads}
               : AttentionLayout();
}

std::vector<ScoredEndings> CheckpointScorer::readWithAttention(std::span<const Item> items,
                                                               AttentionFocus focus) const {
    std::vector<ScoredEndings> readings = read(items);
    for (std::size_t index = 0; m_readsPlot && index < items.size(); ++index) {
        const Item& item = items[index];
        const QString plot = surroundingsOf(item).before;
        for (int ending = 0; ending < item.endings.size(); ++ending) {
            const auto [tokens, pieces] =
                encodeWithPlot(checkpoint().text, item, item.endings[ending], m_maxTokens);
            readings[index][ending].attention = mergeIntoWords(
                item.plot, pieces, weightsIn(attention(tokens), focus, pieces.size()), plot.size());
        }
    }
    return readings;
}

} // namespace epilogue
