// Why a run scored one item as it did: its attention, and what each sentence and word contributes.
#pragma once

#include "core/runs/trained_run.h"

namespace epilogue {

struct ExplanationRequest {
    AttentionFocus focus;
    bool removesWords = false; ///< Costs a scoring for each word.
};

/// Each word's weight is the score without that word minus the score with it.
struct WordChanges {
    std::vector<SentenceAttention> plot;
    SentenceAttention ending;
};

struct Explanation {
    Item item;
    ScoredEndings reading;
    /// By plot sentence, then by ending: the score without that sentence minus the score with it.
    std::vector<Scores> removalChanges;
    std::vector<WordChanges> wordChanges; ///< By ending, if they were asked for.
    AttentionLayout layout;
    int fold = 0;
    bool trainedOn = false;
};

/// The fold's scorer, with the calling thread set to use as many cores as suit it.
[[nodiscard]] const Scorer& scorerForExplaining(TrainedRun& run, int fold);

/// `origin` is the stored item that `item` is or was edited from. It decides which fold is asked. A layer
/// or head that the model lacks counts as all of them.
[[nodiscard]] Explanation explain(TrainedRun& run, const Item& item, std::optional<ItemRef> origin,
                                  ExplanationRequest request = {}, const Monitor& monitor = {});

} // namespace epilogue
