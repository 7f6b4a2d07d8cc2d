// What is known about one run, apart from its curves, weights and predictions.
#pragma once

#include "core/project/ids.h"
#include "core/stats/accuracy.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <vector>

namespace epilogue {

enum class RunKind : std::uint8_t {
    Trained,    ///< Learns in folds and epochs.
    Fixed,      ///< Learns nothing from its dataset, and only scores it.
    Imported,   ///< Holds another program's predictions, and no model.
    Clustering, ///< Groups its dataset's stories.
};

/// Whether a run has kept what it needs to score new text.
enum class ModelState : std::uint8_t { None, Kept, Dropped };

/// The keys of options that say how a run is carried out, and not what experiment it is.
inline constexpr QLatin1StringView threadsKey("threads");
inline constexpr QLatin1StringView precisionKey("precision");
inline constexpr QLatin1StringView vectorPrecisionKey("vector_precision");
inline constexpr QLatin1StringView saveSecondsKey("save_seconds");

enum class RunStatus : std::uint8_t {
    Queued,
    Running,
    Finished,
    Stopped,     ///< By the user.
    Interrupted, ///< The program ended before the run did.
    Diverged,    ///< A loss or a score was not finite.
    Collapsed,   ///< The model gives all endings the same score.
    Failed,
};

/// The word that is stored, and printed by the command line.
[[nodiscard]] QString keyOf(RunKind kind);
[[nodiscard]] QString keyOf(RunStatus status);
[[nodiscard]] RunKind runKindFromKey(const QString& key);
[[nodiscard]] RunStatus runStatusFromKey(const QString& key);

/// Which of a run's folds produced an accuracy.
enum class EvaluationMethod : std::uint8_t {
    HeldOut,  ///< For each item, the fold that did not train on it. Optimistic, since it chose the epoch.
    BestFold, ///< The fold with the best held-out accuracy, as in Cai et al.
    Ensemble, ///< The mean of all folds' scores.
    Direct,   ///< The run has no folds.
};

struct Evaluation {
    DatasetId dataset{};
    EvaluationMethod method = EvaluationMethod::BestFold;
    Accuracy accuracy;
    int seen = 0; ///< How many of the dataset's items occur in the run's training set or corpus.

    int unanswered = 0; ///< How many items an outside model was given and chose no ending for.
    bool unansweredAreWrong = false;
    int unscored = 0; ///< How many items of a version have changed since the run scored its parent.

    bool operator==(const Evaluation&) const = default;
};

/// A fold whose weights were kept.
struct FoldSummary {
    int fold = 0;      ///< Counts from 0.
    int bestEpoch = 0; ///< Counts from 1.
    Accuracy heldOut;
    bool complete = true; ///< Whether it ran all of its epochs.

    bool operator==(const FoldSummary&) const = default;
};

/// Everything that decides a run's result.
struct RunSpec {
    QString model;
    QJsonObject options;
    std::uint32_t seed = 1;
    QString device;
    DatasetId train{}; ///< The dataset that it learns from, scores or clusters.
    std::optional<DatasetId> test;
    std::optional<DatasetId> corpus;
    bool leavesOutSeen = false; ///< Whether items that occur in its training data go unscored.

    bool operator==(const RunSpec&) const = default;
};

/// Whether they are one experiment, whatever its seed and wherever it was carried out.
[[nodiscard]] bool sameSetUp(RunSpec first, RunSpec second);

/// What the user asked for, with "auto" and names of downloads as they were typed.
struct RunWishes {
    QJsonObject options;
    QString device;

    bool operator==(const RunWishes&) const = default;
};

/// What another story's plot does to a run's answers.
struct PlotSwap {
    int items = 0;
    double intact = 0; ///< Accuracies: with each item's own plot, with another's, and with none.
    double swapped = 0;
    double removed = 0;
    int changed = 0; ///< How many answers the other plot changes.
    bool usesPlot = false;

    bool operator==(const PlotSwap&) const = default;
};

/// Where a run was last sent to be carried out by Slurm.
struct SlurmJob {
    QString host;   ///< As ssh takes it. Empty for the Slurm of this machine.
    QString batch;  ///< The UUID that names its job array, and the array's folder.
    QString folder; ///< Where the batches' folders are, on that host.
    int task = 0;   ///< Its index in the array.
    QString number; ///< Slurm's name for it, such as "481_3". Empty until the queue has listed it.
    QString state;  ///< Slurm's last word for it, such as "PENDING".
    QString reason; ///< Why it waits, or the node that it runs on.
    double fraction = 0;
    qint64 logBytes = 0; ///< How much of its log of curves has been read.
    bool cancelling = false;
    qint64 changed = 0; ///< The Unix time at which it was sent, or its state last changed.

    bool operator==(const SlurmJob&) const = default;
};

struct Run {
    RunId id{};
    RunKind kind = RunKind::Trained;
    QString name;
    /// "KEY=VALUE" for each option in which it differs from runs of the same name, within its sweep if it has
    /// one.
    QStringList distinctions;
    std::optional<SweepId> sweep; ///< A sweep's run leaves its test set to the sweep.
    std::optional<SlurmJob> job;
    RunSpec spec; ///< With the device, threads, precision and commits that it got.
    RunWishes requested;
    QString engine; ///< Empty until the machine that carries it out has resolved its device, threads and
                    ///< precision.
    RunStatus status = RunStatus::Queued;
    QString message;      ///< Why it did not finish.
    QStringList notes;    ///< Warnings that belong with its results.
    QString otherMachine; ///< Where an active run is carried out, unless that is here.
    std::vector<FoldSummary> folds;
    std::vector<Evaluation> evaluations;
    ModelState modelState = ModelState::None;
    qint64 weightBytes = 0;
    std::optional<PlotSwap> plotSwap; ///< On the items of its own dataset that it has not learned from.

    [[nodiscard]] bool active() const { return status == RunStatus::Queued || status == RunStatus::Running; }
    /// Whether Slurm has it, as far as the project knows.
    [[nodiscard]] bool atSlurm() const { return job && active(); }
    [[nodiscard]] bool resumable() const {
        return (status == RunStatus::Stopped || status == RunStatus::Interrupted ||
                status == RunStatus::Failed) &&
               (kind != RunKind::Trained || modelState != ModelState::Dropped);
    }
    [[nodiscard]] bool canScore() const { return modelState == ModelState::Kept; }
    /// Whether the items were held out of its training, and also chose its epochs. That holds for its
    /// training set, and for other versions of that.
    [[nodiscard]] bool isOptimisticOn(DatasetId dataset) const {
        return kind == RunKind::Trained &&
               (dataset == spec.train || accuracy(dataset, EvaluationMethod::HeldOut));
    }
    /// The earliest of the folds with the best held-out accuracy.
    [[nodiscard]] std::optional<FoldSummary> bestFold() const;
    [[nodiscard]] std::optional<Accuracy> accuracy(std::optional<DatasetId> dataset,
                                                   EvaluationMethod method) const;
    /// For a trained run, held-out accuracy on the training set and its versions, and else the best fold's.
    [[nodiscard]] std::optional<Accuracy> accuracyOn(std::optional<DatasetId> dataset) const;

    /// Nothing without a labelled test set of its own.
    [[nodiscard]] std::optional<Accuracy> testAccuracy() const {
        return spec.test == spec.train ? std::nullopt : accuracyOn(spec.test);
    }
    /// Whether it has predictions for the dataset, which need not have answers.
    [[nodiscard]] bool hasScored(DatasetId dataset) const;

    /// As in Evaluation.
    [[nodiscard]] int unscoredIn(DatasetId dataset) const;
    /// Whether scoring the dataset would give it predictions that it lacks.
    [[nodiscard]] bool needsScoring(DatasetId dataset) const {
        return !hasScored(dataset) || unscoredIn(dataset) > 0;
    }

    /// How many items that it has trained on are counted in its accuracy on the dataset.
    [[nodiscard]] int leakedItems(std::optional<DatasetId> dataset) const;

    bool operator==(const Run&) const = default;
};

} // namespace epilogue
