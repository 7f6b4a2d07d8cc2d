// What the Overview says about one benchmark, picked from its audit and its standings.
#pragma once

#include "core/systems/system_set.h"
#include "ui/widgets/interval_rows.h"

namespace epilogue {

struct Scorecard {
    struct Entry {
        QString name;
        Accuracy accuracy;
        bool optimistic = false;
    };

    Finding finding;
    /// The most accurate run that reads the story and has no caution. It is held out only if all of them are.
    std::optional<Entry> model;
    std::optional<Entry> people; ///< The study with the most items.
    QStringList cues;            ///< The strongest significant rules, with their accuracies.
    QStringList flaws;           ///< With their counts. Leaks between datasets are not looked for.
    QString problem;             ///< Why there is nothing else.
};

/// Audits the dataset, which takes long for a large one that has no finding yet.
[[nodiscard]] Scorecard scorecardOf(Project& project, DatasetId dataset, const Monitor& monitor);

inline constexpr int scorecardItemsColumn = 1;

[[nodiscard]] std::vector<IntervalColumn> scorecardColumns();
/// The columns that are on screen, in their order.
[[nodiscard]] std::vector<int> shownScorecardColumns();
/// `card` is null until the dataset has been audited.
[[nodiscard]] IntervalRow scorecardRow(const Overview& overview, const Dataset& dataset,
                                       const Scorecard* card);

} // namespace epilogue
