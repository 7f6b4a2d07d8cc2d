#include "core/explanations/word_maps.h"

#include "core/runs/scoring.h"

#include <ranges>

namespace epilogue {
namespace {

/// `variants` has the whole pair, and then the pair without each word.
WordMap fallsOfTheLead(const Scorer& scorer, std::span<const PlacedWord> words,
                       std::span<const Item> variants, const Monitor& monitor) {
    constexpr Contest contest{.first = 0, .second = 1};
    const std::vector<Scores> scores = scoreItems(scorer, variants, monitor);
    WordMap map;
    for (const PlacedWord& word : words) {
        map.push_back(
            {.word = word, .value = contest.leadIn(scores.front()) - contest.leadIn(scores[map.size() + 1])});
    }
    return map;
}

WordMap mapByRemoval(const Scorer& scorer, const Item& pair, const Monitor& monitor) {
    const std::vector<PlacedWord> words = wordsOf(pair.plot);
    std::vector<Item> variants{pair};
    for (const PlacedWord& word : words) {
        variants.push_back(withoutWords(pair, {word}));
    }
    return fallsOfTheLead(scorer, words, variants, monitor);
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

QString guessingCaution() {
    return Tr::tr("This run does no better than guessing, so its odds are even and nothing changes them.");
}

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
    std::vector<Item> variants{pair};
    for (auto word = words.begin(); word != words.end(); ++word) {
        const auto spelledAlikeIn = [word](int ending) {
            return [=](const PlacedWord& other) {
                return other.sentence == ending && other.token.text == word->token.text;
            };
        };
        auto earlier = std::count_if(words.begin(), word, spelledAlikeIn(word->sentence));
        QStringList& endings = variants.emplace_back(pair).endings;
        endings[word->sentence] = withoutToken(endings[word->sentence], word->token);
        for (const auto& [ending, token] : words | std::views::filter(spelledAlikeIn(1 - word->sentence))) {
            if (earlier-- == 0) {
                endings[ending] = withoutToken(endings[ending], token);
            }
        }
    }
    return fallsOfTheLead(scorer, words, variants, monitor);
}

// What a token adds is the lead of its ending over the same ending without it.
WordMap plotWordsDrawnOn(const Scorer& scorer, Item item, int ending, const Token& token,
                         const Monitor& monitor) {
    item.endings = QStringList{item.endings[ending], withoutToken(item.endings[ending], token)};
    item.answer.reset();
    return mapByRemoval(scorer, item, monitor);
}

} // namespace epilogue
