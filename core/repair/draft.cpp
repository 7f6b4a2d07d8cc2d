#include "core/repair/draft.h"

#include "core/data/item_changes.h"
#include "core/data/mirrors.h"

#include <set>

namespace epilogue {

std::vector<Item> Worksheet::items() const {
    std::vector<Item> both{item};
    if (mirror) {
        Item& other = both.emplace_back(*mirror);
        other.endings = item.endings;
        if (item.fields.contains(modelWrittenField)) {
            other.fields.insert(modelWrittenField, item.fields[modelWrittenField]);
        }
    }
    return both;
}

void Worksheet::setAnswer(int ending) {
    if (mirror && mirror->answer == ending) {
        mirror->answer = item.answer;
    }
    item.answer = ending;
}

Draft::Draft(Project& project, DatasetId dataset) {
    Base base{.dataset = dataset,
              .items = loadItems(project, dataset),
              .corpus = datasetWithId(project, dataset).isCorpus()};
    for (int position = 0; position < std::ssize(base.items); ++position) {
        base.positions.insert(base.items[position].id, position);
    }
    for (const auto [original, mirror] : mirrorPairs(base.items)) {
        base.twins.insert(original, mirror);
        base.twins.insert(mirror, original);
    }
    m_base = std::make_shared<const Base>(std::move(base));
    apply(loadDraftEdits(project, dataset));
}

std::optional<int> Draft::twinOf(int position) const {
    return m_base->twins.contains(position) ? std::optional(m_base->twins[position]) : std::nullopt;
}

QString Draft::mirrorIdFor(const QString& id) const {
    QString own = id;
    while (m_base->positions.contains(own)) {
        own += "-mirror"_L1;
    }
    return own;
}

Worksheet Draft::sheetAt(int position) const {
    const Item& saved = items().at(position);
    const ItemEdit edit = editOf(saved.id);
    Worksheet sheet{
        .item = edit.appliedTo(saved), .dropped = edit.drop, .kept = edit.keep, .reason = edit.reason};
    if (const std::optional<int> twin = twinOf(position)) {
        sheet.mirror = editOf(items()[*twin].id).appliedTo(items()[*twin]);
        sheet.mirrorIsSaved = true;
    } else if (const QString id = mirrorIdFor(saved.id); m_edits.contains(id)) {
        sheet.mirror = editOf(id).appliedTo(mirrorOf(sheet.item, id));
    }
    return sheet;
}

Worksheet Draft::savedSheetAt(int position) const {
    Draft unedited;
    unedited.m_base = m_base;
    return unedited.sheetAt(position);
}

Item Draft::newMirror(const Item& item) const {
    Item mirror = mirrorOf(item, mirrorIdFor(item.id));
    mirror.plot.clear();
    mirror.answer = item.answer == 0 ? 1 : 0;
    return mirror;
}

QString Draft::faultAt(int position) const {
    const Worksheet sheet = sheetAt(position);
    const std::vector<Item> both = sheet.items();
    const QString fault =
        sheet.dropped || sheet.item == items()[position] ? QString() : faultOf(sheet.item, m_base->corpus);
    return fault.isEmpty() && !sheet.dropped && sheet.mirror ? faultOfPair(both.front(), both.back()) : fault;
}

QString Draft::stateAt(int position) const {
    const Worksheet sheet = sheetAt(position);
    if (sheet.dropped) {
        return changeName(ChangeKind::Dropped);
    }
    QStringList states{ItemChange{.before = items()[position], .after = sheet.item}.kindsText()};
    if (sheet.mirror && (!sheet.mirrorIsSaved || editOf(sheet.mirror->id).plot)) {
        states += Tr::tr("mirrored");
    }
    states.removeAll(QString());
    return states.isEmpty() && sheet.kept ? Tr::tr("kept") : states.join(", "_L1);
}

std::vector<ItemEdit> Draft::editsFor(int position, const Worksheet& sheet) const {
    const std::vector<Item> both = sheet.items();
    std::vector edits{ItemEdit::between(items().at(position), sheet.item)};
    if (const std::optional<int> twin = twinOf(position)) {
        edits.push_back(ItemEdit::between(items()[*twin], both.back()));
    } else if (sheet.mirror) {
        edits.push_back({.id = sheet.mirror->id,
                         .plot = sheet.mirror->plot,
                         .answer = sheet.mirror->answer,
                         .fields = {{mirrorField, sheet.item.id}}});
    }
    for (ItemEdit& edit : edits) {
        edit.drop = sheet.dropped;
        edit.keep = sheet.kept;
        edit.reason = sheet.reason;
    }
    if (!sheet.mirror) {
        edits.push_back({.id = mirrorIdFor(sheet.item.id)});
    }
    return edits;
}

std::vector<ItemEdit> Draft::reversalOf(std::span<const ItemEdit> edits) const {
    std::vector<ItemEdit> reversal(edits.size());
    std::ranges::transform(edits, reversal.begin(), [this](const ItemEdit& edit) { return editOf(edit.id); });
    return reversal;
}

void Draft::apply(std::span<const ItemEdit> edits) {
    for (const ItemEdit& edit : edits) {
        if (edit.isEmpty()) {
            m_edits.remove(edit.id);
        } else {
            m_edits.insert(edit.id, edit);
        }
    }
}

std::vector<int> Draft::editedPositions() const {
    std::set<int> positions;
    for (const ItemEdit& edit : m_edits) {
        positions.insert(
            m_base->positions.value(edit.id, m_base->positions.value(edit.fields.value(mirrorField), -1)));
    }
    positions.erase(-1);
    return {positions.begin(), positions.end()};
}

} // namespace epilogue
