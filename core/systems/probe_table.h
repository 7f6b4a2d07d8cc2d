// The probes' features of some items, extracted once so that many models can be fitted to parts of them.
#pragma once

#include "core/data/folds.h"
#include "core/features/matrix.h"
#include "core/features/weighted_feature.h"
#include "core/stats/softmax_ranker.h"
#include "core/systems/rule_systems.h"

namespace epilogue {

inline constexpr int probeFolds = 5;

/// Its models have no setting and no epoch to pick, so their accuracy out of fold is not optimistic.
class ProbeTable {
public:
    enum class Features : std::uint8_t {
        All,
        Named, ///< Only the rules and the words that stand out in the training items.
    };

    /// The items must outlive the table. `frozen` has a row for each ending, if it has any.
    ProbeTable(const LabelledItems& labelled, const FixedScores& rules, const ml::Array& frozen,
               const Monitor& monitor = {});

    /// For each item in the folds, the logits of a model of the other folds. Empty for any other item.
    [[nodiscard]] std::vector<Scores> crossValidate(const Folds& folds, Features features = Features::All,
                                                    const Monitor& monitor = {}) const;
    /// The model that judges one fold's items.
    [[nodiscard]] Eigen::VectorXf weightsWithout(const Folds& folds, int fold,
                                                 const std::stop_token& stop = {}) const;
    /// The logits of an item that need not be in the table, which has no frozen features. `rules` are of that
    /// item alone.
    [[nodiscard]] Scores logitsOf(const Item& item, const FixedScores& rules,
                                  const Eigen::VectorXf& weights) const;
    /// 0 for an n-gram that the table lacks.
    [[nodiscard]] double weightOfGram(const QString& name, const Eigen::VectorXf& weights) const;
    /// The n-grams that weigh most on each side, in a model of all the items.
    [[nodiscard]] std::vector<WeightedFeature> heaviestGrams(const std::stop_token& stop = {}) const;

private:
    void addGrams(const Monitor& monitor);
    void addMeasured(const FixedScores& rules, const ml::Array& frozen);
    [[nodiscard]] Eigen::VectorXf fit(std::span<const TrainingItem> training, Features features,
                                      const std::stop_token& stop) const;

    const LabelledItems& m_labelled;
    RankerDesign m_design;
    std::vector<int> m_firstRows{0}; ///< Of each item, and after the last.
    QStringList m_gramNames;
    QHash<QString, int> m_flagsByName;
    Eigen::Index m_ruleColumns = 0;
};

} // namespace epilogue
