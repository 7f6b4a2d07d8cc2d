// Maps of which words make one ending lead another. Values are in the model's own scores, but for attention.
#pragma once

#include "core/explanations/removal.h"
#include "core/runs/model_entry.h"

#include <numbers>

namespace epilogue {

/// A change of the odds by 5%. Anything less is neither coloured nor listed.
inline constexpr double leastNoticeableLogOdds = 0.05;
/// Odds four times as high, or as low: a map's strongest colour.
inline constexpr double strongestLogOdds = 2 * std::numbers::ln2;

/// What to say of a run whose calibration is 0.
[[nodiscard]] QString guessingCaution();

enum class MapKind : std::uint8_t {
    Removal,   ///< How far the lead falls without the word.
    Gradient,  ///< The word's share of the lead, by integrated gradients.
    Attention, ///< The leading ending's attention to the word, in multiples of uniform.
};

[[nodiscard]] QString keyOf(MapKind kind);
[[nodiscard]] QString nameOf(MapKind kind);
/// Word removal, which every model has, comes first.
[[nodiscard]] std::vector<MapKind> mapKindsOf(const ModelTraits& traits);

/// Two of an item's endings. The lead is the first's score minus the second's.
struct Contest {
    int first = 0;
    int second = 0;

    [[nodiscard]] double leadIn(const Scores& scores) const { return scores[first] - scores[second]; }
    /// The item with only these two endings.
    [[nodiscard]] Item narrowed(Item item) const;

    bool operator==(const Contest&) const = default;
};

/// `ending` against its strongest rival, or against itself if it has none.
[[nodiscard]] Contest contestFor(const Scores& scores, int ending);

struct MappedWord {
    PlacedWord word;
    double value = 0;
};

/// A value for each of wordsOf() some text.
using WordMap = std::vector<MappedWord>;

/// The next two take an item that Contest::narrowed() gave. The focus applies to attention.
[[nodiscard]] WordMap plotMap(const Scorer& scorer, const Item& pair, MapKind kind, AttentionFocus focus = {},
                              const Monitor& monitor = {});
/// The same by removal for the endings' own words, with the ending's number in place of the sentence's.
/// A word that both endings have leaves both at once. Taking it from one would only show that broken text
/// scores lower.
[[nodiscard]] WordMap endingsMap(const Scorer& scorer, const Item& pair, const Monitor& monitor = {});

/// For each word of the plot: how much less a token of an ending adds to that ending's score once the plot
/// word is gone.
[[nodiscard]] WordMap plotWordsDrawnOn(const Scorer& scorer, Item item, int ending, const Token& token,
                                       const Monitor& monitor = {});

} // namespace epilogue
