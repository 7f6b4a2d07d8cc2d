#include "core/systems/probe_table.h"

#include "core/base/indices.h"
#include "core/features/style_features.h"

namespace epilogue {
namespace {

/// A feature must tell the endings of this many training items apart, as in Schwartz et al.
constexpr int leastItemsOfAGram = 5;

/// A probe sees the endings' texts only, so that a skewed order of answers cannot hide what they give away.
bool isProbed(const QString& ruleKey) {
    return !ruleKey.startsWith("position"_L1) && ruleKey != "word_overlap"_L1 && ruleKey != "article"_L1;
}

/// Three rows for each rule: its score, and whether that is the highest or the lowest of the item's.
void fillRuleRows(Eigen::Ref<Eigen::MatrixXf> endings, const FixedScores& rules, std::size_t item) {
    for (Eigen::Index row = 0; const auto& [key, ofAll] : rules) {
        if (isProbed(key)) {
            const Eigen::Map<const Eigen::ArrayXd> scores(ofAll[item].data(), endings.cols());
            endings.row(row++) = scores.cast<float>();
            endings.row(row++) = (scores == scores.maxCoeff()).cast<float>();
            endings.row(row++) = (scores == scores.minCoeff()).cast<float>();
        }
    }
    endings.colwise() -= endings.rowwise().mean().eval();
}

} // namespace

ProbeTable::ProbeTable(const LabelledItems& labelled, const FixedScores& rules, const ml::Array& frozen,
                       const Monitor& monitor)
    : m_labelled(labelled) {
    for (const Item& item : labelled.items) {
        m_firstRows.push_back(m_firstRows.back() + static_cast<int>(item.endings.size()));
    }
    addGrams(monitor);
    addMeasured(rules, frozen);
}

void ProbeTable::addGrams(const Monitor& monitor) {
    constexpr int endingsBetweenReports = 1000;
    struct Gram {
        int lastRow = -1;
        int rows = 0;
    };
    QHash<QString, int> numbers;
    std::vector<Gram> grams;
    std::vector<int>& flags = m_design.flags;
    for (int row = 0; const QString& ending : sentencesOf(m_labelled.items, false)) {
        if (row % endingsBetweenReports == 0) {
            monitor.report(fractionOf(row, m_firstRows.back()), Tr::tr("Extracting style features"));
        }
        visitGrams(ending, true, [&](const QString& name, int, int) {
            const auto [number, fresh] = numbers.tryEmplace(name, static_cast<int>(grams.size()));
            Gram& gram = fresh ? grams.emplace_back() : grams[*number];
            if (std::exchange(gram.lastRow, row) != row) {
                ++gram.rows;
                flags.push_back(*number);
            }
        });
        m_design.flagStarts.push_back(flags.size());
        ++row;
    }

    // Most n-grams are too rare for any fold to use. The others are numbered afresh, the commonest first, so
    // that the weights in most use share the processor's cache.
    std::vector<int> common = allIndices(grams.size());
    std::erase_if(common, [&](int number) { return grams[number].rows < leastItemsOfAGram; });
    std::ranges::stable_sort(common, std::greater(), [&](int number) { return grams[number].rows; });
    std::vector<int> flagOf(grams.size(), -1);
    for (const int number : common) {
        flagOf[number] = m_design.flagCount++;
    }
    m_gramNames.resize(m_design.flagCount);
    for (const auto& [name, number] : numbers.asKeyValueRange()) {
        if (flagOf[number] >= 0) {
            m_gramNames[flagOf[number]] = name;
            m_flagsByName.insert(name, flagOf[number]);
        }
    }
    std::size_t kept = 0;
    for (std::size_t next = 0; std::size_t& end : m_design.flagStarts) {
        for (; next < end; ++next) {
            flags[kept] = flagOf[flags[next]];
            kept += flags[kept] >= 0 ? 1 : 0;
        }
        end = kept;
    }
    flags.resize(kept);
}

void ProbeTable::addMeasured(const FixedScores& rules, const ml::Array& frozen) {
    m_ruleColumns = 3 * std::ranges::count_if(std::views::keys(rules), isProbed);
    const Eigen::Index width = frozen.values.empty() ? 0 : frozen.shape.back();
    Eigen::MatrixXf& measured = m_design.measured;
    measured.resize(m_ruleColumns + width, m_firstRows.back());
    if (width > 0) {
        measured.bottomRows(width) = columnsOf(frozen);
    }
    for (std::size_t item = 0; item < m_labelled.items.size(); ++item) {
        fillRuleRows(measured.middleCols(m_firstRows[item], m_firstRows[item + 1] - m_firstRows[item]), rules,
                     item);
    }
}

Eigen::VectorXf ProbeTable::fit(std::span<const TrainingItem> training, Features features,
                                const std::stop_token& stop) const {
    // The penalties were chosen on folds of Story Cloze 2016 validation and OpenBookQA's training set.
    constexpr double ofRules = 100;
    constexpr double ofFrozenFeatures = 1500;
    const double perGramOfAnEnding = m_design.measured.rows() > m_ruleColumns ? 2.4 : 0.6;
    constexpr double ofNamedCues = 2;
    constexpr double standingOut = 3; // In standard deviations.
    constexpr double constant = 1e-9;

    std::vector<RankedItem> items;
    double rows = 0;
    double flags = 0;
    for (const auto& [index, endings, answer] : training) {
        RankedItem& item = items.emplace_back(endings, answer);
        for (int& row : item.rows) {
            row += m_firstRows[index];
            rows += 1;
            flags += static_cast<double>(m_design.flagsOf(row).size());
        }
    }
    const ColumnEvidence evidence = evidenceIn(m_design, items);
    // A penalty in proportion to a column's variance is that of the column standardised.
    Eigen::ArrayXd penalties = evidence.variance / std::max<double>(1, static_cast<double>(items.size()));
    penalties = (penalties > constant).select(penalties, 0);
    const Eigen::Index measured = m_design.measured.rows();
    const bool named = features == Features::Named;
    penalties.head(m_ruleColumns) *= named ? ofNamedCues : ofRules;
    penalties.segment(m_ruleColumns, measured - m_ruleColumns) *= named ? 0 : ofFrozenFeatures;
    for (int flag = 0; flag < m_design.flagCount; ++flag) {
        const bool used = evidence.items[measured + flag] >= leastItemsOfAGram &&
                          (!named || m_gramNames[flag].startsWith("plain"_L1));
        const double penalty = named ? ofNamedCues : perGramOfAnEnding * flags / rows;
        penalties[measured + flag] = used ? penalty : 0;
    }
    if (named) {
        penalties = (evidence.excess.abs() >= standingOut * evidence.variance.sqrt()).select(penalties, 0);
    }
    return fitRanker(m_design, items, evidence, penalties, stop);
}

std::vector<Scores> ProbeTable::crossValidate(const Folds& folds, Features features,
                                              const Monitor& monitor) const {
    std::vector<Scores> scores(m_labelled.items.size());
    for (int fold = 0; fold < std::ssize(folds); ++fold) {
        monitor.report(fractionOf(fold, folds.size()), Tr::tr("Fitting the probe"));
        const Eigen::VectorXf weights =
            fit(trainingItems(m_labelled.items, m_labelled.kinship, folds, fold), features, monitor.stop);
        for (const int index : folds[fold]) {
            for (int row = m_firstRows[index]; row < m_firstRows[index + 1]; ++row) {
                scores[index].push_back(m_design.score(row, weights));
            }
        }
    }
    return scores;
}

Eigen::VectorXf ProbeTable::weightsWithout(const Folds& folds, int fold, const std::stop_token& stop) const {
    return fit(trainingItems(m_labelled.items, m_labelled.kinship, folds, fold), Features::All, stop);
}

Scores ProbeTable::logitsOf(const Item& item, const FixedScores& rules,
                            const Eigen::VectorXf& weights) const {
    Eigen::MatrixXf measured(m_ruleColumns, item.endings.size());
    fillRuleRows(measured, rules, 0);
    Scores logits;
    for (const QString& ending : item.endings) {
        double logit = measured.col(std::ssize(logits)).dot(weights.head(m_ruleColumns));
        QSet<QString> counted;
        visitGrams(ending, true, [&](const QString& name, int, int) {
            logit += counted.contains(name) ? 0 : weightOfGram(*counted.insert(name), weights);
        });
        logits.push_back(logit);
    }
    return logits;
}

double ProbeTable::weightOfGram(const QString& name, const Eigen::VectorXf& weights) const {
    const int flag = m_flagsByName.value(name, -1);
    return flag < 0 ? 0 : weights[m_design.measured.rows() + flag];
}

std::vector<WeightedFeature> ProbeTable::heaviestGrams(const std::stop_token& stop) const {
    constexpr int onASide = 200;
    const Folds allInOne{{}, allIndices(m_labelled.items.size())};
    const Eigen::VectorXf weights =
        fit(trainingItems(m_labelled.items, m_labelled.kinship, allInOne, 0), Features::All, stop)
            .tail(m_design.flagCount);
    std::vector<int> order = allIndices(m_design.flagCount);
    std::ranges::stable_sort(order, std::greater(), [&](int flag) { return std::abs(weights[flag]); });
    std::vector<WeightedFeature> features;
    std::map<bool, int> taken;
    for (const int flag : order) {
        if (weights[flag] != 0 && ++taken[weights[flag] > 0] <= onASide) {
            features.push_back({.name = m_gramNames[flag], .weight = weights[flag]});
        }
    }
    return features;
}

} // namespace epilogue
