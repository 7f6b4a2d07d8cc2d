#include "core/explanations/reliance.h"

#include "core/explanations/item_walk.h"
#include "core/explanations/stored_means.h"
#include "core/explanations/word_maps.h"
#include "core/runs/scoring.h"
#include "core/stats/wording.h"

#include <cmath>

namespace epilogue {
namespace {

constexpr QLatin1StringView relianceName("reliance");
constexpr std::size_t mostSentences = 8;

/// By position, the effect in each item.
using Effects = std::map<int, double>;

std::vector<double> valuesOf(const Effects& effects, bool asSizes) {
    std::vector<double> values;
    for (const auto& [position, effect] : effects) {
        values.push_back(asSizes ? std::abs(effect) : effect);
    }
    return values;
}

QJsonArray strongestWords(const std::map<QString, Effects>& words) {
    constexpr std::size_t fewestItems = 3;
    constexpr std::size_t mostWords = 100;
    std::vector<std::pair<double, QString>> ranked;
    for (const auto& [word, effects] : words) {
        const double size = estimateMean(valuesOf(effects, true)).mean;
        if (effects.size() >= fewestItems && size >= leastNoticeableLogOdds) {
            ranked.emplace_back(size, word);
        }
    }
    std::ranges::sort(ranked, std::greater());
    QJsonArray list;
    for (const auto& [size, word] : std::span(ranked).first(std::min(ranked.size(), mostWords))) {
        const Effects& effects = words.at(word);
        std::vector<std::pair<int, double>> items(effects.begin(), effects.end());
        std::ranges::stable_sort(items, std::greater(),
                                 [](const auto& item) { return std::abs(item.second); });
        QJsonArray positions;
        std::ranges::for_each(items, [&](const auto& item) { positions.append(item.first); });
        list.append(QJsonObject{{u"word"_s, word},
                                {u"size"_s, size},
                                {u"help"_s, estimateMean(valuesOf(effects, false)).mean},
                                {u"positions"_s, positions}});
    }
    return list;
}

Reliance relianceFrom(const QJsonObject& json) {
    Reliance reliance{.items = json["items"_L1].toInt(), .onlyGuesses = json["guesses"_L1].toBool()};
    for (const QJsonValue sentence : json["sentences"_L1].toArray()) {
        reliance.sentences.push_back({.size = estimateFromJson(sentence["size"_L1]),
                                      .help = estimateFromJson(sentence["help"_L1]),
                                      .items = sentence["items"_L1].toInt()});
    }
    for (const QJsonValue word : json["words"_L1].toArray()) {
        WordReliance& own = reliance.words.emplace_back(
            word["word"_L1].toString(), word["size"_L1].toDouble(), word["help"_L1].toDouble());
        for (const QJsonValue position : word["positions"_L1].toArray()) {
            own.positions.push_back(position.toInt());
        }
    }
    return reliance;
}

} // namespace

Table wordsTable(const Reliance& reliance) {
    Table table{.header = {Tr::tr("Word"), Tr::tr("Items"), Tr::tr("Effect"), Tr::tr("Helps by")}};
    for (const auto& [word, size, help, positions] : reliance.words) {
        table.rows.push_back({word, countText(std::ssize(positions)), numberLocale().toString(size, 'f', 2),
                              signedText(help)});
    }
    return table;
}

QString sentencePlaceName(int fromTheEnd) {
    return fromTheEnd == 0 ? Tr::tr("Last sentence") : Tr::tr("%1 before the last").arg(fromTheEnd);
}

QString Reliance::conclusion() const {
    if (onlyGuesses) {
        return guessingCaution();
    }
    const auto top = std::ranges::max_element(
        sentences, {}, [](const SentenceReliance& sentence) { return sentence.size.interval.low; });
    if (top == sentences.end() || top->size.mean < leastNoticeableLogOdds) {
        return Tr::tr("On %Ln item(s), no sentence of the plot moves the odds by as much as 5% on average.",
                      nullptr, items);
    }
    const bool standsOut = std::ranges::all_of(sentences, [&](const SentenceReliance& other) {
        return &other == &*top || other.size.interval.high < top->size.interval.low;
    });
    const auto place = static_cast<int>(top - sentences.begin());
    if (!standsOut) {
        return Tr::tr("On %Ln item(s), a sentence moves the odds about %1, and no one position is shown to "
                      "matter most.",
                      nullptr, items)
            .arg(oddsFactorText(top->size.mean));
    }
    return (place == 0 ? Tr::tr("On %Ln item(s), the plot’s last sentence matters most: it moves the odds %1 "
                                "on average.",
                                nullptr, items)
                       : Tr::tr("On %Ln item(s), the sentence %1 before the last matters most: it moves the "
                                "odds %2 on average.",
                                nullptr, items)
                             .arg(place))
        .arg(oddsFactorText(top->size.mean));
}

std::optional<Reliance> storedReliance(Project& project, const AnalysisSubject& subject) {
    const auto json = loadAnalysis(project, subject, relianceName);
    return json ? std::optional(relianceFrom(*json)) : std::nullopt;
}

Reliance measureReliance(Project& project, const AnalysisSubject& subject, int items,
                         const Monitor& monitor) {
    TrainedRun run(project, subject.run);
    const std::vector<int> positions = sampleToExplain(project, run, subject, items, true);
    if (positions.empty() || run.run().active()) {
        throw Error(Tr::tr("Reliance needs a run that has ended, and items with a plot and an answer that it "
                           "has not learned from."));
    }
    std::vector<Effects> sentences;
    std::map<QString, Effects> words;
    walkItems(project, run, subject.dataset, positions, monitor,
              [&](const Scorer& scorer, int position, const Item& item, const Monitor& part) {
                  const Scores scores = scoreItems(scorer, {&item, 1}).front();
                  const Contest contest = contestFor(scores, answerOf(item));
                  const Item pair = contest.narrowed(item);
                  std::vector<Item> variants;
                  for (qsizetype sentence = item.plot.size() - 1;
                       sentence >= 0 && variants.size() < mostSentences; --sentence) {
                      variants.push_back(withoutSentence(pair, sentence));
                  }
                  sentences.resize(std::max(sentences.size(), variants.size()));
                  for (auto effects = sentences.begin();
                       const Scores& without : scoreItems(scorer, variants)) {
                      (*effects++)[position] =
                          run.calibration() * (contest.leadIn(scores) - (without[0] - without[1]));
                  }
                  // A word that a plot has twice counts with its larger effect.
                  for (const auto& [word, value] : plotMap(scorer, pair, MapKind::Removal, {}, part)) {
                      double& effect = words[word.token.text][position];
                      effect = std::ranges::max(effect, run.calibration() * value, {},
                                                [](double each) { return std::abs(each); });
                  }
              });
    QJsonArray bySentence;
    for (const Effects& effects : sentences) {
        bySentence.append(QJsonObject{{u"size"_s, jsonOfMean(valuesOf(effects, true))},
                                      {u"help"_s, jsonOfMean(valuesOf(effects, false))},
                                      {u"items"_s, static_cast<int>(effects.size())}});
    }
    const QJsonObject json{{u"items"_s, static_cast<int>(positions.size())},
                           {u"guesses"_s, run.calibration() == 0},
                           {u"sentences"_s, bySentence},
                           {u"words"_s, strongestWords(words)}};
    saveAnalysisIfPossible(project, subject, relianceName, json);
    return relianceFrom(json);
}

} // namespace epilogue
