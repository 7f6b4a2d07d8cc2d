// Skip-thought vectors (Kiros et al. 2015): applying an encoder, and training one.
#pragma once

#include "core/ml/device.h"
#include "core/ml/encoded_item.h"
#include "core/ml/training.h"
#include "core/ml/weights.h"

#include <span>
#include <stop_token>

namespace epilogue::ml {

class SkipThoughtEncoder {
public:
    /// The weights are forward.input, forward.recurrent and forward.bias, each stacked as reset gate, update
    /// gate, candidate, and for a bidirectional one the same under backward. Throws std::invalid_argument.
    explicit SkipThoughtEncoder(const Weights& weights, const Compute& compute = {});
    ~SkipThoughtEncoder();

    /// A row of unit length for each sentence. Sentences are not empty, and name rows of `table`.
    [[nodiscard]] Array encode(const Array& table, std::span<const WordIds> sentences) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

struct SkipThoughtOptions {
    int vocabulary = 0;
    int wordSize = 620;
    int size = 2400;
    int storiesInABatch = 24;
    std::uint64_t seed = 1;
};

/// Teaches an encoder to let two decoders write the sentences before and after the one that it has read.
class SkipThoughtTrainer {
public:
    using Story = std::vector<WordIds>;

    SkipThoughtTrainer(const SkipThoughtOptions& options, const Compute& compute = {});
    ~SkipThoughtTrainer();

    /// As LstmTrainer::trainEpoch(). Every story has at least two sentences.
    void trainEpoch(std::span<const Story> stories, const LossSink& sink, const std::stop_token& stop);
    /// The encoder's, and its word table as "words".
    [[nodiscard]] Weights weights() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace epilogue::ml
