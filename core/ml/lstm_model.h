// Trains and applies the BiLSTM ending scorers of Cai, Tu and Gimpel (2017).
#pragma once

#include "core/ml/device.h"
#include "core/ml/encoded_item.h"
#include "core/ml/lstm_options.h"
#include "core/ml/training.h"
#include "core/ml/weights.h"

#include <memory>
#include <span>
#include <stop_token>

namespace epilogue::ml {

class StoryNetwork;

struct EndingReading {
    float score = 0;
    /// A weight for each word of each plot sentence; no sentence at all for a model without attention.
    std::vector<std::vector<float>> attention;
    /// For each plot sentence, the weight that a word would get if attention were uniform.
    std::vector<float> uniform;
};

/// One reading for each of an item's endings.
using ItemReading = std::vector<EndingReading>;

/// The name of the word vector table among a model's weights.
inline constexpr const char* vectorsName = "vectors";

/// A model ready to score. Several threads may call its const functions at once.
class LstmModel {
public:
    /// Throws std::invalid_argument if a weight is missing or does not fit the architecture.
    LstmModel(const LstmArchitecture& architecture, const Weights& weights, const Compute& compute = {});
    LstmModel(const LstmArchitecture& architecture, const Array& vectors, std::uint64_t seed,
              const Compute& compute = {});
    LstmModel(LstmModel&&) noexcept;
    LstmModel& operator=(LstmModel&&) noexcept;
    ~LstmModel();

    /// Scores the items as one batch. An item's reading does not depend on the others.
    [[nodiscard]] std::vector<ItemReading> read(std::span<const EncodedItem> items) const;
    /// For each word of the plot, end to end: its share of the first ending's lead over the second, by
    /// integrated gradients.
    [[nodiscard]] std::vector<float> leadShares(const EncodedItem& item, int steps) const;
    [[nodiscard]] Weights weights() const;

private:
    friend class LstmTrainer;
    std::unique_ptr<StoryNetwork> m_network;
};

/// Minimises the hinge loss with Adam. The model must outlive its trainer.
class LstmTrainer {
public:
    LstmTrainer(LstmModel& model, const LstmTraining& options);
    ~LstmTrainer();

    /// One pass over labelled items in a fresh random order, reporting each batch's loss. Returns early
    /// when asked to stop, and after a loss that is not finite, which spoils the weights.
    void trainEpoch(std::span<const EncodedItem> items, const LossSink& sink, const std::stop_token& stop);
    void visitState(const StateVisitor& visitor);
    /// Of the loss on the items as one batch, to compare kernels and devices by. No weight moves.
    [[nodiscard]] Weights gradients(std::span<const EncodedItem> items);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// A table of normally distributed vectors, the same for the same seed.
[[nodiscard]] Array randomVectors(std::int64_t rows, std::int64_t size, double deviation, std::uint64_t seed);

} // namespace epilogue::ml
