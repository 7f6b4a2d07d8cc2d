// What a study's answers amount to.
#pragma once

#include "core/data/item.h"
#include "core/project/project.h"
#include "core/project/study.h"
#include "core/stats/agreement.h"

namespace epilogue {

struct StudyData {
    Study study;
    QString dataset;
    std::map<int, Item> items; ///< By position.
    std::vector<Participant> participants;
};

[[nodiscard]] StudyData loadStudyData(Project& project, StudyId id);

inline constexpr int speedingMilliseconds = 1000;

struct ParticipantResult {
    ParticipantId id{};
    QString name;
    std::optional<QString> exclusion;
    int assigned = 0; ///< Items, without checks.
    Accuracy accuracy;
    int firstSide = 0;    ///< How often they chose the left, or first, ending.
    double sideBiasP = 1; ///< By the sign test.
    std::optional<double> medianSeconds;
    int tooFast = 0;
    int checksAnswered = 0;
    int checksFailed = 0;
    bool finished = false; ///< With every trial.
    bool declined = false;
    std::optional<Debrief> debrief;
};

/// How one item fared.
struct ItemResult {
    int answers = 0;
    std::optional<double> medianSeconds;
    int neither = 0; ///< How many said that no ending fits, and that several do.
    int both = 0;
    QStringList notes;
    /// With the plot: the majority chose another ending, or said that none or several fit.
    bool rejectsLabel = false;
    /// Without the plot: two people or more answered, and all were right.
    bool guessed = false;
};

/// Excluded participants have their own rows, and count in nothing else.
struct StudyResults {
    std::vector<ParticipantResult> participants;
    Accuracy pooled;
    Interval pooledInterval; ///< By bootstrap over items, or Wilson's where each item has one answer.
    Accuracy plurality;      ///< Of the ending with the most votes. A tie earns its share.
    /// The same, but answers from elsewhere are scored as their papers do: more than half must be right.
    Accuracy majority;
    std::map<int, Scores> votes; ///< By position, then by ending.
    int completeItems = 0;       ///< With as many answers as the design asks for.
    int plannedAnswers = 0;      ///< The answers, without any that an item has beyond that number.
    Agreement agreement;         ///< Agreement on the endings chosen, not on the sides.
    /// The right ending mostly has the same number, which leaves little for kappa and alpha to measure.
    bool lopsidedAnswers = false;
    std::map<int, Accuracy> byConfidence;
    std::map<QString, Accuracy> byTag;
    std::map<QString, int> namedAfterwards; ///< How many people named each cue once they had finished.
    std::map<int, ItemResult> items;        ///< By position, like the votes.
    bool withPlot = false;
};

/// In a study that reveals the plot, `afterReveal` chooses the second answers in place of the first.
[[nodiscard]] StudyResults resultsOf(const StudyData& data, bool afterReveal = false);

} // namespace epilogue
