#include "core/explanations/faithfulness.h"

#include "core/explanations/item_walk.h"
#include "core/explanations/stored_means.h"
#include "core/runs/catalogue.h"
#include "core/runs/scoring.h"
#include "core/stats/random.h"
#include "core/stats/wording.h"

#include <QJsonArray>

namespace epilogue {
namespace {

constexpr QLatin1StringView faithfulnessName("faithfulness");
constexpr int randomDraws = 5;

/// Equal values are ranked at random, so that a blank map is as good as a random one.
std::vector<PlacedWord> topFifthOf(WordMap map, Random& random) {
    random.shuffle(map);
    std::ranges::stable_sort(map, std::greater(), &MappedWord::value);
    std::vector<PlacedWord> words((map.size() + 4) / 5);
    std::ranges::transform(std::span(map).first(words.size()), words.begin(), &MappedWord::word);
    return words;
}

/// One for each kind of map, and then the mean for random words.
std::vector<double> dropsOn(const Scorer& scorer, const Item& item, std::span<const MapKind> kinds,
                            Random random, const Monitor& monitor) {
    const Scores scores = scoreItems(scorer, {&item, 1}).front();
    const Contest contest = contestFor(scores, bestEndings(scores).front());
    const Item pair = contest.narrowed(item);
    std::vector<Item> variants;
    for (const MapKind kind : kinds) {
        const Monitor part = monitor.part(fractionOf(variants.size(), kinds.size()),
                                          fractionOf(variants.size() + 1, kinds.size()));
        variants.push_back(withoutWords(pair, topFifthOf(plotMap(scorer, pair, kind, {}, part), random)));
    }
    WordMap blank;
    std::ranges::transform(wordsOf(item.plot), std::back_inserter(blank),
                           [](const PlacedWord& word) { return MappedWord{.word = word}; });
    for (int draw = 0; draw < randomDraws; ++draw) {
        variants.push_back(withoutWords(pair, topFifthOf(blank, random)));
    }
    std::vector<double> drops(kinds.size() + 1);
    for (std::size_t index = 0;
         const Scores& without : scoreItems(scorer, variants, {.stop = monitor.stop})) {
        const double drop = contest.leadIn(scores) - (without[0] - without[1]);
        drops[std::min(index, kinds.size())] += index < kinds.size() ? drop : drop / randomDraws;
        ++index;
    }
    return drops;
}

Faithfulness faithfulnessFrom(const QJsonObject& json) {
    Faithfulness result{.items = json["items"_L1].toInt(),
                        .onlyGuesses = json["guesses"_L1].toBool(),
                        .randomDrop = estimateFromJson(json["random"_L1])};
    for (const MapKind kind : {MapKind::Removal, MapKind::Gradient, MapKind::Attention}) {
        if (const QJsonValue map = json[keyOf(kind)]; map.isArray()) {
            result.maps.push_back(
                {.kind = kind, .drop = estimateFromJson(map[0]), .advantage = estimateFromJson(map[1])});
        }
    }
    return result;
}

} // namespace

bool Faithfulness::beatsRandomWords(const MapFaithfulness& map) const {
    constexpr int fewestForAnInterval = 10;
    return items >= fewestForAnInterval && map.advantage.interval.low > 0 &&
           map.drop.mean >= leastNoticeableLogOdds;
}

QString Faithfulness::verdictOn(const MapFaithfulness& map) const {
    if (!beatsRandomWords(map)) {
        return map.drop.mean < leastNoticeableLogOdds ? Tr::tr("This map’s top words hardly matter.")
                                                      : Tr::tr("Not shown to be better than random.");
    }
    const MeanEstimate& top = std::ranges::find(maps, best(), &MapFaithfulness::kind)->drop;
    const auto isNearTheTop = [&](const MapFaithfulness& other) {
        return other.drop.mean >= top.interval.low;
    };
    if (maps.size() == 1 || !isNearTheTop(map)) {
        return Tr::tr("Better than random.");
    }
    return std::ranges::count_if(maps, isNearTheTop) == 1 ? Tr::tr("The most faithful map.")
                                                          : Tr::tr("One of the most faithful maps.");
}

MapKind Faithfulness::best() const {
    const auto top =
        std::ranges::max_element(maps, {}, [](const MapFaithfulness& map) { return map.drop.mean; });
    return top != maps.end() && beatsRandomWords(*top) ? top->kind : MapKind::Removal;
}

QString Faithfulness::textFor(MapKind kind, const QString& dataset) const {
    if (onlyGuesses) {
        return guessingCaution();
    }
    const auto map = std::ranges::find(maps, kind, &MapFaithfulness::kind);
    if (map == maps.end()) {
        return {};
    }
    const auto figure = [](double drop) {
        return signedText(std::abs(drop) < 0.005 ? 0 : drop).remove(u'+');
    };
    return verdictOn(*map) + u' ' +
           Tr::tr("Without its top fifth of plot words the chosen ending loses %1 log-odds, and %2 without a "
                  "random fifth (%n item(s) of “%3”).",
                  nullptr, items)
               .arg(figure(map->drop.mean), figure(randomDrop.mean), dataset);
}

std::optional<Faithfulness> storedFaithfulness(Project& project, const AnalysisSubject& subject) {
    const auto json = loadAnalysis(project, subject, faithfulnessName);
    return json ? std::optional(faithfulnessFrom(*json)) : std::nullopt;
}

Faithfulness measureFaithfulness(Project& project, const AnalysisSubject& subject, int items,
                                 const Monitor& monitor) {
    TrainedRun run(project, subject.run);
    const std::vector<int> positions = sampleToExplain(project, run, subject, items, false);
    if (positions.empty() || run.run().active()) {
        throw Error(Tr::tr("Faithfulness needs a run that has ended, and items with a plot and a choice of "
                           "endings that it has not learned from."));
    }
    const std::vector<MapKind> kinds = mapKindsOf(traitsOf(run.run().spec));
    std::vector<std::vector<double>> drops(kinds.size() + 1);
    walkItems(project, run, subject.dataset, positions, monitor,
              [&](const Scorer& scorer, int position, const Item& item, const Monitor& part) {
                  for (auto own = drops.begin();
                       const double drop : dropsOn(scorer, item, kinds, Random(position), part)) {
                      (own++)->push_back(drop * run.calibration());
                  }
              });
    QJsonObject json{{u"items"_s, static_cast<int>(positions.size())},
                     {u"guesses"_s, run.calibration() == 0},
                     {u"random"_s, jsonOfMean(drops.back())}};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        std::vector<double> advantages(positions.size());
        std::ranges::transform(drops[kind], drops.back(), advantages.begin(), std::minus());
        json.insert(keyOf(kinds[kind]), QJsonArray{jsonOfMean(drops[kind]), jsonOfMean(advantages)});
    }
    saveAnalysisIfPossible(project, subject, faithfulnessName, json);
    return faithfulnessFrom(json);
}

} // namespace epilogue
