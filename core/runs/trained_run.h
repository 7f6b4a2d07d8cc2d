// A run's stored models, loaded when first needed.
#pragma once

#include "core/project/run.h"
#include "core/runs/model.h"

#include <map>

namespace epilogue {

/// A few items are scored sooner on the CPU than the weights could reach a GPU that is busy training.
enum class ScoredOn : std::uint8_t { Cpu, ItsOwnDevice };

class TrainedRun {
public:
    /// Throws if the run never had a model. The project must outlive this object, which on a GPU
    /// belongs to the thread that made it.
    TrainedRun(Project& project, RunId id, ScoredOn where = ScoredOn::Cpu);

    [[nodiscard]] const Run& run() const { return m_run; }
    /// A run without folds has its one model as fold 0.
    [[nodiscard]] std::vector<int> folds() const;
    [[nodiscard]] int bestFold() const { return m_bestFold; }
    /// Whether some of the dataset's items are those of its training set, in this version or another.
    [[nodiscard]] bool hasFoldsFor(DatasetId dataset) const;
    /// For such an item, the fold that held it out, if one did. Otherwise the best fold.
    [[nodiscard]] int foldFor(ItemRef item) const;
    /// Turns a difference of scores into the logarithm of odds. It is fitted on the items of the run's own
    /// dataset that it has not learned from.
    [[nodiscard]] double calibration();
    /// Whether that fold's model learned from the item, which then says little about the model.
    [[nodiscard]] bool trainedOn(ItemRef ref, const Item& item) const;

    /// Valid until the next call: only one fold is in memory at a time.
    const Scorer& scorer(int fold);
    /// The best fold's, if the model has any.
    [[nodiscard]] std::vector<WeightedFeature> features() { return scorer(m_bestFold).features(); }

private:
    [[nodiscard]] const std::map<int, int>& counterpartsIn(DatasetId dataset) const;
    [[nodiscard]] std::optional<int> positionInTraining(ItemRef item) const;
    Project& m_project;
    Run m_run;
    ml::Device m_device;
    std::unique_ptr<ml::DeviceScope> m_scope;
    int m_bestFold = 0;
    std::map<int, int> m_heldOutBy;
    mutable std::map<DatasetId, std::map<int, int>> m_counterparts;
    std::optional<double> m_calibration;
    std::optional<int> m_loadedFold;
    std::unique_ptr<Scorer> m_scorer;
};

} // namespace epilogue
