// Deep embedded clustering (Xie et al. 2016), as section 3.4 of Mernagh (2017) applies it to stories.
#pragma once

#include "core/ml/device.h"
#include "core/ml/weights.h"

#include <functional>
#include <optional>
#include <span>

namespace epilogue::ml {

/// A matrix that need not fit in memory.
struct RowSource {
    int count = 0;
    std::function<Array(std::span<const int> rows)> read;
};

/// Defaults are section 4.1's, except where they say otherwise.
struct DecOptions {
    std::vector<int> layers{500, 500, 2000, 10};
    int layerSteps = 50'000;
    int stackSteps = 100'000;
    /// Pretrains by SGD from 0.2, a tenth as fast every 10,000 steps, with gradients clipped at 1.
    /// Otherwise by Adam, which gets as far in a fiftieth of the steps.
    bool papersOptimiser = false;
    double l2 = 0; ///< Weight decay in pretraining. The paper's 0.75 tends to make the encoder a constant.
    double corruption = 0.2;
    int batchSize = 256;
    double learningRate = 0.01; ///< Of self-training.
    double momentum = 0.9;
    double tolerance = 0.001; ///< Self-training ends when a smaller share of rows changes cluster.
    int mostSteps = 20'000;   ///< Of self-training. The paper has no limit.
    std::uint64_t seed = 1;
};

/// Given the mean loss of every few steps. Throwing is how a sink stops the training.
/// A stage below the number of layers trains that layer, and the next one the whole stack.
using PretrainingSink = std::function<void(int stage, int step, double loss)>;

struct SelfTrainingStep {
    int step = 0;
    double divergence = 0;         ///< KL(P||Q) for each row, when P was last renewed.
    std::optional<double> changed; ///< The share of rows that changed cluster, when P was just renewed.
};

enum class DecEnd : std::uint8_t { Converged, OutOfSteps, EmptyCluster, ConstantEmbedding };

class DeepClusterer {
public:
    DeepClusterer(int width, const DecOptions& options, const Compute& compute = {});
    /// Ready to embed. Throws std::invalid_argument if the weights are not those of an encoder.
    explicit DeepClusterer(const Weights& weights, Device device = {});
    ~DeepClusterer();

    /// Section 3.4.5: each denoising autoencoder in turn, then the stack.
    void pretrain(const RowSource& rows, const PretrainingSink& sink);
    /// Sections 3.4.3 and 3.4.4. `pinned` gives the cluster of the rows that a person has labelled.
    DecEnd selfTrain(const RowSource& rows, const Array& centres, const std::map<int, int>& pinned,
                     const std::function<void(const SelfTrainingStep&)>& sink);

    /// Always in fp32.
    [[nodiscard]] Array embed(const Array& rows) const;
    /// Calls `between` after each batch.
    [[nodiscard]] Array embed(const RowSource& rows, const std::function<void()>& between) const;
    [[nodiscard]] Array centres() const;
    /// The encoder's, and the centres.
    [[nodiscard]] Weights weights() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Equations 1 to 5, for given points and centres, so that tests can hold them against the paper's.
struct DecTerms {
    Array q;
    Array p;
    double divergence = 0; ///< Summed over the points.
    Array pointGradients;
    Array centreGradients;
};

[[nodiscard]] Array softAssignments(const Array& points, const Array& centres);
[[nodiscard]] DecTerms decTerms(const Array& points, const Array& centres);

} // namespace epilogue::ml
