#include "core/explanations/word_maps.h"

#include "core/runs/scoring.h"

namespace epilogue {
namespace {

WordMap mapByRemoval(const Scorer& scorer, const Item& pair, const Monitor& monitor) {
    constexpr Contest contest{.first = 0, .second = 1};
    WordMap map;
    std::vector<Item> variants{pair};
    for (const PlacedWord& word : wordsOf(pair.plot)) {
        map.push_back({.word = word});
        variants.push_back(withoutWords(pair, {word}));
    }
    const std::vector<Scores> scores = scoreItems(scorer, variants, monitor);
    for (std::size_t word = 0; word < map.size(); ++word) {
        map[word].value = contest.leadIn(scores.front()) - contest.leadIn(scores[word + 1]);
    }
    return map;
}

/// A word that the weights leave out gets 0.
WordMap mapOfWeights(const QStringList& plot, std::span<const SentenceAttention> weights,
                     bool inMultiplesOfUniform) {
    WordMap map;
    for (const PlacedWord& word : wordsOf(plot)) {
        MappedWord& mapped = map.emplace_back(word);
        if (word.sentence < std::ssize(weights)) {
            const auto& [tokens, uniform] = weights[word.sentence];
            const double weight = std::ranges::find(tokens, word.token, &WeightedToken::token)->weight;
            mapped.value = inMultiplesOfUniform ? fractionOf(weight, uniform) : weight;
        }
    }
    return map;
}

} // namespace

QString keyOf(MapKind kind) {
    return QStringList{u"removal"_s, u"gradient"_s, u"attention"_s}.at(static_cast<int>(kind));
}

QString nameOf(MapKind kind) {
    return QStringList{Tr::tr("Word removal"), Tr::tr("Integrated gradients"), Tr::tr("Attention")}.at(
        static_cast<int>(kind));
}

std::vector<MapKind> mapKindsOf(const ModelTraits& traits) {
    std::vector kinds{MapKind::Removal};
    if (traits.hasGradients) {
        kinds.push_back(MapKind::Gradient);
    }
    if (traits.attends) {
        kinds.push_back(MapKind::Attention);
    }
    return kinds;
}

Item Contest::narrowed(Item item) const {
    item.endings = QStringList{item.endings[first], item.endings[second]};
    item.answer.reset();
    return item;
}

Contest contestFor(const Scores& scores, int ending) {
    return {.first = ending, .second = strongestRival(scores, ending).value_or(ending)};
}

WordMap plotMap(const Scorer& scorer, const Item& pair, MapKind kind, AttentionFocus focus,
                const Monitor& monitor) {
    if (kind == MapKind::Gradient) {
        return mapOfWeights(pair.plot, scorer.leadShares(pair, monitor), false);
    }
    if (kind == MapKind::Attention) {
        return mapOfWeights(pair.plot, scorer.readWithAttention({&pair, 1}, focus).front().front().attention,
                            true);
    }
    return mapByRemoval(scorer, pair, monitor);
}

WordMap endingsMap(const Scorer& scorer, const Item& pair, const Monitor& monitor) {
    const std::vector<PlacedWord> words = wordsOf(pair.endings);
    QStringList endings = pair.endings;
    for (const auto& [ending, token] : words) {
        endings += withoutToken(pair.endings[ending], token);
    }
    // A few endings to an item let a model share the plot among them, and still report its progress.
    constexpr qsizetype together = 4;
    std::vector<Item> variants;
    for (qsizetype first = 0; first < endings.size(); first += together) {
        variants.emplace_back(pair).endings = endings.mid(first, together);
    }
    Scores scores;
    for (const Scores& some : scoreItems(scorer, variants, monitor)) {
        scores.insert(scores.end(), some.begin(), some.end());
    }
    WordMap map;
    for (const PlacedWord& word : words) {
        const double added = scores[word.sentence] - scores[map.size() + 2];
        map.push_back({.word = word, .value = word.sentence == 0 ? added : -added});
    }
    return map;
}

// What a token adds is the lead of its ending over the same ending without it.
WordMap plotWordsDrawnOn(const Scorer& scorer, Item item, int ending, const Token& token,
                         const Monitor& monitor) {
    item.endings = QStringList{item.endings[ending], withoutToken(item.endings[ending], token)};
    item.answer.reset();
    return mapByRemoval(scorer, item, monitor);
}

} // namespace epilogue
