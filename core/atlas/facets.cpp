#include "core/atlas/facets.h"

#include "core/features/masking.h"
#include "core/features/whole_stories.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView fieldPrefix("field:");

/// Each item gets the class that most of its tokens have, and the last name if none has one.
Facet byCommonestClass(std::span<const Item> items, const QStringList& names,
                       const std::function<int(const QString&)>& classOf, const std::stop_token& stop) {
    Facet facet{.names = names};
    for (const Item& item : items) {
        throwIfStopped(stop);
        std::vector<double> counts(names.size());
        counts.back() = 0.5;
        for (const QString& token : tokenTexts(themeTextOf(item))) {
            if (const int found = classOf(token); found >= 0) {
                ++counts[found];
            }
        }
        facet.labels.push_back(static_cast<int>(std::ranges::max_element(counts) - counts.begin()));
    }
    return facet;
}

QHash<QString, int> classesOfWords(const QStringList& lists) {
    QHash<QString, int> classes;
    for (int index = 0; const QString& list : lists) {
        std::ranges::for_each(list.split(u' '), [&](const QString& word) { classes.insert(word, index); });
        ++index;
    }
    return classes;
}

Facet byLength(std::span<const Item> items, const std::stop_token& stop) {
    Facet facet{.names = {Tr::tr("shortest quarter"), Tr::tr("second quarter"), Tr::tr("third quarter"),
                          Tr::tr("longest quarter")}};
    for (const Item& item : items) {
        throwIfStopped(stop);
        facet.labels.push_back(static_cast<int>(tokenize(themeTextOf(item)).size()));
    }
    std::vector<int> sorted = facet.labels;
    std::ranges::sort(sorted);
    for (int& length : facet.labels) {
        length = static_cast<int>(4 * (std::ranges::lower_bound(sorted, length) - sorted.begin()) /
                                  std::ssize(sorted));
    }
    return facet;
}

/// The commonest value first.
Facet byField(std::span<const Item> items, const QString& field) {
    QMap<QString, int> counts;
    std::ranges::for_each(items, [&](const Item& item) { ++counts[item.fields.value(field)]; });
    Facet facet{.names = counts.keys()};
    std::ranges::stable_sort(facet.names, std::greater{},
                             [&](const QString& value) { return counts[value]; });
    for (const Item& item : items) {
        facet.labels.push_back(static_cast<int>(facet.names.indexOf(item.fields.value(field))));
    }
    std::ranges::replace(facet.names, QString(), Tr::tr("(none)"));
    return facet;
}

} // namespace

QStringList facetKeys(const Dataset& dataset) {
    QStringList keys{u"narrator"_s, u"tense"_s, u"length"_s};
    std::ranges::transform(dataset.groupingFields(), std::back_inserter(keys),
                           [](const QString& field) { return QString(fieldPrefix + field); });
    return keys;
}

QString facetTitle(const QString& key) {
    return QHash<QString, QString>{
        {u"narrator"_s, Tr::tr("Narrator")}, {u"tense"_s, Tr::tr("Tense")}, {u"length"_s, Tr::tr("Length")}}
        .value(key, Tr::tr("Field “%1”").arg(key.mid(fieldPrefix.size())));
}

Facet facetOf(std::span<const Item> items, const QString& key, const std::stop_token& stop) {
    if (key == "narrator"_L1) {
        const auto pronouns = classesOfWords({u"he him his himself 他"_s, u"she her hers herself 她"_s,
                                              u"i me my myself we us our ourselves 我"_s});
        return byCommonestClass(
            items, {Tr::tr("he"), Tr::tr("she"), Tr::tr("I or we"), Tr::tr("none of them")},
            [&](const QString& token) { return pronouns.value(token, -1); }, stop);
    }
    if (key == "tense"_L1) {
        const auto verbs =
            classesOfWords({u"was were had did went got"_s, u"is are am has does goes gets"_s});
        return byCommonestClass(
            items, {Tr::tr("past"), Tr::tr("present"), Tr::tr("unclear")},
            [&, english = areEnglish(items)](const QString& token) {
                return english ? verbs.value(token, token.size() > 4 && token.endsWith("ed"_L1) ? 0 : -1)
                               : -1;
            },
            stop);
    }
    return key == "length"_L1 ? byLength(items, stop) : byField(items, key.mid(fieldPrefix.size()));
}

} // namespace epilogue
