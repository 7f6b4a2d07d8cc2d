// The deep structured semantic model of Huang et al. (2013): two towers over bags of letter trigrams, one for
// the plot and one for the ending, compared by cosine.
#pragma once

#include "core/ml/device.h"
#include "core/ml/encoded_item.h"
#include "core/ml/training.h"

#include <span>
#include <stop_token>

namespace epilogue::ml {

/// Each text is the numbers of its trigrams, repeats included.
struct TextPair {
    WordIds plot;
    WordIds ending;
};

struct DssmOptions {
    int features = 0;
    int hiddenSize = 300;
    int size = 128;
    int batchSize = 256; ///< The other endings of a batch are each story's wrong ones.
    double learningRate = 0.001;
    double sharpness = 10; ///< The factor of the cosines in the softmax.
    std::uint64_t seed = 1;
};

class Dssm {
public:
    explicit Dssm(const DssmOptions& options, const Compute& compute = {});
    /// Only to score with. Throws std::invalid_argument if a weight is missing or does not fit the options.
    Dssm(const DssmOptions& options, const Weights& weights, Device device);
    ~Dssm();

    /// As LstmTrainer's.
    void trainEpoch(std::span<const TextPair> stories, const LossSink& sink, const std::stop_token& stop);
    void visitState(const StateVisitor& visitor);

    [[nodiscard]] std::vector<float> cosines(std::span<const TextPair> pairs) const;
    [[nodiscard]] Weights weights() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace epilogue::ml
