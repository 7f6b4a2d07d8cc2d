// Tests each kind of map: does the chosen ending's lead fall more without the map's top words than without
// random ones?
#pragma once

#include "core/explanations/word_maps.h"
#include "core/project/analyses.h"
#include "core/stats/summary.h"

namespace epilogue {

/// Falls are means over items, in the natural logarithm of the run's calibrated odds.
struct MapFaithfulness {
    MapKind kind = MapKind::Removal;
    MeanEstimate drop;      ///< Without the fifth of the plot's words that the map ranks highest.
    MeanEstimate advantage; ///< Over the random drop on the same item.
};

struct Faithfulness {
    int items = 0;
    bool onlyGuesses = false; ///< The run's calibration is 0, and so is every drop.
    MeanEstimate randomDrop;
    std::vector<MapFaithfulness> maps;

    /// The map with the largest drop, or word removal if none is shown to beat random words.
    [[nodiscard]] MapKind best() const;
    /// One map's figure as a sentence. Empty if that map was not measured.
    [[nodiscard]] QString textFor(MapKind kind, const QString& dataset) const;

private:
    [[nodiscard]] bool beatsRandomWords(const MapFaithfulness& map) const;
    [[nodiscard]] QString verdictOn(const MapFaithfulness& map) const;
};

inline constexpr int usualFaithfulnessItems = 50;

[[nodiscard]] std::optional<Faithfulness> storedFaithfulness(Project& project,
                                                             const AnalysisSubject& subject);
/// On a sample of at most so many items. Stores the result.
Faithfulness measureFaithfulness(Project& project, const AnalysisSubject& subject, int items,
                                 const Monitor& monitor = {});

} // namespace epilogue
