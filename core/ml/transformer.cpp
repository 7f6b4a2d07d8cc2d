#include "core/ml/transformer.h"

#include "core/ml/internal/parameters.h"
#include "core/ml/internal/pooling.h"
#include "core/ml/internal/transformer_network.h"

namespace epilogue::ml {
namespace {

TransformerNetwork frozen(const TransformerShape& shape, const WeightSource& source, const Compute& compute) {
    return {shape, movedTo(compute.device, readTransformer(shape, source)), compute, Use::Frozen};
}

} // namespace

struct TransformerEncoder::State {
    [[nodiscard]] at::Tensor embed(std::span<const TokenSequence> texts, Summary summary) const {
        std::vector<at::Tensor> rows{network.wordTable().new_empty({0, network.shape().hiddenSize})};
        for (const auto& [first, count] : runsWithin(
                 tokensInABatch, texts.size(), [&](std::size_t index) { return texts[index].ids.size(); })) {
            const TokenBatch batch(network.shape(), texts.subspan(first, count));
            const at::Tensor states = network.states(batch, {});
            Indices starts(count);
            std::ranges::generate(starts, [&, next = 0]() mutable { return batch.sequences.start(next++); });
            rows.push_back(summary == Summary::Mean ? meanOfLastPart(states, batch, network.compute())
                                                    : rowsOf(states, starts));
        }
        return at::cat(rows);
    }

    TransformerNetwork network;
    Tensors classifier;
};

TransformerEncoder::TransformerEncoder(const TransformerShape& shape, const WeightSource& source,
                                       const Compute& compute, int labels)
    : m_state(new State{.network = frozen(shape, source, compute),
                        .classifier = labels > 0
                                          ? movedTo(compute.device, readClassifier(shape, source, labels))
                                          : Tensors()}) {}

TransformerEncoder::~TransformerEncoder() = default;

Array TransformerEncoder::states(const TokenSequence& text) const {
    return toArray(m_state->network.states(TokenBatch(m_state->network.shape(), std::span(&text, 1)), {}));
}

Array TransformerEncoder::embed(std::span<const TokenSequence> texts, Summary summary) const {
    return toArray(m_state->embed(texts, summary));
}

Array TransformerEncoder::meanInputRows(std::span<const WordIds> spellings) const {
    Sequences words;
    Indices all;
    std::ranges::transform(spellings, std::back_inserter(all), std::bind_front(&Sequences::add, &words));
    return toArray(Pooling(words, all, m_state->network.compute())
                       .mean(rowsOf(m_state->network.wordTable(), words.rows())));
}

Array TransformerEncoder::classify(std::span<const TokenSequence> texts) const {
    const Tensors& head = m_state->classifier;
    const at::Tensor sums = at::linear(m_state->embed(texts, Summary::FirstToken), head.at("hidden.weight"),
                                       head.at("hidden.bias"));
    const at::Tensor hidden =
        m_state->network.shape().family == Family::DistilBert ? sums.relu() : sums.tanh();
    return toArray(at::linear(hidden, head.at("labels.weight"), head.at("labels.bias")).softmax(1));
}

struct LanguageModel::State {
    explicit State(TransformerNetwork loaded)
        : network(std::move(loaded)), toWords(network.wordTable(), {}, network.compute(), Use::Frozen) {}

    [[nodiscard]] at::Tensor logLikelihoods(std::span<const Continuations> stories) const {
        constexpr std::int64_t rowsAtOnce = 128; // Each has a value for every token of the vocabulary.
        const TokenBatch batch(network.shape(), stories);
        Indices predictors;
        Indices targets;
        Indices owners;
        std::int64_t endings = 0;
        std::int64_t row = 0;
        for (const Continuations& story : stories) {
            row += std::ssize(story.context);
            const std::int64_t lastOfContext = row - 1;
            for (const WordIds& ending : story.endings) {
                for (std::size_t token = 0; token < ending.size(); ++token, ++row) {
                    predictors.push_back(token == 0 ? lastOfContext : row - 1);
                    targets.push_back(ending[token]);
                    owners.push_back(endings);
                }
                ++endings;
            }
        }
        const at::Tensor states = rowsOf(network.states(batch, {}), predictors);
        const at::Tensor wanted = toTensor(targets, states.device()).unsqueeze(1);
        const at::Tensor ofEndings = toTensor(owners, states.device());
        at::Tensor sums = states.new_zeros({endings});
        for (std::int64_t first = 0; first < states.size(0); first += rowsAtOnce) {
            const auto part = [first](const at::Tensor& all) {
                return all.slice(0, first, first + rowsAtOnce);
            };
            sums.index_add_(0, part(ofEndings),
                            toWords(part(states)).log_softmax(1).gather(1, part(wanted)).squeeze(1));
        }
        return sums;
    }

    TransformerNetwork network;
    Dense toWords;
};

LanguageModel::LanguageModel(const TransformerShape& shape, const WeightSource& source,
                             const Compute& compute)
    : m_state(std::make_unique<State>(frozen(shape, source, compute))) {}

LanguageModel::~LanguageModel() = default;

std::vector<float> LanguageModel::logLikelihoods(std::span<const Continuations> stories) const {
    const auto tokensOf = [&](std::size_t index) {
        std::size_t tokens = stories[index].context.size();
        std::ranges::for_each(stories[index].endings,
                              [&](const WordIds& ending) { tokens += ending.size(); });
        return tokens;
    };
    std::vector<float> all;
    for (const auto& [first, count] : runsWithin(tokensInABatch, stories.size(), tokensOf)) {
        std::ranges::copy(toArray(m_state->logLikelihoods(stories.subspan(first, count))).values,
                          std::back_inserter(all));
    }
    return all;
}

Array LanguageModel::attention(const TokenSequence& text) const {
    return m_state->network.attentionOf(text);
}

} // namespace epilogue::ml
