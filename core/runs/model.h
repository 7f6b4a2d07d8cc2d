// What a model must provide to be trained, stored and asked about items.
#pragma once

#include "core/base/progress.h"
#include "core/data/item.h"
#include "core/features/weighted_feature.h"
#include "core/ml/device.h"
#include "core/ml/training.h"
#include "core/project/artifacts.h"
#include "core/project/run.h"
#include "core/stats/accuracy.h"
#include "core/text/tokenizer.h"

#include <memory>

namespace epilogue {

struct WeightedToken {
    Token token;
    double weight = 0;
};

struct SentenceAttention {
    std::vector<WeightedToken> tokens;
    double uniform = 0; ///< The weight that each token would have if none stood out.
};

struct ScoredEnding {
    double score = 0;
    /// One for each plot sentence, or none at all for a model without attention.
    std::vector<SentenceAttention> attention;
};

/// One for each of an item's endings.
using ScoredEndings = std::vector<ScoredEnding>;

/// Splits one flat list of scores into a list for each item.  Equal endings get exactly equal scores.
[[nodiscard]] std::vector<ScoredEndings> readingsOf(std::span<const Item> items,
                                                    std::span<const float> scores);

/// How many attention maps a transformer has. Both counts are 0 for any other model.
struct AttentionLayout {
    int layers = 0;
    int heads = 0;
};

/// Counts from 0. What is absent is averaged over.
struct AttentionFocus {
    std::optional<int> layer;
    std::optional<int> head;
};

/// The points on the path of integrated gradients.
inline constexpr int gradientSteps = 8;

class Scorer {
public:
    Scorer() = default;
    virtual ~Scorer() = default;
    Q_DISABLE_COPY_MOVE(Scorer)

    /// One batch. A sentence or an ending may be empty.
    [[nodiscard]] virtual std::vector<ScoredEndings> read(std::span<const Item> items) const = 0;
    /// For a model that may wait for a server within one batch.
    [[nodiscard]] virtual std::vector<ScoredEndings>
    readUnlessStopped(std::span<const Item> items, const std::stop_token& /*stop*/) const {
        return read(items);
    }
    /// Called once it is loaded. A model that asks a server keeps the answers with the run's own dataset.
    virtual void attach(Project& /*project*/, DatasetId /*own*/) {}
    /// For a model that leaves attention out of read() because it costs extra.
    [[nodiscard]] virtual std::vector<ScoredEndings> readWithAttention(std::span<const Item> items,
                                                                       AttentionFocus /*focus*/) const {
        return read(items);
    }
    /// For each token of each plot sentence, its share of the first ending's lead over the second, by
    /// integrated gradients. Empty for a model without gradients.
    [[nodiscard]] virtual std::vector<SentenceAttention> leadShares(const Item& /*item*/,
                                                                    const Monitor& /*monitor*/) const {
        return {};
    }
    [[nodiscard]] virtual AttentionLayout attentionLayout() const { return {}; }
    /// As many items as it reads in about a second at most, so that a stop is heard.
    [[nodiscard]] virtual std::size_t batchSize() const { return 64; }
    /// A linear model's features, the heaviest first.
    [[nodiscard]] virtual std::vector<WeightedFeature> features() const { return {}; }
};

/// One fold's model while it is trained.
class Learner {
public:
    /// `fraction` is how much of the epoch is done.
    using StepSink = std::function<void(double fraction, double loss)>;

    Learner() = default;
    virtual ~Learner() = default;
    Q_DISABLE_COPY_MOVE(Learner)

    /// Returns early when asked to stop, and after reporting a loss that is not finite.
    virtual void trainEpoch(const StepSink& sink, const std::stop_token& stop) = 0;
    /// A learner of more than one epoch needs it, to be resumed.
    virtual void visitState(const ml::StateVisitor& /*visitor*/) {}
    [[nodiscard]] virtual const Scorer& scorer() const = 0;
    [[nodiscard]] virtual Artifacts snapshot() const = 0;
};

/// Gives each loss of an epoch in batches the share of the epoch that is done.
[[nodiscard]] inline std::function<void(double loss)> countingSteps(const Learner::StepSink& sink,
                                                                    std::size_t items, int batchSize) {
    return [sink, steps = (items + batchSize - 1) / batchSize, step = 0](double loss) mutable {
        sink(fractionOf(++step, steps), loss);
    };
}

/// The work that a run's folds share.
struct PreparedModel {
    /// Must learn everything that depends on the data, the vocabulary included, from the items it is given.
    /// A fixed model has none.
    std::function<std::unique_ptr<Learner>(std::span<const Item> training, std::uint64_t seed)> makeLearner;
    Artifacts shared;
    QStringList notes;
};

struct RunData {
    std::span<const Item> scored; ///< All that the run will score: to look words up in, never to learn from.
    std::span<const Item> corpus;
    ml::Compute compute;
    std::uint32_t seed = 1;
    Project* project = nullptr; ///< For what it holds besides items, such as the corpus's sentence vectors.
    DatasetId corpusId{};
    DatasetId ownId{};
};

} // namespace epilogue
