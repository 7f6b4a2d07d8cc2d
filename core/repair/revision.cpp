#include "core/repair/revision.h"

#include "core/data/mirrors.h"
#include "core/runs/inheritance.h"
#include "core/sources/import_sources.h"

#include <QRegularExpression>

namespace epilogue {

QString Revision::summary() const {
    return Tr::tr("Saved %Ln item(s) as “%1”: %2.", nullptr, dataset.items)
        .arg(dataset.name, changesText(changes));
}

Revision reviseDataset(Project& project, DatasetId parent, std::span<const ItemEdit> edits,
                       const QString& name) {
    const std::vector<Item> before = loadItems(project, parent);
    NewVersion version{.parent = parent,
                       .name = name,
                       .source = Tr::tr("Edited in Epilogue"),
                       .items = applyEdits(before, edits)};
    for (const ItemEdit& edit : edits) {
        if (edit.keep || !edit.reason.isEmpty()) {
            version.reasons.insert(edit.id, edit.reason);
        }
    }
    return {.dataset = addVersion(project, version), .changes = changesBetween(before, version.items)};
}

Revision saveDraftAsVersion(Project& project, DatasetId parent, const QString& name) {
    Revision revision;
    project.atomically([&] {
        revision = reviseDataset(project, parent, loadDraftEdits(project, parent), name);
        discardDraft(project, parent);
    });
    return revision;
}

Revision importVersion(Project& project, DatasetId parent, const QStringList& sources, const QString& name,
                       const ReadOptions& options, const Monitor& monitor) {
    requireUnusedDatasetName(project, name);
    auto [read, origin] = readSources(sources, options, monitor.part(0, 0.5));
    monitor.report(0.5, Tr::tr("Saving and indexing"));
    const std::vector<Item> before = loadItems(project, parent);
    const QString parentName = datasetWithId(project, parent).name;
    if (std::ranges::all_of(read.items, [](const Item& item) { return item.endings.size() == 1; }) !=
        datasetWithId(project, parent).isCorpus()) {
        throw Error(Tr::tr("Of %1 and “%2”, only one has endings to choose between, so neither is a version "
                           "of the other.")
                        .arg(origin, parentName));
    }
    if (const auto broken =
            static_cast<int>(linkedPairs(read.items).size() - mirrorPairs(read.items).size())) {
        read.warnings += Tr::tr("%Ln mirror(s) no longer count as such: the endings differ from the "
                                "original’s, or the answer does not.",
                                nullptr, broken);
    }
    if (const int renamed = adoptParentsIds(before, read.items)) {
        read.warnings +=
            Tr::tr("The file’s ids are not those of “%1”, so %Ln item(s) were paired by their texts.",
                   nullptr, renamed)
                .arg(parentName);
    }
    // Row numbers would pair up any two files.
    const auto sharesText = [&](const std::pair<const int, int>& twins) {
        const Item& item = read.items[twins.first];
        const Item& old = before[twins.second];
        return (!item.plot.isEmpty() && item.plot == old.plot) || item.endings == old.endings ||
               std::ranges::any_of(item.endings, [&](const QString& ending) {
                   return ending.contains(u' ') && old.endings.contains(ending);
               });
    };
    if (std::ranges::none_of(counterparts(before, read.items), sharesText)) {
        throw Error(
            Tr::tr("%1 has no item in common with “%2”, so it is no version of it.").arg(origin, parentName));
    }
    return {.dataset =
                addVersion(project, {.parent = parent, .name = name, .source = origin, .items = read.items}),
            .changes = changesBetween(before, read.items),
            .warnings = read.warnings};
}

QString nameForNextVersion(std::span<const Dataset> datasets, const QString& parentName) {
    const QString stem = QString(parentName).remove(QRegularExpression(uR"(-v\d+\z)"_s));
    for (int number = 2;; ++number) {
        if (QString name = stem + "-v"_L1 + QString::number(number);
            std::ranges::count(datasets, name, &Dataset::name) == 0) {
            return name;
        }
    }
}

} // namespace epilogue
