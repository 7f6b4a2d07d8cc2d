#include "core/ml/internal/story_network.h"

#include "core/ml/internal/linear.h"
#include "core/ml/internal/pooling.h"

namespace epilogue::ml {
namespace {

WordIds joined(const std::vector<WordIds>& sentences) {
    WordIds words;
    for (const WordIds& sentence : sentences) {
        if (!words.empty()) {
            words.push_back(sentenceBoundary);
        }
        words.insert(words.end(), sentence.begin(), sentence.end());
    }
    return words;
}

/// Cuts the weights of one candidate's contexts, which start at `next`, back into plot sentences.
void splitAttention(const EncodedItem& item, bool hierarchical, std::int64_t total, const float* next,
                    EndingReading& reading) {
    for (const WordIds& sentence : item.plot) {
        const auto length = std::ssize(sentence);
        reading.attention.emplace_back(next, next + length);
        reading.uniform.push_back(1.0F / static_cast<float>(hierarchical ? length : total));
        next += hierarchical ? length : length + 1;
    }
}

} // namespace

/// The word sequences of a batch. A candidate is one ending of one item. Its contexts are the sequences
/// that are pooled with that ending as the query: the plot's sentences, the joined plot or the joined story.
struct StoryNetwork::Layout {
    Layout(Batch batch, const LstmArchitecture& architecture) {
        const bool flatStory =
            architecture.representation == Representation::Story && !architecture.hierarchical();
        for (const EncodedItem* item : batch) {
            // The plot's word states do not depend on the ending, so its endings share them.
            Indices shared;
            if (architecture.hierarchical()) {
                for (const WordIds& sentence : item->plot) {
                    shared.push_back(words.add(sentence));
                }
            } else if (architecture.readsPlot() && !flatStory && !item->plot.empty()) {
                shared.push_back(words.add(joined(item->plot)));
            }
            for (const WordIds& ending : item->endings) {
                if (flatStory) {
                    std::vector<WordIds> story = item->plot;
                    story.push_back(ending);
                    shared = {words.add(joined(story))};
                }
                addCandidate(ending, shared);
            }
        }
    }

    void addCandidate(const WordIds& ending, const Indices& sequences) {
        Indices& own = contextsOf.emplace_back();
        for (const std::int64_t sequence : sequences) {
            own.push_back(std::ssize(contexts));
            contexts.push_back(sequence);
            contextOwners.push_back(std::ssize(endings));
        }
        endings.push_back(words.add(ending));
    }

    Sequences words;
    Indices endings;                 ///< For each candidate, its ending's sequence.
    Indices contexts;                ///< For each context, its sequence.
    Indices contextOwners;           ///< For each context, its candidate.
    std::vector<Indices> contextsOf; ///< For each candidate, its contexts.
};

StoryNetwork::StoryNetwork(const LstmArchitecture& architecture, Parameters parameters,
                           const Compute& compute)
    : m_architecture(architecture), m_compute(compute), m_parameters(std::move(parameters)),
      m_vectors(m_parameters.givenMatrix(vectorsName)),
      m_words(m_parameters, "words", m_vectors.size(1), architecture.hiddenSize) {
    const std::int64_t hidden = architecture.hiddenSize;
    const std::int64_t width = architecture.scorerSize;
    const std::int64_t encodings = architecture.representation == Representation::PlotAndEnding ? 2 : 1;
    const std::int64_t input = hidden * (encodings + (architecture.interacts() ? 1 : 0));
    if (architecture.hierarchical()) {
        m_sentences.emplace(m_parameters, "sentences", hidden, hidden);
    }
    if (architecture.attends()) {
        m_bilinear = m_parameters.declare("attention", {hidden, hidden}, hidden);
    }
    m_hiddenWeight = m_parameters.declare("scorer.hidden.weight", {width, input}, input);
    m_hiddenBias = m_parameters.declare("scorer.hidden.bias", {width}, input);
    // No output bias: it cancels in the hinge loss, so it could never be learned.
    m_outputWeight = m_parameters.declare("scorer.output.weight", {width}, width);
}

bool StoryNetwork::isScorerMatrix(const std::string& name) {
    return name.starts_with("scorer.") && name.ends_with(".weight");
}

StoryNetwork::Output StoryNetwork::forward(const Layout& layout, const at::Tensor& vectors,
                                           const Dropout& dropout, const Compute& compute) const {
    // Dropout makes each occurrence of a word a different input.
    const BiLstm::States directions =
        dropout.rate > 0
            ? m_words.run(dropout(rowsOf(vectors, layout.words.rows())), layout.words.renumbered(), compute)
            : m_words.run(vectors, layout.words, compute);
    const at::Tensor states = directions.forward + directions.backward;
    const at::Tensor endings = Pooling(layout.words, layout.endings, compute).mean(states);

    const Pooling pooling(layout.words, layout.contexts, compute);
    const Pooling::Attended contexts =
        m_architecture.attends() ? pooling.attend(states, rowsOf(linear(endings, m_bilinear.t(), {}, compute),
                                                                 layout.contextOwners))
                                 : Pooling::Attended{.vectors = pooling.mean(states), .weights = {}};

    return {.scores = scoresFor(represent(layout, contexts.vectors, endings, compute), compute),
            .attention = contexts.weights};
}

at::Tensor StoryNetwork::scoresFor(const at::Tensor& representation, const Compute& compute) const {
    const auto feedForward = [&](const at::Tensor& inputs) {
        return linear(inputs, m_hiddenWeight, m_hiddenBias, compute).tanh().mv(m_outputWeight);
    };
    if (!m_architecture.interacts()) {
        return feedForward(representation);
    }
    // A cosine alone could hardly span the hinge loss's margin.
    constexpr double cosineWeight = 5;
    const std::vector<at::Tensor> halves = representation.chunk(2, 1);
    return feedForward(at::cat({representation, halves[0] * halves[1]}, 1)) +
           (cosineWeight * at::cosine_similarity(halves[0], halves[1]));
}

// The four definitions of D in section 3.2.
at::Tensor StoryNetwork::represent(const Layout& layout, const at::Tensor& contexts,
                                   const at::Tensor& endings, const Compute& compute) const {
    if (!m_architecture.readsPlot()) {
        return endings;
    }
    const bool wholeStory = m_architecture.representation == Representation::Story;
    if (!m_sentences) {
        // A candidate has one context here, or none for an empty plot, which is then represented by zeros.
        const at::Tensor plots =
            at::zeros_like(endings).index_add(0, toTensor(layout.contextOwners, device()), contexts);
        return wholeStory ? plots : at::cat({plots, endings}, 1);
    }

    Sequences sentences;
    Indices slots; // Where each sequence's encoding goes, in D viewed as rows of the hidden size.
    const std::int64_t candidates = endings.size(0);
    const std::int64_t slotsEach = wholeStory ? 1 : 2;
    for (std::int64_t candidate = 0; candidate < candidates; ++candidate) {
        Indices rows = layout.contextsOf[candidate];
        if (!wholeStory && !rows.empty()) {
            sentences.add(std::exchange(rows, {}));
            slots.push_back(candidate * slotsEach);
        }
        rows.push_back(contexts.size(0) + candidate);
        sentences.add(rows);
        slots.push_back(((candidate + 1) * slotsEach) - 1);
    }
    const at::Tensor encoded = m_sentences->finalStates(at::cat({contexts, endings}), sentences, compute);
    return at::zeros({candidates * slotsEach, encoded.size(1)}, encoded.options())
        .index_add(0, toTensor(slots, device()), encoded)
        .view({candidates, -1});
}

at::Tensor StoryNetwork::score(Batch batch, const Dropout& dropout) const {
    return forward(Layout(batch, m_architecture), m_vectors, dropout, m_compute).scores;
}

// The items are renumbered over a table of their own, in which each step has a row for each word of the plot.
at::Tensor StoryNetwork::scaledLeads(const EncodedItem& item, const at::Tensor& factors) const {
    Indices unscaled{unknownWord, sentenceBoundary};
    EncodedItem renumbered = item;
    for (WordIds& ending : renumbered.endings) {
        for (std::int64_t& word : ending) {
            unscaled.push_back(word);
            word = std::ssize(unscaled) - 1;
        }
    }
    std::vector<EncodedItem> steps(factors.size(0), renumbered);
    std::vector<const EncodedItem*> batch;
    Indices scaled;
    for (EncodedItem& step : steps) {
        batch.push_back(&step);
        for (WordIds& sentence : step.plot) {
            for (std::int64_t& word : sentence) {
                scaled.push_back(word);
                word = std::ssize(unscaled) + std::ssize(scaled) - 1;
            }
        }
    }
    const at::Tensor vectors =
        at::cat({rowsOf(m_vectors, unscaled), rowsOf(m_vectors, scaled) * factors.view({-1, 1})});
    const at::Tensor sums = forward(Layout(batch, m_architecture), vectors, {}, forScoring())
                                .scores.view({std::ssize(steps), -1})
                                .sum(0);
    return sums[0] - sums[1];
}

std::vector<ItemReading> StoryNetwork::read(Batch batch) const {
    const Layout layout(batch, m_architecture);
    const Output output = forward(layout, m_vectors, {}, forScoring());
    const std::vector<float> scores = toArray(output.scores).values;
    const std::vector<float> weights =
        m_architecture.attends() ? toArray(output.attention).values : std::vector<float>();

    std::vector<ItemReading> readings;
    std::size_t candidate = 0;
    std::int64_t offset = 0;
    for (const EncodedItem* item : batch) {
        for (EndingReading& reading : readings.emplace_back(item->endings.size())) {
            reading.score = scores[candidate];
            if (m_architecture.attends()) {
                std::int64_t total = 0;
                for (const std::int64_t context : layout.contextsOf[candidate]) {
                    total += layout.words.length(layout.contexts[context]);
                }
                splitAttention(*item, m_architecture.hierarchical(), total, weights.data() + offset, reading);
                offset += total;
            }
            ++candidate;
        }
    }
    return readings;
}

} // namespace epilogue::ml
