// What a pretrained transformer is made of, and what it is given.
#pragma once

#include "core/ml/encoded_item.h"
#include "core/ml/weights.h"

#include <functional>

namespace epilogue::ml {

enum class Family : std::uint8_t { Bert, DistilBert, Roberta, Gpt2, ModernBert };
enum class Activation : std::uint8_t { Gelu, GeluByTanh, Relu };

/// How one layer of a model without a table of positions tells where tokens stand.
struct RotaryLayer {
    double base = 10'000; ///< The longest wavelength of the rotation, over 2 pi.
    int reach = 0;        ///< How many positions away a token can attend. 0 is any.
};

struct TransformerShape {
    Family family = Family::Bert;
    int layers = 0;
    int heads = 0;
    int hiddenSize = 0;
    int innerSize = 0; ///< Of the feed-forward block.
    int vocabulary = 0;
    int positions = 0;
    int firstPosition = 0; ///< RoBERTa counts from the one after its padding token's id.
    int tokenTypes = 0;
    double epsilon = 1e-12;
    Activation activation = Activation::Gelu;

    /// One for each layer, or none for a model with a table of positions.
    std::vector<RotaryLayer> rotary;
    /// The feed-forward block widens twice over, and one half scales the activation of the other.
    bool gated = false;
    /// A pair's first text cannot see its second, so consecutive pairs with one first text compute it once.
    /// No checkpoint is pretrained so; fine-tuning adapts it.
    bool sharesFirstText = false;

    [[nodiscard]] bool causal() const { return family == Family::Gpt2; }
    /// Whether each block normalises its input, and not its sum with that input.
    [[nodiscard]] bool normalisesFirst() const { return causal() || family == Family::ModernBert; }
    /// The special tokens between a pair's texts. GPT-2 reads the two as running text.
    [[nodiscard]] int dividers() const { return family == Family::Roberta ? 2 : static_cast<int>(!causal()); }
    [[nodiscard]] int longestInput() const { return positions - firstPosition; }
};

/// Gives a weight by its name in a Hugging Face checkpoint, or nothing if there is none.
using WeightSource = std::function<std::optional<Array>(const std::string& name)>;

/// One text or two, with the model's special tokens.
struct TokenSequence {
    WordIds ids;
    int secondStart = 0; ///< Where the second text starts, or 0 if there is only one.

    bool operator==(const TokenSequence&) const = default;
};

/// Several ways to go on from one context, which has at least one token.
struct Continuations {
    WordIds context;
    std::vector<WordIds> endings;
};

} // namespace epilogue::ml
