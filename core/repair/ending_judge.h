// The audit's style probe and significant rules, ready to judge an edited item in a few milliseconds.
#pragma once

#include "core/repair/draft.h"
#include "core/repair/opinion.h"
#include "core/systems/cue_marks.h"
#include "core/systems/system_set.h"

namespace epilogue {

struct EndingReading {
    std::vector<Opinion> opinions;        ///< The probe first. None if the items were too few to train it.
    std::vector<std::vector<Mark>> marks; ///< For each ending, the words that make it look right or wrong.
};

/// The probe on the dataset as it is saved, and as it would be with the draft.
struct RunningScore {
    Accuracy saved;
    Accuracy drafted;
};

/// For one thread at a time. An item is judged by the fold that held its saved form out, which is how the
/// audit judged it.
class EndingJudge {
public:
    /// `set` is of a whole dataset.
    EndingJudge(Project& project, std::shared_ptr<const SystemSet> set, const Monitor& monitor = {});
    ~EndingJudge();
    Q_DISABLE_COPY_MOVE(EndingJudge)

    [[nodiscard]] EndingReading read(int position, const Item& item) const;
    /// Empty without a probe.
    [[nodiscard]] Scores probabilitiesOf(int position, const Item& item) const;
    [[nodiscard]] RunningScore runningScore(const Draft& draft) const;

private:
    struct FoldModels;

    void addRules(Project& project, const Monitor& monitor);
    [[nodiscard]] std::vector<Mark> marksIn(int position, const Item& item, int ending) const;

    std::shared_ptr<const SystemSet> m_set;
    std::vector<Rule> m_fixedRules;
    std::vector<Rule> m_significantRules;
    CueMarker m_cues;
    std::unique_ptr<const FoldModels> m_probe;
};

} // namespace epilogue
