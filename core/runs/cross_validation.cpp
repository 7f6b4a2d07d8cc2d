#include "core/runs/cross_validation.h"

#include "core/base/indices.h"
#include "core/data/folds.h"
#include "core/project/dynamics.h"
#include "core/project/resume_points.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/fold_training.h"
#include "core/runs/leakage.h"
#include "core/runs/measurement_writer.h"
#include "core/runs/prediction.h"
#include "core/runs/preparation.h"
#include "core/runs/resume_point.h"

namespace epilogue {
namespace {

class CrossValidation {
public:
    CrossValidation(Project& project, Run run, const std::stop_token& stop)
        : m_project(project), m_run(std::move(run)), m_protocol(protocolOf(m_run.spec)),
          m_data(project, m_run.spec) {
        // A tiny set of items that are all alike can still be split by plot.
        const Kinship kinship = kinshipOf(m_items, stop);
        const bool splits =
            std::ssize(shuffledBundles(kinship, labelledAmong(m_items), 0)) >= m_protocol.folds;
        split(splits ? kinship : kinshipByPlot(m_items));
        for (const FoldSummary& fold : m_run.folds) {
            if (fold.complete) {
                m_heldOut += fold.heldOut;
                ++m_foldsDone;
            }
        }
        bool splitOtherwise = false;
        for (const auto& [position, prediction] : loadPredictions(project, m_run.id, m_run.spec.train)) {
            m_toldEndingsApart |= prediction.fold < m_foldsDone && !allTie(prediction.scores);
            splitOtherwise |= !std::ranges::binary_search(m_folds.at(prediction.fold), position);
        }
        // A run that was begun by a version that grouped items by plot alone is resumed in its own folds.
        if (splitOtherwise) {
            split(kinshipByPlot(m_items));
        }
    }

    RunVerdict execute(const Monitor& monitor) {
        constexpr double prepared = 0.001;
        const PreparedModel preparation = prepareModel(m_project, m_run, m_data, monitor.part(0, prepared));

        // Scoring an item costs about a third of training on it.
        const double training = static_cast<double>(m_items.size()) * m_protocol.epochs;
        const double trained =
            training / (training + (static_cast<double>(m_data.scored.size() - m_items.size()) / 3));
        const Monitor folds = monitor.part(prepared, trained);
        for (int fold = m_foldsDone; fold < m_protocol.trainedFolds(); ++fold) {
            const Monitor part = folds.part(fractionOf(fold, m_protocol.trainedFolds()),
                                            fractionOf(fold + 1, m_protocol.trainedFolds()));
            const FoldResult result = train(fold, preparation, part);
            if (result.best) {
                keep(*result.best, result, preparation);
            }
            if (result.status != RunStatus::Finished) {
                return {.status = result.status, .message = result.message};
            }
        }
        if (!m_toldEndingsApart) {
            return collapsedVerdict(
                Tr::tr("Try a lower learning rate, or vectors that know more of the words."));
        }
        if (const auto test = separateTestSet(m_run.spec); test && !m_run.sweep) {
            scoreDataset(m_project, m_run.id, *test,
                         monitor.part(trained, 1, Tr::tr("Scoring the test set")));
        }
        return {};
    }

private:
    void split(Kinship kinship) {
        m_kinship = std::move(kinship);
        m_folds = foldsOfLabelled(m_items, m_kinship, m_protocol.folds, m_run.spec.seed);
    }

    FoldResult train(int fold, const PreparedModel& preparation, const Monitor& monitor) {
        const std::vector<Item> heldOut = selected(m_items, m_folds[fold]);
        std::vector<Item> training;
        for (const TrainingItem& item : trainingItems(m_items, m_kinship, m_folds, fold)) {
            training.push_back(item.from(m_items));
        }
        if (training.empty() && m_protocol.folds > 1) { // With one fold, the model learns from a corpus.
            throw Error(Tr::tr("Fold %1 has nothing to learn from, since the other folds’ items share their "
                               "endings with its own.")
                            .arg(fold + 1));
        }
        // No two pairs of seed and fold share their random numbers.
        constexpr int foldBits = 16;
        const auto learner =
            preparation.makeLearner(training, (std::uint64_t{m_run.spec.seed} << foldBits) + fold);
        MeasurementWriter writer(m_project, m_run.id);
        const std::chrono::seconds interval(m_protocol.saveSeconds);
        QDeadlineTimer saveDue(interval);
        const auto saveIfDue = [&](const FoldProgress& progress) {
            if (saveDue.hasExpired()) {
                writer.flush();
                saveResumePoint(m_project, m_run.id, fold, progress, *learner);
                saveDue.setRemainingTime(interval);
            }
        };
        const FoldPlan plan{.fold = fold,
                            .folds = m_protocol.trainedFolds(),
                            .epochs = m_protocol.epochs,
                            .from = loadResumePoint(m_project, m_run.id, fold, *learner),
                            .betweenEpochs = saveIfDue};
        trimMeasurements(m_project, m_run.id, fold, plan.from.epochs);
        FoldResult result =
            trainFold(*learner, heldOut, plan, std::bind_front(&MeasurementWriter::add, &writer), monitor);
        writer.flush();
        return result;
    }

    void keep(const BestEpoch& best, const FoldResult& result, const PreparedModel& preparation) {
        FoldSummary summary = best.summary;
        summary.complete = result.status == RunStatus::Finished;
        const int fold = summary.fold;
        std::vector<Prediction> predictions;
        Dynamics dynamics;
        for (const int position : m_folds[fold]) {
            if (result.epochs > 1) {
                dynamics[position] = result.probabilities.at(predictions.size());
            }
            const Scores& scores = best.heldOutScores.at(predictions.size());
            predictions.push_back(makePrediction(m_items[position], position, fold, scores));
            m_toldEndingsApart |= !allTie(scores);
        }
        m_heldOut += best.summary.heldOut;
        m_project.atomically([&] {
            discardFold(m_project, m_run.id, fold);
            discardResults(m_project, m_run.id);
            if (result.status != RunStatus::Stopped) {
                clearResumePoint(m_project, m_run.id);
            }
            if (fold == 0) {
                saveArtifacts(m_project, m_run.id, std::nullopt, preparation.shared);
            }
            saveArtifacts(m_project, m_run.id, fold, best.artifacts);
            markModelKept(m_project, m_run.id);
            saveFoldSummary(m_project, m_run.id, summary);
            saveDynamics(m_project, m_run.id, dynamics);
            savePredictions(m_project, m_run.id, m_run.spec.train, predictions);
            saveEvaluation(m_project, m_run.id,
                           {.dataset = m_run.spec.train,
                            .method = EvaluationMethod::HeldOut,
                            .accuracy = m_heldOut,
                            .seen = m_seenInCorpus});
        });
        m_project.shrink();
    }

    Project& m_project;
    Run m_run;
    Protocol m_protocol;
    RunItems m_data;
    std::span<const Item> m_items = m_data.own();
    Kinship m_kinship;
    Folds m_folds;
    int m_seenInCorpus = m_data.corpus.empty() ? 0 : notableOverlap(m_data.corpus, m_items);
    int m_foldsDone = 0;
    Accuracy m_heldOut;
    bool m_toldEndingsApart = false;
};

} // namespace

RunVerdict executeTrainedRun(Project& project, const Run& run, const Monitor& monitor) {
    return CrossValidation(project, run, monitor.stop).execute(monitor);
}

} // namespace epilogue
