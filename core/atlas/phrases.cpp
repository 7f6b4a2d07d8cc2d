#include "core/atlas/phrases.h"

#include "core/stats/significance.h"
#include "core/text/dictionary_words.h"
#include "core/text/english.h"

#include <QHash>

#include <cmath>

namespace epilogue {
namespace {

bool isHan(QChar character) {
    return character.script() == QChar::Script_Han;
}

bool saysSomething(const QString& word) {
    // Particles, pronouns and the like. A word made of these alone is one too.
    constexpr QStringView chineseFunctionWords(
        u"的了着过得地是在有和与就都也很把被给对到从这那个一不没们他她它我你去来上下里会要吗呢自己");
    if (isHan(word.front())) {
        return !std::ranges::all_of(
            word, [&](QChar character) { return chineseFunctionWords.contains(character); });
    }
    return word.front().isLetter() && word.size() > 1 && !word.endsWith("n't"_L1) &&
           !isEnglishFunctionWord(word.section(u'\'', 0, 0)) && word != "themselves"_L1;
}

/// "dog" and "dogs", "bake" and "baking", or "篮球" and "打篮球".
bool areFormsOfOneWord(const QString& first, const QString& second) {
    if (isHan(first.front())) {
        return first.contains(second) || second.contains(first);
    }
    const auto stem = [](QString word) {
        for (const auto suffix : {"'s"_L1, "s"_L1, "ing"_L1, "ed"_L1, "e"_L1, "y"_L1, "i"_L1}) {
            word.chop(word.endsWith(suffix) && word.size() > suffix.size() + 2 ? suffix.size() : 0);
        }
        word.chop(word.size() > 3 && word.back() == word[word.size() - 2] ? 1 : 0);
        return word;
    };
    return stem(first) == stem(second);
}

} // namespace

PhraseIndex::Tally PhraseIndex::Tally::without(const Tally& part) const {
    Tally rest{.stories = stories - part.stories, .counts = counts};
    std::ranges::transform(counts, part.counts, rest.counts.begin(), std::minus());
    return rest;
}

PhraseIndex::PhraseIndex(const QStringList& texts, const Monitor& monitor) {
    DictionaryWords splitter;
    QHash<QString, int> ids;
    std::vector<int> spread;
    for (const QString& text : texts) {
        monitor.report(fractionOf(m_ofStory.size(), texts.size()), Tr::tr("Counting words"));
        std::vector<int>& own = m_ofStory.emplace_back();
        const auto add = [&](const QString& phrase) {
            own.push_back(*ids.tryEmplace(phrase, static_cast<int>(ids.size())).iterator);
        };
        for (QString previous; QString word : splitter.of(text)) {
            if (!saysSomething(word)) {
                previous.clear();
                continue;
            }
            add(word);
            if (!previous.isEmpty()) {
                add(previous + u' ' + word);
            }
            previous = std::move(word);
        }
        std::ranges::sort(own);
        own.erase(std::ranges::unique(own).begin(), own.end());
        spread.resize(ids.size());
        std::ranges::for_each(own, [&](int id) { ++spread[id]; });
    }
    // Most phrases occur in one story only, and can tell nothing. The others are numbered afresh.
    std::vector<int> kept(spread.size(), -1);
    for (int id = 0, next = 0; id < std::ssize(spread); ++id) {
        kept[id] = spread[id] > 1 ? next++ : -1;
    }
    m_phrases.resize(kept.size() - std::ranges::count(kept, -1));
    for (const auto& [phrase, id] : ids.asKeyValueRange()) {
        if (kept[id] >= 0) {
            m_phrases[kept[id]] = phrase.split(u' ');
        }
    }
    for (std::vector<int>& own : m_ofStory) {
        std::ranges::transform(own, own.begin(), [&](int id) { return kept[id]; });
        std::erase(own, -1);
    }
}

PhraseIndex::Tally PhraseIndex::tally(std::span<const int> stories) const {
    Tally found{.stories = static_cast<int>(stories.size()), .counts = std::vector<int>(m_phrases.size())};
    for (const int story : stories) {
        std::ranges::for_each(m_ofStory[story], [&](int phrase) { ++found.counts[phrase]; });
    }
    return found;
}

std::vector<TellingPhrase> PhraseIndex::telling(const Tally& group, std::span<const Tally> rivals,
                                                Evidence evidence, int most, int families) const {
    constexpr double pairBonus = 1.3; // "ice cream" says more than "cream", in nearly as many stories.
    const bool tested = evidence == Evidence::Tested;
    struct Candidate {
        double score;
        int phrase;
        double rivalShare;
    };
    std::vector<Candidate> candidates;
    for (int phrase = 0; phrase < std::ssize(m_phrases); ++phrase) {
        const int count = group.counts[phrase];
        const auto shareIn = [&](const Tally& tally) {
            return fractionOf(tally.counts[phrase], tally.stories);
        };
        const Tally& rival = *std::ranges::max_element(rivals, {}, shareIn);
        const double ratio = shareIn(group) * (rival.stories + 1) / (rival.counts[phrase] + 0.5);
        if (count > 1 && shareIn(group) > (tested ? 1 : 1.5) * shareIn(rival) && ratio > 1 &&
            (!tested || fisherExact(count, group.stories, rival.counts[phrase], rival.stories) <
                            fractionOf(significanceLevel / families, m_phrases.size()))) {
            candidates.push_back(
                {.score = shareIn(group) * std::log(ratio) * (m_phrases[phrase].size() > 1 ? pairBonus : 1),
                 .phrase = phrase,
                 .rivalShare = shareIn(rival)});
        }
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);
    std::vector<TellingPhrase> found;
    QStringList used;
    for (const Candidate& candidate : candidates) {
        const QStringList& words = m_phrases[candidate.phrase];
        if (std::ssize(found) < most &&
            std::ranges::find_first_of(words, used, areFormsOfOneWord) == words.end()) {
            used += words;
            found.push_back({.text = words.join(isHan(words.front().back()) ? ""_L1 : " "_L1),
                             .share = fractionOf(group.counts[candidate.phrase], group.stories),
                             .rivalShare = candidate.rivalShare});
        }
    }
    return found;
}

} // namespace epilogue
