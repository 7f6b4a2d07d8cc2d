#include "core/project/datasets.h"

#include "core/data/item_form.h"
#include "core/project/dataset_writer.h"
#include "core/project/names.h"
#include "core/project/sqlite.h"

#include <QCryptographicHash>

#include <algorithm>

namespace epilogue {
namespace {

constexpr QLatin1StringView
    selectItems("SELECT id, title, plot, endings, answer, form, fields FROM items WHERE dataset = ? ");

QMap<QString, int> countsIn(const QJsonObject& json) {
    QMap<QString, int> counts;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        counts.insert(entry.key(), entry->toInt());
    }
    return counts;
}

Item itemFrom(const sql::Statement& row) {
    Item item{.id = row.text(0),
              .title = row.text(1),
              .plot = row.strings(2),
              .endings = row.strings(3),
              .answer = row.maybe(4),
              .form = itemFormFromKey(row.text(5)).value_or(ItemForm::Story)};
    const QJsonObject fields = row.isNull(6) ? QJsonObject() : row.object(6);
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        item.fields.insert(field.key(), field->toString());
    }
    if (item.endings.isEmpty() || item.answer.value_or(0) < 0 || item.answer >= item.endings.size()) {
        throw Error(Tr::tr("The stored item “%1” is damaged.").arg(item.id));
    }
    return item;
}

} // namespace

QStringList Dataset::groupingFields() const {
    QStringList names = fields.keys();
    names.removeIf([this](const QString& field) {
        return field == originalOrderField || field == mirrorField ||
               fields[field] > std::min(mostFieldValues, items / 2);
    });
    // A field with one value groups only if some items lack it.
    std::ranges::stable_sort(
        names, {}, [this](const QString& field) { return std::pair(fields[field] < 2, fields[field]); });
    return names;
}

void requireUnusedDatasetName(Project& project, const QString& name) {
    if (project.database().number("SELECT count(*) FROM datasets WHERE name = ?", {tidyName(name)}) > 0) {
        throw Error(Tr::tr("The project already has a dataset named “%1”. Choose another name.").arg(name));
    }
}

Dataset addDataset(Project& project, const QString& name, const QString& source, std::span<const Item> items,
                   const Monitor& monitor) {
    std::size_t done = 0;
    return addDataset(project, name, source, [&] {
        constexpr std::size_t itemsBetweenReports = 8000;
        monitor.report(fractionOf(done, items.size()), Tr::tr("Saving the items"));
        const std::span<const Item> part =
            items.subspan(done, std::min(itemsBetweenReports, items.size() - done));
        done += part.size();
        return std::vector(part.begin(), part.end());
    });
}

Dataset addDataset(Project& project, const QString& name, const QString& source,
                   const std::function<std::vector<Item>()>& next) {
    requireUnusedDatasetName(project, name);
    DatasetWriter writer(project, source);
    for (std::vector<Item> items = next(); !items.empty(); items = next()) {
        writer.add(items);
    }
    return datasetWithId(project, writer.finish(name));
}

void requireCorpus(const Dataset& dataset) {
    if (!dataset.isCorpus()) {
        throw Error(Tr::tr("“%1” is not a corpus: its items have several endings.").arg(dataset.name));
    }
}

void requireEndingsToChoose(const Dataset& dataset) {
    if (dataset.isCorpus()) {
        throw Error(Tr::tr("“%1” is a corpus of whole stories, with no endings to choose between.")
                        .arg(dataset.name));
    }
}

double chanceLevel(Project& project, DatasetId dataset) {
    sql::Statement row = project.database().query(
        "SELECT avg(1.0 / json_array_length(endings)) FROM items WHERE dataset = ? AND answer IS NOT NULL",
        {dataset});
    row.next();
    return row.real(0);
}

QString contentHash(Project& project, DatasetId dataset) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    sql::Statement row = project.database().query("SELECT json_array(id, title, json(plot), json(endings), "
                                                  "answer) || iif(form IN ('blank', 'middle'), form, '') "
                                                  "FROM items WHERE dataset = ? ORDER BY position",
                                                  {dataset});
    while (row.next()) {
        hash.addData(row.blob(0) + '\n');
    }
    return QString::fromLatin1(hash.result().toHex());
}

void renameDataset(Project& project, DatasetId id, const QString& name) {
    sql::Transaction transaction(project.database());
    if (datasetWithId(project, id).name != tidyName(name)) {
        requireUnusedDatasetName(project, name);
        project.database().run("UPDATE datasets SET name = ? WHERE id = ?", {tidyName(name), id});
    }
    transaction.commit();
}

void deleteDataset(Project& project, DatasetId id) {
    sql::Database& database = project.database();
    sql::Transaction transaction(database);
    if (const auto runs =
            database.number("SELECT count(*) FROM runs WHERE ? IN (train, test, corpus)", {id})) {
        throw Error(Tr::tr("“%1” is used by %n run(s), which would have to be deleted first.", nullptr,
                           static_cast<int>(runs))
                        .arg(datasetWithId(project, id).name));
    }
    if (database.number("SELECT count(*) FROM studies WHERE dataset = ?", {id}) > 0) {
        throw Error(Tr::tr("“%1” is used by a study, which would have to be deleted first.")
                        .arg(datasetWithId(project, id).name));
    }
    database.run("INSERT OR IGNORE INTO reasons SELECT version.id, item, reason FROM reasons, datasets AS "
                 "version WHERE dataset = ?1 AND version.parent = ?1",
                 {id});
    database.run("UPDATE datasets SET parent = (SELECT parent FROM datasets WHERE id = ?1) WHERE parent = ?1",
                 {id});
    database.run("DELETE FROM item_words WHERE rowid IN (SELECT key FROM items WHERE dataset = ?)", {id});
    database.run("DELETE FROM datasets WHERE id = ?", {id});
    transaction.commit();
    project.shrink();
}

std::vector<Dataset> listDatasets(Project& project) {
    return project.database()
        .query("SELECT id, name, source, items, labelled, endings, "
               "(SELECT count(*) FROM scorings WHERE dataset = id), (SELECT count(*) FROM arcs WHERE dataset "
               "= id), uuid, fields, questions, (SELECT coalesce(sum(octet_length(result)), 0) FROM "
               "dataset_analyses AS kept "
               "WHERE kept.dataset = id AND kept.name GLOB 'pretrained probe *'), parent, (SELECT count(*) "
               "FROM drafts WHERE dataset = id), unindexed FROM datasets WHERE "
               "importer IS NULL ORDER BY id")
        .collect([](const sql::Statement& row) {
            return Dataset{.id = row.whole<DatasetId>(0),
                           .uuid = row.text(8),
                           .name = row.text(1),
                           .source = row.text(2),
                           .items = row.whole(3),
                           .labelled = row.whole(4),
                           .endings = row.whole(5),
                           .scorings = row.whole(6),
                           .arcs = row.whole(7),
                           .probeStamp = row.whole<qint64>(11),
                           .fields = countsIn(row.object(9)),
                           .questions = row.whole<bool>(10),
                           .parent = row.maybe<DatasetId>(12),
                           .drafted = row.whole(13),
                           .indexed = row.whole(14) == 0};
        });
}

Dataset datasetWithId(Project& project, DatasetId id) {
    const std::vector<Dataset> datasets = listDatasets(project);
    const auto found = std::ranges::find(datasets, id, &Dataset::id);
    if (found == datasets.end()) {
        throw Error(Tr::tr("The dataset is no longer in the project."), ErrorKind::NotFound);
    }
    return *found;
}

Dataset datasetNamed(Project& project, const QString& name) {
    QStringList names;
    for (const Dataset& dataset : listDatasets(project)) {
        if (dataset.name == tidyName(name)) {
            return dataset;
        }
        names.append(dataset.name);
    }
    throw Error(
        names.isEmpty()
            ? Tr::tr("There is no dataset named “%1”. The project has none yet.").arg(name)
            : Tr::tr("There is no dataset named “%1”. The project has: %2.").arg(name, names.join(", "_L1)),
        ErrorKind::NotFound);
}

ItemRef itemWithId(Project& project, DatasetId dataset, const QString& id) {
    sql::Statement row =
        project.database().query("SELECT position FROM items WHERE dataset = ? AND id = ?", {dataset, id});
    if (!row.next()) {
        throw Error(
            Tr::tr("“%1” has no item with the id “%2”.").arg(datasetWithId(project, dataset).name, id),
            ErrorKind::NotFound);
    }
    return {.dataset = dataset, .position = row.whole(0)};
}

Item loadItem(Project& project, ItemRef item) {
    return loadItems(project, item.dataset, std::span(&item.position, 1)).front();
}

std::vector<Item> loadItems(Project& project, DatasetId dataset) {
    return project.database().query(selectItems + "ORDER BY position"_L1, {dataset}).collect(itemFrom);
}

std::vector<Item> loadItems(Project& project, DatasetId dataset, std::span<const int> positions) {
    const sql::Transaction snapshot(project.database(), sql::Transaction::Kind::Read);
    sql::Statement row = project.database().query(selectItems + "AND position = ?"_L1);
    std::vector<Item> items;
    for (const int position : positions) {
        if (!row.bind({dataset, position}).next()) {
            throw Error(Tr::tr("The item is no longer in the project."), ErrorKind::NotFound);
        }
        items.push_back(itemFrom(row));
    }
    return items;
}

} // namespace epilogue
