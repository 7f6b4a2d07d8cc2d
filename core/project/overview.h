// The lists of what a project holds, read at one moment and small enough to hand around as a value.
#pragma once

#include "core/project/analysers.h"
#include "core/project/datasets.h"
#include "core/project/rules.h"
#include "core/project/run.h"
#include "core/project/slices.h"
#include "core/project/study.h"
#include "core/project/sweeps.h"

namespace epilogue {

struct Overview {
    std::vector<Dataset> datasets;
    std::vector<Slice> slices;
    std::vector<Run> runs;
    std::vector<SavedRule> rules;
    std::vector<Analyser> analysers;
    WordLists wordLists;
    RuleChoice ruleChoice;
    std::vector<Study> studies;
    std::vector<Sweep> sweeps;
    bool readOnly = false;

    /// Each lookup gives null if the project has nothing with that id.
    [[nodiscard]] const Dataset* dataset(std::optional<DatasetId> id) const;
    [[nodiscard]] const Slice* slice(std::optional<SliceId> id) const;
    [[nodiscard]] const Run* run(std::optional<RunId> id) const;

    [[nodiscard]] QString datasetName(std::optional<DatasetId> id) const;

    [[nodiscard]] std::optional<DatasetId> firstCorpus() const;
    /// The corpus that the trigram rules learn from.
    [[nodiscard]] std::optional<DatasetId> ruleCorpus() const {
        return ruleChoice.corpusChosen ? ruleChoice.corpus : firstCorpus();
    }
    /// Whether any run but a clustering is queued or running.
    [[nodiscard]] bool isTraining() const;

    bool operator==(const Overview&) const = default;
};

[[nodiscard]] Overview readOverview(Project& project);

} // namespace epilogue
