// The settings of the models of Cai, Tu and Gimpel (2017). Defaults are the paper's where it gives one.
#pragma once

#include <cstdint>

namespace epilogue::ml {

/// Section 3.1: how several sentences become one vector.
enum class Encoder : std::uint8_t {
    Flat,         ///< One BiLSTM over the sentences joined by boundary tokens.
    Hierarchical, ///< A BiLSTM over words, then another over sentences.
};

/// Sections 3.2 and 5: what the score function is given.
enum class Representation : std::uint8_t {
    Story,         ///< ENCSTORY: plot and ending encoded together.
    PlotAndEnding, ///< ENCPLOTEND: encoded apart, then concatenated.
    EndingOnly,    ///< The mean word state of the ending. The encoder and attention do not apply.
};

enum class Initialisation : std::uint8_t {
    Uniform, ///< Within 1/sqrt(inputs), as in PyTorch.
    Glorot,  ///< Glorot and Bengio (2010), with biases of zero.
};

/// What the score function is given of how plot and ending agree. The paper has none.
enum class Interaction : std::uint8_t {
    None,
    Cosine, ///< For PlotAndEnding: their product is a third input, and their cosine is added to the score.
};

struct LstmArchitecture {
    Encoder encoder = Encoder::Hierarchical;
    Representation representation = Representation::PlotAndEnding;
    bool attention = true; ///< Equation 2 in place of the mean of equation 1.
    int hiddenSize = 300;  ///< Of both BiLSTMs (section 4).
    int scorerSize = 512;  ///< The score function's one hidden layer (section 4).

    Initialisation initialisation = Initialisation::Uniform;
    Interaction interaction = Interaction::None;

    [[nodiscard]] bool interacts() const {
        return interaction == Interaction::Cosine && representation == Representation::PlotAndEnding;
    }
    [[nodiscard]] bool readsPlot() const { return representation != Representation::EndingOnly; }
    [[nodiscard]] bool attends() const { return attention && readsPlot(); }
    [[nodiscard]] bool hierarchical() const { return encoder == Encoder::Hierarchical && readsPlot(); }
};

struct LstmTraining {
    double learningRate = 0.001; ///< Adam (section 4).
    int batchSize = 50;          ///< Section 4.
    double margin = 1;           ///< Of the hinge loss (section 3.3).
    double l2 = 0.0001;          ///< On the score function's matrices. The paper gives no value.
    double dropout = 0;          ///< On word vectors. The paper uses none.
    int averagedSteps = 0; ///< Between epochs the model has its weights' running average. The paper has none.
    bool learnVectors = false; ///< The paper keeps its word vectors fixed.
    std::uint64_t seed = 1;
};

} // namespace epilogue::ml
