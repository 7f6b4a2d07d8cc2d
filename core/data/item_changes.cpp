#include "core/data/item_changes.h"

#include "core/base/indices.h"
#include "core/base/tr.h"
#include "core/data/mirrors.h"
#include "core/data/overlap.h"

#include <algorithm>

namespace epilogue {
namespace {

QHash<QString, int> indicesById(std::span<const Item> items) {
    QHash<QString, int> indices;
    for (int index = 0; index < std::ssize(items); ++index) {
        indices.insert(items[index].id, index);
    }
    return indices;
}

bool readAlike(const Item& first, const Item& second) {
    const auto placesEndingWithin = [](const Item& item) { return std::max(item.form, ItemForm::Question); };
    return first.plot == second.plot && first.endings == second.endings &&
           placesEndingWithin(first) == placesEndingWithin(second);
}

bool answersDiffer(const Item& before, const Item& after) {
    if (!before.answer || !after.answer) {
        return before.answer != after.answer;
    }
    const QString& wasRight = before.endings[answerOf(before)];
    const QString& isRight = after.endings[answerOf(after)];
    if (wasRight == isRight) {
        return before.endings == after.endings && before.answer != after.answer;
    }
    return after.endings.contains(wasRight) || before.endings.contains(isRight) ||
           before.answer != after.answer;
}

QString endingsKey(const Item& item) {
    return endingKeys(item).join(u'|');
}

QString wholeKey(const Item& item) {
    return storyKey(item) + u'|' + endingsKey(item);
}

} // namespace

QString keyOf(ChangeKind kind) {
    return QStringList{u"rewritten"_s, u"relabelled"_s, u"dropped"_s, u"added"_s}.at(static_cast<int>(kind));
}

QString changeName(ChangeKind kind) {
    return QStringList{Tr::tr("rewritten"), Tr::tr("relabelled"), Tr::tr("dropped"), Tr::tr("added")}.at(
        static_cast<int>(kind));
}

bool ItemChange::is(ChangeKind kind) const {
    if (!before || !after) {
        return kind == (before ? ChangeKind::Dropped : ChangeKind::Added);
    }
    return (kind == ChangeKind::Rewritten && !readAlike(*before, *after)) ||
           (kind == ChangeKind::Relabelled && answersDiffer(*before, *after));
}

QString ItemChange::kindsText() const {
    QStringList names;
    for (const ChangeKind kind : changeKinds) {
        if (is(kind)) {
            names += changeName(kind);
        }
    }
    return names.join(", "_L1);
}

std::vector<ItemChange> changesBetween(std::span<const Item> before, std::span<const Item> after) {
    QHash<QString, int> unpaired = indicesById(after);
    std::vector<ItemChange> changes;
    for (const Item& item : before) {
        ItemChange change{.id = item.id, .before = item};
        if (unpaired.contains(item.id)) {
            change.after = after[unpaired.take(item.id)];
        }
        if (std::ranges::any_of(changeKinds, std::bind_front(&ItemChange::is, &change))) {
            changes.push_back(std::move(change));
        }
    }
    for (const Item& item : after) {
        if (unpaired.contains(item.id)) {
            changes.push_back({.id = item.id, .after = item});
        }
    }
    return changes;
}

QString changesText(std::span<const ItemChange> changes) {
    QStringList parts;
    for (const ChangeKind kind : changeKinds) {
        if (const auto count = std::ranges::count_if(
                changes, [kind](const ItemChange& change) { return change.is(kind); })) {
            parts += u"%L1 %2"_s.arg(count).arg(changeName(kind));
        }
    }
    return parts.isEmpty() ? Tr::tr("nothing changed") : parts.join(", "_L1);
}

std::map<int, int> unchangedTexts(std::span<const Item> before, std::span<const Item> after) {
    const QHash<QString, int> earlier = indicesById(before);
    std::map<int, int> unchanged;
    for (int index = 0; index < std::ssize(after); ++index) {
        if (const int twin = earlier.value(after[index].id, -1);
            twin >= 0 && readAlike(before[twin], after[index])) {
            unchanged.emplace_hint(unchanged.end(), index, twin);
        }
    }
    return unchanged;
}

std::map<int, int> counterparts(std::span<const Item> before, std::span<const Item> after) {
    QHash<QString, int> byPlot;
    QHash<QString, int> byId;
    for (int index = 0; index < std::ssize(before); ++index) {
        byPlot.tryEmplace(storyKey(before[index]), index);
        byId[before[index].id] = index;
        byId.tryEmplace(before[index].fields.value(mirrorField, before[index].id), index);
    }
    std::map<int, int> found;
    for (int index = 0; index < std::ssize(after); ++index) {
        const Item& item = after[index];
        const int named = byId.value(item.id, byId.value(item.fields.value(mirrorField), -1));
        const QString plot = storyKey(item);
        const int twin = named >= 0 && storyKey(before[named]) == plot ? named : byPlot.value(plot, named);
        if (twin >= 0) {
            found.emplace_hint(found.end(), index, twin);
        }
    }
    return found;
}

namespace {

/// For each item the parent's with the same texts, or else the same plot or endings; -1 if there is none.
std::vector<int> twinsByText(std::span<const Item> parent, std::span<const Item> items) {
    std::vector<int> twins(items.size(), -1);
    std::vector<bool> taken(parent.size());
    for (const auto keyFor : {wholeKey, storyKey, endingsKey}) {
        QHash<QString, QList<int>> free;
        for (int index = 0; index < std::ssize(parent); ++index) {
            if (!taken[index]) {
                free[keyFor(parent[index])] += index;
            }
        }
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (QList<int>& alike = free[twins[index] < 0 ? keyFor(items[index]) : QString()];
                twins[index] < 0 && !alike.isEmpty()) {
                const auto namesake =
                    std::ranges::find(alike, items[index].id, [&](int own) { return parent[own].id; });
                twins[index] = alike.takeAt(namesake == alike.end() ? 0 : namesake - alike.begin());
                taken[twins[index]] = true;
            }
        }
    }
    return twins;
}

} // namespace

int adoptParentsIds(std::span<const Item> parent, std::span<Item> items) {
    const std::vector<int> twins = twinsByText(parent, items);
    const QSet<int> taken(twins.begin(), twins.end());
    // An id is disproved only where neither the plot nor the endings agree with the parent's item of that id.
    const QHash<QString, int> parents = indicesById(parent);
    const bool disproved = std::ranges::any_of(allIndices(items.size()), [&](int index) {
        const int named = parents.value(items[index].id, -1);
        return twins[index] >= 0 && wholeKey(parent[twins[index]]) == wholeKey(items[index]) &&
               (named < 0 || (storyKey(parent[named]) != storyKey(items[index]) &&
                              endingsKey(parent[named]) != endingsKey(items[index])));
    });
    int changed = 0;
    QHash<QString, int> used = parents;
    used.insert(indicesById(items));
    for (std::size_t index = 0; disproved && index < items.size(); ++index) {
        QString id = twins[index] >= 0 ? parent[twins[index]].id : items[index].id;
        const bool clashes = twins[index] < 0 && parents.contains(id) && taken.contains(parents[id]);
        while (clashes && used.contains(id)) {
            id += "-new"_L1;
        }
        changed += id != items[index].id ? 1 : 0;
        items[index].id = id;
    }
    return changed;
}

} // namespace epilogue
