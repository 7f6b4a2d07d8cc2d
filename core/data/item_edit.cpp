#include "core/data/item_edit.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/data/mirrors.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace epilogue {
namespace {

using EditsById = QHash<QString, const ItemEdit*>;

void requireNoFault(const QString& id, const QString& fault) {
    if (!fault.isEmpty()) {
        throw Error(Tr::tr("The item “%1” cannot be saved. %2").arg(id, fault));
    }
}

Item editedItem(const Item& item, const ItemEdit& edit) {
    Item edited = edit.appliedTo(item);
    const bool answerIsUnclear = item.answer && !edit.answer &&
                                 edited.endings.size() != item.endings.size() &&
                                 edited.endings.value(answerOf(item)) != item.endings[answerOf(item)];
    requireNoFault(item.id, answerIsUnclear ? Tr::tr("Its number of endings changes, so give its answer too.")
                                            : QString());
    return edited;
}

Item addedItem(const ItemEdit& edit, const Item* original, ItemForm usualForm) {
    if (edit.drop || !edit.plot || (!edit.endings && original == nullptr)) {
        throw Error(
            Tr::tr("The dataset has no item with the id “%1”. To add one, give its plot and its endings.")
                .arg(edit.id),
            ErrorKind::NotFound);
    }
    return edit.appliedTo(original != nullptr ? mirrorOf(*original, edit.id)
                                              : Item{.id = edit.id, .form = usualForm});
}

/// A pair that was broken before is two separate items.
void keepPairsInStep(std::span<const Item> before, std::vector<Item>& items, const EditsById& edits) {
    QSet<QString> broken;
    std::ranges::for_each(linkedPairs(before), [&](MirrorPair pair) { broken += before[pair.mirror].id; });
    std::ranges::for_each(mirrorPairs(before), [&](MirrorPair pair) { broken -= before[pair.mirror].id; });
    const auto hasNewEndings = [&](const Item& item) {
        return edits.contains(item.id) && edits[item.id]->endings;
    };
    for (const MirrorPair pair : linkedPairs(items)) {
        Item& original = items[pair.original];
        Item& mirror = items[pair.mirror];
        if (broken.contains(mirror.id)) {
            continue;
        }
        if (hasNewEndings(original) != hasNewEndings(mirror)) {
            original.endings = mirror.endings = hasNewEndings(original) ? original.endings : mirror.endings;
        }
        if (edits.contains(original.id) || edits.contains(mirror.id)) {
            requireNoFault(original.id, faultOfPair(original, mirror));
        }
    }
}

} // namespace

Item ItemEdit::appliedTo(Item item) const {
    item.plot = plot.value_or(item.plot);
    item.endings = endings.value_or(item.endings);
    item.answer = answer ? answer : item.answer;
    item.title = title.value_or(item.title);
    item.form = form.value_or(item.form);
    item.fields.insert(fields);
    return item;
}

ItemEdit ItemEdit::between(const Item& before, const Item& after) {
    const auto ifChanged = [&](auto member) {
        return before.*member != after.*member ? std::optional(after.*member) : std::nullopt;
    };
    ItemEdit edit{.id = after.id,
                  .plot = ifChanged(&Item::plot),
                  .endings = ifChanged(&Item::endings),
                  .answer = before.answer != after.answer ? after.answer : std::nullopt,
                  .title = ifChanged(&Item::title),
                  .form = ifChanged(&Item::form),
                  .fields = after.fields};
    edit.fields.removeIf([&](Fields::iterator field) { return before.fields.value(field.key()) == *field; });
    return edit;
}

QString faultOf(const Item& item, bool inCorpus) {
    const qsizetype count = item.endings.size();
    if (inCorpus ? count != 1 : count < 2 || count > maxEndings) {
        return inCorpus ? Tr::tr("A story of a corpus has exactly one ending.")
                        : Tr::tr("An item needs 2 to %1 endings.").arg(maxEndings);
    }
    if (const qsizetype empty = item.endings.indexOf(QString()); empty >= 0) {
        return Tr::tr("Ending %1 is empty.").arg(empty + 1);
    }
    if (item.answer && (inCorpus || item.answer >= count)) {
        return inCorpus
                   ? Tr::tr("A story of a corpus has no answer.")
                   : Tr::tr("Its answer is %1, but it has %2 endings.").arg(answerOf(item) + 1).arg(count);
    }
    return item.plot.size() > limits::sentences
               ? Tr::tr("Its plot has more than %L1 sentences.").arg(limits::sentences)
               : QString();
}

QString faultOfPair(const Item& original, const Item& mirror) {
    if (mirror.plot.isEmpty() || mirror.plot == original.plot) {
        return Tr::tr("Its mirror needs a plot of its own.");
    }
    if (mirror.endings != original.endings) {
        return Tr::tr("Its mirror must have the same endings.");
    }
    return mirror.answer == original.answer || mirror.answer >= mirror.endings.size()
               ? Tr::tr("Its mirror needs another of the endings as its answer.")
               : QString();
}

std::vector<Item> applyEdits(std::span<const Item> items, std::span<const ItemEdit> edits) {
    EditsById byId;
    std::ranges::for_each(edits, [&](const ItemEdit& edit) { byId.insert(edit.id, &edit); });
    QHash<QString, std::optional<std::size_t>> places; // A dropped item has none.
    std::vector<Item> revised;
    for (const Item& item : items) {
        const ItemEdit* edit = byId.value(item.id);
        std::optional<std::size_t>& place = places[item.id];
        if (edit == nullptr || !edit->drop) {
            place = revised.size();
            revised.push_back(edit != nullptr ? editedItem(item, *edit) : item);
        }
    }
    for (const ItemEdit& edit : edits) {
        const QString mirrored = edit.fields.value(mirrorField);
        const std::optional<std::size_t> original = places.value(mirrored);
        const bool goesWithItsOriginal = places.contains(mirrored) && !original;
        if (!places.contains(edit.id) && !goesWithItsOriginal) {
            revised.push_back(addedItem(edit, original ? &revised[*original] : nullptr, items.front().form));
        }
    }
    if (revised.empty()) {
        throw Error(Tr::tr("The edits drop every item."));
    }
    const bool corpus = std::ranges::all_of(items, [](const Item& item) { return item.endings.size() == 1; });
    for (const Item& item : revised) {
        // An item that is only kept may have whatever faults its file had.
        const ItemEdit* edit = byId.value(item.id);
        requireNoFault(item.id, edit != nullptr && (edit->plot || edit->endings || edit->answer)
                                    ? faultOf(item, corpus)
                                    : QString());
    }
    keepPairsInStep(items, revised, byId);
    return revised;
}

} // namespace epilogue
