#include "core/data/overlap.h"

#include "core/base/error.h"
#include "core/text/near_duplicates.h"
#include "core/text/tokenizer.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace epilogue {

namespace {

/// With its signs, since "-1" and "1" are different answers.
QString rightEndingOf(const Item& item) {
    static const QRegularExpression ignored(uR"([\s.]+$|\s)"_s);
    return item.endings[answerOf(item)].toLower().remove(ignored);
}

std::vector<bool> withMostSentencesIn(std::span<const Item> known, std::span<const Item> sought) {
    constexpr qsizetype stockSentence = 50;
    QHash<QString, QList<int>> itemsWith;
    for (int index = 0; index < std::ssize(known); ++index) {
        for (const QString& sentence : known[index].plot + known[index].endings) {
            if (QList<int>& items = itemsWith[comparisonKey(sentence)]; !items.endsWith(index)) {
                items.append(index);
            }
        }
    }
    itemsWith.remove(QString());
    std::vector<bool> found;
    for (const Item& item : sought) {
        std::map<int, int> shared;
        int most = 0;
        for (const QString& sentence : item.plot) {
            const QList<int> others = itemsWith.value(comparisonKey(sentence));
            for (const int other : others.size() > stockSentence ? QList<int>() : others) {
                most = std::max(most, ++shared[other]);
            }
        }
        found.push_back(most >= 2 && most > item.plot.size() / 2);
    }
    return found;
}

std::vector<bool> withMostWordsIn(std::span<const Item> known, std::span<const Item> sought,
                                  const std::stop_token& stop) {
    constexpr double mostOfTheText = 0.5;
    std::vector<Shingles> texts;
    for (const std::span<const Item> items : {known, sought}) {
        for (const Item& item : items) {
            throwIfStopped(stop);
            texts.push_back(wordPairSet((item.plot + item.endings).join(u' ')));
        }
    }
    std::vector<bool> found(sought.size());
    for (const auto& [first, second, similarity] : similarPairs(texts, mostOfTheText, stop)) {
        if (first < std::ssize(known) && second >= std::ssize(known)) {
            found[second - known.size()] = true;
        }
    }
    return found;
}

} // namespace

QStringList endingKeys(const Item& item) {
    QStringList keys;
    for (const QString& ending : item.endings) {
        keys.append(comparisonKey(ending));
    }
    keys.sort();
    return keys;
}

QString storyKey(const Item& item) {
    return item.plot.isEmpty() ? endingKeys(item).join(u'|') : comparisonKey(item.plot.join(u' '));
}

QString signedKey(const QString& text) {
    // A hyphen is a sign only before a number, and not within a word or a range.
    static const QRegularExpression sign(uR"([\p{Sm}*^]|(?<![\p{L}\p{N}])-(?=\d))"_s);
    QString key;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : sign.globalMatch(text)) {
        key += comparisonKey(QStringView(text).sliced(done, match.capturedStart() - done)) +
               match.captured().replace(u'−', u'-');
        done = match.capturedEnd();
    }
    return key + comparisonKey(QStringView(text).sliced(done));
}

QStringList signedEndingKeys(const Item& item) {
    QStringList keys(item.endings.size());
    std::ranges::transform(item.endings, keys.begin(), signedKey);
    keys.sort();
    return keys;
}

QString signedStoryKey(const Item& item) {
    return item.plot.isEmpty() ? signedEndingKeys(item).join(u'|') : signedKey(item.plot.join(u' '));
}

void KnownItems::add(std::span<const Item> items) {
    for (const Item& item : items) {
        const QString story = signedStoryKey(item);
        const QStringList endings = signedEndingKeys(item);
        m_stories.insert(story);
        const QString whole = story + u'|' + endings.join(u'|');
        m_items.insert(whole);
        if (item.answer && !item.plot.isEmpty() && !m_rightEndings[whole].contains(rightEndingOf(item))) {
            m_rightEndings[whole].append(rightEndingOf(item));
        }
        for (const QString& ending : endings) {
            m_continuations.insert(story + u'|' + ending);
        }
    }
}

Overlap KnownItems::find(std::span<const Item> items) const {
    Overlap overlap;
    for (int index = 0; index < std::ssize(items); ++index) {
        const QString story = signedStoryKey(items[index]);
        if (!m_stories.contains(story)) {
            continue;
        }
        overlap.samePlot.push_back(index);
        const QStringList endings = signedEndingKeys(items[index]);
        const QString whole = story + u'|' + endings.join(u'|');
        const auto isWholeStory = [&](const QString& ending) {
            return m_items.contains(story + u'|' + ending);
        };
        if (m_items.contains(whole) || m_continuations.contains(whole) ||
            std::ranges::any_of(endings, isWholeStory)) {
            overlap.sameItem.push_back(index);
        }
        if (const QStringList right = m_rightEndings.value(whole);
            items[index].answer && !right.isEmpty() && right != QStringList{rightEndingOf(items[index])}) {
            overlap.otherAnswer.push_back(index);
        }
    }
    return overlap;
}

Overlap overlapBetween(std::span<const Item> known, std::span<const Item> sought,
                       const std::stop_token& stop) {
    KnownItems exact;
    exact.add(known);
    Overlap overlap = exact.find(sought);
    const std::vector<bool> bySentences = withMostSentencesIn(known, sought);
    const std::vector<bool> byWords = withMostWordsIn(known, sought, stop);
    for (int index = 0; index < std::ssize(sought); ++index) {
        if ((bySentences[index] || byWords[index]) && !std::ranges::binary_search(overlap.samePlot, index)) {
            overlap.partial.push_back(index);
        }
    }
    return overlap;
}

} // namespace epilogue
