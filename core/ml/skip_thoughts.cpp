#include "core/ml/skip_thoughts.h"

#include "core/ml/internal/adam.h"
#include "core/ml/internal/epoch.h"
#include "core/ml/internal/gru.h"

namespace epilogue::ml {
namespace {

struct Decoder {
    Decoder(Parameters& parameters, const std::string& name, const SkipThoughtOptions& options,
            const Compute& compute)
        : gru(parameters, name, options.wordSize, options.size, compute, Use::Trained),
          condition(
              parameters.declare(name + ".condition", {3L * options.size, options.size}, options.size)) {}

    Gru gru;
    at::Tensor condition;
};

/// The sentences that one decoder is to write.
struct Task {
    void add(const WordIds& sentence, std::int64_t thought) {
        WordIds shifted{sentenceBoundary};
        shifted.insert(shifted.end(), sentence.begin(), sentence.end() - 1);
        inputs.add(shifted);
        targets.insert(targets.end(), sentence.begin(), sentence.end());
        thoughts.resize(targets.size(), thought);
    }

    Sequences inputs;
    Indices targets;
    Indices thoughts; ///< For each word, the sentence that it is written from.
};

} // namespace

struct SkipThoughtEncoder::State {
    at::Device device;
    std::int64_t wordSize = 0;
    std::vector<Gru> directions;
};

SkipThoughtEncoder::SkipThoughtEncoder(const Weights& weights, const Compute& compute)
    : m_state(new State{.device = torchDevice(compute.device)}) {
    Parameters parameters(weights, m_state->device);
    const at::Tensor input = parameters.givenMatrix("forward.input");
    m_state->wordSize = input.size(1);
    for (const std::string name : {"forward", "backward"}) {
        if (weights.contains(name + ".input")) {
            m_state->directions.emplace_back(parameters, name, input.size(1), input.size(0) / 3, compute,
                                             Use::Frozen);
        }
    }
}

SkipThoughtEncoder::~SkipThoughtEncoder() = default;

Array SkipThoughtEncoder::encode(const Array& table, std::span<const WordIds> sentences) const {
    constexpr double leastLength = 1e-12;
    const at::Tensor words =
        sendTo(m_state->device, toTensor("the word table", table, {table.shape.at(0), m_state->wordSize}));
    Sequences sequences;
    std::ranges::for_each(sentences, std::bind_front(&Sequences::add, &sequences));
    std::vector<at::Tensor> parts;
    for (const Gru& direction : m_state->directions) {
        parts.push_back(direction.summarise(words, sequences, !parts.empty()));
    }
    const at::Tensor vectors = at::cat(parts, 1);
    return toArray(vectors / vectors.norm(2, 1, true).clamp_min(leastLength));
}

struct SkipThoughtTrainer::State {
    State(const SkipThoughtOptions& chosen, const Compute& where)
        : options(chosen), compute(where),
          parameters({}, torchDevice(compute.device), generatorFor(options.seed, Draws::Initialisation)),
          words(parameters.declare("words", {options.vocabulary, options.wordSize},
                                   100)), // Within ±0.1, as in the paper.
          encoder(parameters, "forward", options.wordSize, options.size, compute, Use::Trained),
          before(parameters, "before", options, compute), after(parameters, "after", options, compute),
          outputWeight(parameters.declare("output.weight", {options.vocabulary, options.size}, options.size)),
          outputBias(parameters.declare("output.bias", {options.vocabulary}, options.size)) {
        for (const auto& [name, tensor] : parameters.all()) {
            optimiser.add(tensor, false);
        }
    }

    [[nodiscard]] at::Tensor lossOf(const Decoder& decoder, const Task& task,
                                    const at::Tensor& thoughts) const {
        const Schedule schedule(task.inputs);
        const at::Tensor states =
            decoder.gru.run(rowsOf(words, task.inputs.rows()), schedule.forward, schedule.stepSizes,
                            rowsOf(linear(thoughts, decoder.condition, {}, compute), task.thoughts));
        return at::cross_entropy_loss(linear(states, outputWeight, outputBias, compute),
                                      toTensor(task.targets, states.device()));
    }

    at::Tensor step(std::span<const Story> stories, const Indices& batch) {
        Sequences sentences;
        Task backwards;
        Task onwards;
        for (const std::int64_t index : batch) {
            const Story& story = stories[index];
            for (std::size_t place = 0; place < story.size(); ++place) {
                const std::int64_t thought = sentences.add(story[place]);
                if (place > 0) {
                    backwards.add(story[place - 1], thought);
                    onwards.add(story[place], thought - 1);
                }
            }
        }
        const at::Tensor thoughts = encoder.summarise(words, sentences, false);
        at::Tensor loss = (lossOf(before, backwards, thoughts) + lossOf(after, onwards, thoughts)) / 2;
        loss.backward();
        optimiser.step(0.002);
        return loss;
    }

    SkipThoughtOptions options;
    Compute compute;
    Parameters parameters;
    at::Tensor words;
    Gru encoder;
    Decoder before;
    Decoder after;
    at::Tensor outputWeight;
    at::Tensor outputBias;
    Adam optimiser{{.largestNorm = 10}};
    at::Generator generator = generatorFor(options.seed, Draws::Training);
};

SkipThoughtTrainer::SkipThoughtTrainer(const SkipThoughtOptions& options, const Compute& compute)
    : m_state(std::make_unique<State>(options, compute)) {}

SkipThoughtTrainer::~SkipThoughtTrainer() = default;

void SkipThoughtTrainer::trainEpoch(std::span<const Story> stories, const LossSink& sink,
                                    const std::stop_token& stop) {
    runEpoch(
        shuffledBatches(std::ssize(stories), m_state->options.storiesInABatch, m_state->generator),
        [&](const Indices& batch) { return m_state->step(stories, batch); }, sink, stop);
}

Weights SkipThoughtTrainer::weights() const {
    Weights weights = m_state->parameters.toWeights();
    std::erase_if(weights, [](const auto& entry) {
        return entry.first != "words" && !entry.first.starts_with("forward.");
    });
    return weights;
}

} // namespace epilogue::ml
