// Scores an ending from frozen sentence vectors, having learned from whole stories alone. As Mernagh (2017,
// section 4.3) proposes, the wrong endings are sentences of the story's own plot, and other stories' endings.
#pragma once

#include "core/ml/device.h"
#include "core/ml/training.h"

#include <span>
#include <stop_token>

namespace epilogue::ml {

/// Rows of a table of sentence vectors: a plot's, and one ending's.
struct StoryRows {
    std::int64_t first = 0;
    std::int64_t sentences = 0;
    std::int64_t ending = 0;
};

struct RankerOptions {
    int vectorSize = 0;
    int hiddenSize = 512;
    int ownNegatives = 1;
    int otherNegatives = 4;
    int batchSize = 128;
    double learningRate = 0.001;
    double dropout = 0.2;
    std::uint64_t seed = 1;
};

class EndingRanker {
public:
    explicit EndingRanker(const RankerOptions& options, const Compute& compute = {});
    /// Only to score with. Throws std::invalid_argument if a weight is missing or does not fit the options.
    EndingRanker(const RankerOptions& options, const Weights& weights, Device device);
    ~EndingRanker();

    /// As LstmTrainer's. The vectors have unit length, and every story has a plot.
    void trainEpoch(const Array& vectors, std::span<const StoryRows> stories, const LossSink& sink,
                    const std::stop_token& stop);
    void visitState(const StateVisitor& visitor);

    [[nodiscard]] std::vector<float> score(const Array& vectors, std::span<const StoryRows> stories) const;
    [[nodiscard]] Weights weights() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace epilogue::ml
