// A pretrained transformer fine-tuned to score endings: the mean state of an ending's tokens goes through
// one linear layer, and a softmax over the item's endings is trained.
#pragma once

#include "core/ml/device.h"
#include "core/ml/training.h"
#include "core/ml/transformer_shape.h"

#include <span>
#include <stop_token>

namespace epilogue::ml {

struct ChoiceItem {
    std::vector<TokenSequence> endings;
    int answer = 0;
};

struct FineTuning {
    double learningRate = 2e-5; ///< At its peak. It rises through the warm-up, then falls to 0 in a line.
    double warmUp = 0.1;        ///< As a share of all steps.
    double weightDecay = 0.01;  ///< AdamW's, on matrices.
    double dropout = 0.1;
    int batchSize = 16;
    int epochs = 3;
    std::uint64_t seed = 1;
    std::size_t tokensAtOnce =
        2880; ///< A larger batch goes through in parts, so that its memory stays bounded.
};

/// Constructors throw std::invalid_argument if a weight is missing or does not fit the shape.
class ChoiceModel {
public:
    /// Ready to be trained.
    ChoiceModel(const TransformerShape& shape, const WeightSource& pretrained, std::uint64_t seed,
                const Compute& compute = {});
    /// Ready to score, given what changes() gave.
    ChoiceModel(const TransformerShape& shape, const WeightSource& pretrained, const WeightSource& changes,
                Device device = {});
    ~ChoiceModel();

    /// Always in fp32.
    [[nodiscard]] std::vector<float> score(std::span<const TokenSequence> texts) const;
    /// Layers x heads x tokens: where the second text's tokens look, on average.
    [[nodiscard]] Array attention(const TokenSequence& text) const;
    /// For each token of a pair's first text, without the special ones: its share of the `first` pair's lead
    /// over the `second`, by integrated gradients. If one first text has lost more of its beginning, the two
    /// are aligned at their ends. `beforeWork` is called before each second or so of work, and may throw to
    /// stop it.
    [[nodiscard]] std::vector<float> leadShares(const TokenSequence& first, const TokenSequence& second,
                                                int steps,
                                                const std::function<void(double done)>& beforeWork) const;
    /// Each trained weight minus its pretrained value. The embedding tables are not trained.
    [[nodiscard]] Weights changes(const WeightSource& pretrained) const;

private:
    friend class ChoiceTrainer;
    struct State;
    std::unique_ptr<State> m_state;
};

/// The model must outlive its trainer.
class ChoiceTrainer {
public:
    ChoiceTrainer(ChoiceModel& model, const FineTuning& options);
    ~ChoiceTrainer();

    /// As LstmTrainer::trainEpoch(). Every epoch must be given the same number of items.
    void trainEpoch(std::span<const ChoiceItem> items, const LossSink& sink, const std::stop_token& stop);
    void visitState(const StateVisitor& visitor);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// The share of the peak learning rate at a step, which counts from 0.
[[nodiscard]] double scheduledRate(std::int64_t step, std::int64_t steps, double warmUp);

} // namespace epilogue::ml
