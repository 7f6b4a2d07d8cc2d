// Why a run scored one item as it did: its attention, and what each sentence contributes.
#pragma once

#include "core/models/trained_run.h"

namespace epilogue {

struct Explanation {
    Item item;
    Reading reading;
    /// By plot sentence, then by ending: the score without that sentence minus the score with it.
    std::vector<Scores> removalChanges;
    int fold = 0;
    bool trainedOn = false;
};

/// `origin` is the stored item that `item` is or was edited from. It decides which fold is asked.
/// Uses one thread, so that it stays quick while training takes the others.
[[nodiscard]] Explanation explain(TrainedRun& run, const Item& item, std::optional<ItemRef> origin);

/// Token by token, the first ending's weights minus the second's.
[[nodiscard]] std::vector<SentenceAttention> attentionDifference(const ScoredEnding& first,
                                                                 const ScoredEnding& second);

} // namespace epilogue
