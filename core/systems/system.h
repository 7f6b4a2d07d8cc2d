// A system is anything that chooses endings: a rule, a probe, a run, or a study's participants.
#pragma once

#include "core/project/ids.h"
#include "core/systems/depth.h"
#include "core/systems/labelled_items.h"
#include "core/systems/rule.h"

#include <map>

namespace epilogue {

/// What a system made of one item.
struct ItemChoice {
    Scores scores;
    int answer = 0;
    bool right = false; ///< With a tie settled by a draw, which is the same wherever the system is shown.
    int story = unrelated;
};

struct System {
    enum class Kind : std::uint8_t { Rule, Probe, Run, Imported, People };

    Kind kind = Kind::Rule;
    QString key; ///< For programs, and for finding a published figure. Empty for a user's own rule.
    QString name;
    QString description;
    QString caution; ///< Why its figures mean little for these items, if they do.
    Measure measure; ///< Only a rule that reads each ending by itself has one.
    std::optional<RunId> run;
    QString trainedOn;          ///< For a run that learnt from another dataset, that dataset's name.
    std::optional<Depth> depth; ///< For a probe, the rung that it is.

    bool readsPlot = false;
    bool sawCorpus = false;
    bool pretrained = false;
    bool optimistic = false; ///< The items that it is judged on also chose its epochs.
    bool screening = false;  ///< As in Rule.
    /// The p of its lead over guessing, corrected for all that the audit tried. 1 if it was not tested.
    double adjustedP = 1;

    int unanswered = 0; ///< Items that an outside model was given and chose no ending for.
    bool unansweredAreWrong = false;
    /// Its only caution is that it has not scored a version's changed items, so each choice that it has is
    /// sound.
    bool lacksChangedItems = false;

    std::map<int, ItemChoice> choices; ///< By position. A run has none for the items that it trained on.
    Performance result;

    /// The scores are of the `labelled` items, in their order. Call it once `kind` is set.
    void setScores(const LabelledItems& labelled, std::span<const Scores> scores);

    [[nodiscard]] bool significant() const { return adjustedP < significanceLevel; }
    /// Whether it belongs in a table of results.
    [[nodiscard]] bool isNotable() const { return !screening || significant(); }

    [[nodiscard]] const Accuracy& accuracy() const { return result.overall; }
    /// On those of the items at these positions that it has answered.
    [[nodiscard]] Accuracy accuracyOn(std::span<const int> positions) const;
    /// A figure of the system's, followed by how many items it left unanswered if there are any.
    [[nodiscard]] QString withUnanswered(const QString& figure) const;
    [[nodiscard]] QString markedName() const { return caution.isEmpty() ? name : name + u" ⚠"_s; }
    /// False for the rules that look only at an ending's place.
    [[nodiscard]] bool readsText() const { return !key.startsWith("position"_L1); }
    [[nodiscard]] bool isEndingOnlyModel() const {
        return !readsPlot && kind != Kind::Rule && kind != Kind::People;
    }
};

} // namespace epilogue
