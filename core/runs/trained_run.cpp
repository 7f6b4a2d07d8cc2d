#include "core/runs/trained_run.h"

#include "core/options/placement.h"
#include "core/project/datasets.h"
#include "core/project/predictions.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/leakage.h"
#include "core/stats/calibration.h"
#include "core/stats/random.h"

#include <ranges>

namespace epilogue {

TrainedRun::TrainedRun(Project& project, RunId id, ScoredOn where)
    : m_project(project), m_run(runWithId(project, id)),
      m_device(where == ScoredOn::Cpu ? ml::Device() : computeOf(m_run.spec).device) {
    if (m_run.kind == RunKind::Imported) {
        throw Error(Tr::tr("Run %1 holds imported predictions, and no model to score anything new with.")
                        .arg(numberOf(id)));
    }
    if (m_run.modelState == ModelState::None) {
        throw Error(Tr::tr("Run %1 has no weights to score with: it is %2, and has not completed a fold.")
                        .arg(QString::number(numberOf(id)), keyOf(m_run.status)));
    }
    if (m_device.gpu) {
        m_scope = std::make_unique<ml::DeviceScope>(m_device);
    }
    m_bestFold = m_run.bestFold().value_or(FoldSummary()).fold;
    for (const auto& [position, prediction] : loadPredictions(project, id, m_run.spec.train)) {
        m_heldOutBy.emplace(position, prediction.fold);
    }
}

std::vector<int> TrainedRun::folds() const {
    std::vector<int> folds(std::max<std::size_t>(m_run.folds.size(), 1));
    std::ranges::transform(m_run.folds, folds.begin(), &FoldSummary::fold);
    return folds;
}

const std::map<int, int>& TrainedRun::counterpartsIn(DatasetId dataset) const {
    if (!m_counterparts.contains(dataset)) {
        m_counterparts[dataset] = trainingCounterparts(m_project, m_run.spec, dataset);
    }
    return m_counterparts[dataset];
}

std::optional<int> TrainedRun::positionInTraining(ItemRef item) const {
    if (item.dataset == m_run.spec.train) {
        return item.position;
    }
    const std::map<int, int>& positions = counterpartsIn(item.dataset);
    const auto found = positions.find(item.position);
    return found != positions.end() ? std::optional(found->second) : std::nullopt;
}

bool TrainedRun::hasFoldsFor(DatasetId dataset) const {
    return dataset == m_run.spec.train || !counterpartsIn(dataset).empty();
}

int TrainedRun::foldFor(ItemRef item) const {
    const auto found = m_heldOutBy.find(positionInTraining(item).value_or(-1));
    return found != m_heldOutBy.end() ? found->second : m_bestFold;
}

double TrainedRun::calibration() {
    constexpr std::size_t enoughItems = 2000;
    if (!m_calibration) {
        const auto heldOut = std::views::keys(m_heldOutBy);
        const std::vector<int> positions = Random(1).sample({heldOut.begin(), heldOut.end()}, enoughItems);
        const std::map<int, Prediction> predictions =
            loadPredictions(m_project, m_run.id, m_run.spec.train, positions);
        std::vector<Scores> scores;
        std::vector<int> answers;
        for (auto position = positions.begin();
             const Item& item : loadItems(m_project, m_run.spec.train, positions)) {
            // A run that is being resumed may have discarded a prediction since.
            if (const auto found = predictions.find(*position++); found != predictions.end() && item.answer) {
                scores.push_back(found->second.scores);
                answers.push_back(answerOf(item));
            }
        }
        m_calibration = calibratingFactor(scores, answers);
    }
    return m_calibration.value_or(1);
}

bool TrainedRun::trainedOn(ItemRef ref, const Item& item) const {
    const std::optional<int> position = positionInTraining(ref);
    return m_run.kind != RunKind::Fixed && position && (item.answer || ref.dataset != m_run.spec.train) &&
           !m_heldOutBy.contains(*position);
}

const Scorer& TrainedRun::scorer(int fold) {
    if (!m_run.canScore()) {
        throw Error(Tr::tr("The weights of run %1 were dropped, so it cannot score anything new.")
                        .arg(numberOf(m_run.id)));
    }
    if (m_loadedFold != fold) {
        m_loadedFold.reset();
        m_scorer.reset();
        try {
            m_scorer = modelNamed(m_run.spec.model)
                           .load(m_run.spec.options, loadArtifacts(m_project, m_run.id, fold), m_device);
        } catch (const std::invalid_argument& error) {
            throw Error(Tr::tr("The stored weights are damaged: %1.").arg(messageOf(error)));
        }
        m_scorer->attach(m_project, m_run.spec.train);
        m_loadedFold = fold;
    }
    return *m_scorer;
}

} // namespace epilogue
