#include "core/data/flaws.h"

#include "core/base/tr.h"
#include "core/data/mirrors.h"
#include "core/data/overlap.h"
#include "core/text/tokenizer.h"

#include <QHash>
#include <QRegularExpression>

namespace epilogue {

namespace {

/// A number, "yes" or "All of the above" answers many questions, and is no flaw.
bool isStockAnswer(const QString& ending, int uses) {
    constexpr int mostUses = 20;
    constexpr int mostWords = 3;
    return uses > mostUses || std::ranges::count_if(tokenize(ending), [](const Token& token) {
                                  return token.text.front().isLetter();
                              }) <= mostWords;
}

} // namespace

std::vector<FlawKind> flawKinds() {
    return {{.key = u"repeated_plots"_s,
             .description = Tr::tr("The plot occurs more than once here"),
             .items = &Flaws::repeatedPlots},
            {.key = u"alike"_s,
             .description = Tr::tr("Another item has nearly the same plot or endings"),
             .items = &Flaws::alike},
            {.key = u"conflicting_answers"_s,
             .description = Tr::tr("The same item has another answer here"),
             .items = &Flaws::conflictingAnswers},
            {.key = u"recurring_endings"_s,
             .description = Tr::tr("An ending recurs with another plot"),
             .items = &Flaws::recurringEndings},
            {.key = u"identical_endings"_s,
             .description = Tr::tr("Two endings are the same"),
             .items = &Flaws::identicalEndings},
            {.key = u"garbled"_s, .description = Tr::tr("Characters are garbled"), .items = &Flaws::garbled}};
}

std::optional<std::pair<int, int>> equalEndingsOf(const Item& item) {
    static const QRegularExpression ignored(uR"([\s.!。]+\z|\s)"_s);
    QStringList texts;
    for (const QString& ending : item.endings) {
        const QString text = QString(ending).remove(ignored);
        if (texts.contains(text)) {
            return std::pair(static_cast<int>(texts.indexOf(text)), static_cast<int>(texts.size()));
        }
        texts += text;
    }
    return std::nullopt;
}

Flaws findFlaws(std::span<const Item> items) {
    static const QRegularExpression garbled(uR"([\x{FFFD}\x00-\x08\x0E-\x1F\x7F-\x9F]|[ÃÂ][\xA0-\xBF]|â€)"_s);
    QStringList stories;
    QHash<QString, int> counts;
    QHash<QString, QString> firstStoryWith;
    QSet<QString> recurring;
    QHash<QString, int> uses;
    QSet<const Item*> mirrors; // A mirror repeats its original's endings on purpose.
    for (const MirrorPair pair : mirrorPairs(items)) {
        mirrors.insert(&items[pair.mirror]);
    }
    for (const Item& item : items) {
        ++counts[stories.emplace_back(signedStoryKey(item))];
        for (const QString& ending : mirrors.contains(&item) ? QStringList() : signedEndingKeys(item)) {
            ++uses[ending];
            if (*firstStoryWith.tryEmplace(ending, stories.last()).iterator != stories.last()) {
                recurring.insert(ending);
            }
        }
    }
    KnownItems known;
    known.add(items);
    Flaws flaws{.conflictingAnswers = known.find(items).otherAnswer};
    for (int index = 0; index < std::ssize(items); ++index) {
        const Item& item = items[index];
        if (counts[stories[index]] > 1) {
            flaws.repeatedPlots.push_back(index);
        }
        if (std::ranges::any_of(item.endings, [&](const QString& ending) {
                const QString key = signedKey(ending);
                return recurring.contains(key) && !isStockAnswer(ending, uses[key]);
            })) {
            flaws.recurringEndings.push_back(index);
        }
        if (equalEndingsOf(item)) {
            flaws.identicalEndings.push_back(index);
        }
        if ((item.plot + item.endings).join(u' ').contains(garbled)) {
            flaws.garbled.push_back(index);
        }
    }
    return flaws;
}

} // namespace epilogue
