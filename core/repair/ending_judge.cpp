#include "core/repair/ending_judge.h"

#include "core/base/indices.h"
#include "core/features/pretrained_sentiment.h"
#include "core/features/style_features.h"
#include "core/stats/calibration.h"
#include "core/systems/measures.h"
#include "core/systems/probe_table.h"
#include "core/systems/standard_rules.h"
#include "core/text/tokenizer.h"

namespace epilogue {
namespace {

/// The audit's trigram rules and pretrained sentiment know only the saved endings, so those are made again.
Measure measureForAnyText(Project& project, const QString& key, const Monitor& monitor) {
    const Overview overview = readOverview(project);
    if (const auto corpus = overview.ruleCorpus(); corpus && key.startsWith("language_model"_L1)) {
        return likelihoodMeasure(std::make_shared<const TrigramModel>(
            sentencesOf(loadItems(project, *corpus), key.endsWith("stories"_L1)), monitor));
    }
    if (const auto analyser = overview.ruleChoice.analyser; analyser && key == "sentiment"_L1) {
        const QJsonObject model = loadAnalyserModel(project, *analyser);
        return isPretrained(model) ? classifyingMeasure(model) : Measure();
    }
    return {};
}

Scores scoresByRule(const Rule& rule, const Item& item) {
    return applyRule(rule, std::span(&item, 1)).front();
}

} // namespace

struct EndingJudge::FoldModels {
    FoldModels(const LabelledItems& labelled, const FixedScores& rules, const Monitor& monitor)
        : table(labelled, rules, {}, monitor.part(0, 0.3)) {
        const Folds folds =
            splitIntoFolds(labelled.kinship, allIndices(labelled.items.size()), probeFolds, 1);
        for (int fold = 0; fold < std::ssize(folds); ++fold) {
            monitor.part(0.3, 1).report(fractionOf(fold, folds.size()), Tr::tr("Fitting the probe"));
            weights.push_back(table.weightsWithout(folds, fold, monitor.stop));
            std::ranges::for_each(folds[fold], [&](int index) { foldAt[labelled.positions[index]] = fold; });
        }
    }

    /// No fold has learned from an item without an answer.
    [[nodiscard]] const Eigen::VectorXf& weightsFor(int position) const {
        return weights.at(foldAt.value(position));
    }

    /// Each token's part of the logit, from the n-grams that no other ending has.
    [[nodiscard]] std::vector<double> sharesOf(std::span<const Token> tokens, int position, const Item& item,
                                               int ending) const {
        QSet<QString> counted;
        for (int other = 0; other < item.endings.size(); ++other) {
            visitGrams(other != ending ? item.endings[other] : QString(), true,
                       [&](const QString& name, int, int) { counted.insert(name); });
        }
        std::vector<double> shares(tokens.size());
        visitGrams(item.endings[ending], true, [&](const QString& name, int start, int end) {
            const double weight =
                counted.contains(name) ? 0 : table.weightOfGram(*counted.insert(name), weightsFor(position));
            const auto first = std::ranges::upper_bound(
                tokens, start, {}, [](const Token& token) { return token.start + token.length; });
            const auto last = std::ranges::lower_bound(tokens, end, {}, &Token::start);
            for (auto token = first; token < last; ++token) {
                shares[token - tokens.begin()] += fractionOf(weight, last - first);
            }
        });
        return shares;
    }

    ProbeTable table;
    std::vector<Eigen::VectorXf> weights;
    QHash<int, int> foldAt;
};

EndingJudge::EndingJudge(Project& project, std::shared_ptr<const SystemSet> set, const Monitor& monitor)
    : m_set(std::move(set)), m_fixedRules(rulesFor({}, m_set->labelled.items)) {
    if (m_set->probeAt(Depth::Quick) != nullptr) {
        m_probe = std::make_unique<const FoldModels>(
            m_set->labelled, fixedScoresFor(project, m_set->labelled), monitor.part(0, 0.8));
    }
    addRules(project, monitor.part(0.8, 1));
    if (m_set->finding.biased() == true) {
        m_cues = CueMarker(m_set->cues);
    }
}

EndingJudge::~EndingJudge() = default;

void EndingJudge::addRules(Project& project, const Monitor& monitor) {
    for (const System& system : m_set->systems) {
        if (system.kind != System::Kind::Rule || !system.significant() || system.readsPlot ||
            !system.readsText()) {
            continue;
        }
        const bool reversed = system.key.endsWith(reversedSuffix);
        const QString key = reversed ? system.key.chopped(reversedSuffix.size()) : system.key;
        Rule forwards{.measure = measureForAnyText(project, key, monitor)};
        if (const auto fixed = std::ranges::find(m_fixedRules, key, &Rule::key);
            fixed != m_fixedRules.end()) {
            forwards.compare = fixed->compare;
        }
        Rule& rule = m_significantRules.emplace_back(Rule{.name = system.name, .measure = system.measure});
        if (forwards.measure || forwards.compare) {
            rule.measure = nullptr;
            rule.compare = [forwards, reversed](const Item& item) {
                Scores scores = scoresByRule(forwards, item);
                std::ranges::for_each(scores,
                                      [reversed](double& score) { score = reversed ? -score : score; });
                return scores;
            };
        }
    }
}

Scores EndingJudge::probabilitiesOf(int position, const Item& item) const {
    if (!m_probe) {
        return {};
    }
    FixedScores rules;
    std::ranges::for_each(m_fixedRules,
                          [&](const Rule& rule) { rules[rule.key] = {scoresByRule(rule, item)}; });
    return epilogue::probabilitiesOf(m_probe->table.logitsOf(item, rules, m_probe->weightsFor(position)), 1);
}

std::vector<Mark> EndingJudge::marksIn(int position, const Item& item, int ending) const {
    constexpr double leastShare = 0.25; // Of the logit: a word that moves the odds by over a quarter.
    const QString& text = item.endings[ending];
    const std::vector<Token> tokens = tokenize(text);
    std::vector<Mark> marks = m_cues.marksIn(item, ending);
    for (const Rule& rule : m_significantRules) {
        if (rule.measure && std::ssize(bestEndings(scoresByRule(rule, item))) < item.endings.size()) {
            std::ranges::for_each(rule.measure(text, ending).marks,
                                  std::bind_front(addUnlessCovered, std::ref(marks)));
        }
    }
    const System* probe = m_set->probeAt(Depth::Quick);
    const std::vector<double> shares = m_probe && probe->significant()
                                           ? m_probe->sharesOf(tokens, position, item, ending)
                                           : std::vector<double>();
    for (std::size_t index = 0; index < shares.size(); ++index) {
        if (std::abs(shares[index]) >= leastShare) {
            addUnlessCovered(
                marks,
                {.start = tokens[index].start, .length = tokens[index].length, .favours = shares[index] > 0});
        }
    }
    return marks;
}

EndingReading EndingJudge::read(int position, const Item& item) const {
    EndingReading reading;
    if (m_probe) {
        reading.opinions.push_back({.system = m_set->probeAt(Depth::Quick)->name,
                                    .scores = probabilitiesOf(position, item),
                                    .isProbability = true});
    }
    for (const Rule& rule : m_significantRules) {
        reading.opinions.push_back({.system = rule.name, .scores = scoresByRule(rule, item)});
    }
    for (int ending = 0; ending < item.endings.size(); ++ending) {
        reading.marks.push_back(marksIn(position, item, ending));
    }
    return reading;
}

RunningScore EndingJudge::runningScore(const Draft& draft) const {
    if (!m_probe) {
        return {};
    }
    const System& probe = *m_set->probeAt(Depth::Quick);
    const std::vector<int> edited = draft.editedPositions();
    std::vector<int> untouched;
    std::ranges::set_difference(m_set->labelled.positions, edited, std::back_inserter(untouched));
    RunningScore score{.saved = probe.accuracy(), .drafted = probe.accuracyOn(untouched)};
    for (const int position : edited) {
        const Worksheet sheet = draft.sheetAt(position);
        if (!sheet.dropped && sheet.item.answer) {
            const Scores scores = probabilitiesOf(position, sheet.item);
            score.drafted.add(scores, answerOf(sheet.item));
            if (sheet.mirror && !sheet.mirrorIsSaved) {
                score.drafted.add(scores, answerOf(*sheet.mirror));
            }
        }
    }
    return score;
}

} // namespace epilogue
