#include "core/project/dataset_writer.h"

#include "core/data/item_form.h"
#include "core/data/item_writer.h"
#include "core/project/names.h"
#include "core/project/process_identity.h"
#include "core/project/sqlite.h"
#include "core/project/word_index.h"

#include <QUuid>

namespace epilogue {
namespace {

using namespace std::chrono_literals;

/// A dataset's keys are consecutive, which lets a search tell an item's position from its key. Each dataset
/// has a range of its own, so that two imports can take turns.
std::int64_t firstKeyOf(DatasetId dataset) {
    constexpr std::int64_t keysInARange = std::int64_t{1} << 31;
    return numberOf(dataset) * keysInARange;
}

/// Returns whether the dataset is gone.
bool discardBatch(sql::Database& database, DatasetId dataset) {
    constexpr QLatin1StringView lastKeys(
        "(SELECT key FROM items WHERE dataset = ? ORDER BY position DESC LIMIT 4000)");
    sql::Transaction transaction(database);
    database.run("DELETE FROM item_words WHERE rowid IN "_L1 + lastKeys, {dataset});
    database.run("DELETE FROM items WHERE key IN "_L1 + lastKeys, {dataset});
    const bool empty = database.number("SELECT changes()") == 0;
    if (empty) {
        database.run("DELETE FROM datasets WHERE id = ?", {dataset});
    }
    transaction.commit();
    return empty;
}

} // namespace

void letOthersWrite(sql::Database& database) {
    if (!database.inTransaction()) {
        std::this_thread::sleep_for(3 * sql::LockWait::retryInterval);
    }
}

void BatchGauge::add(const Item& item) {
    constexpr qsizetype costOfARow = 100;
    m_cost += costOfARow;
    for (const QStringList* texts : {&item.plot, &item.endings}) {
        std::ranges::for_each(*texts, [this](const QString& text) { m_cost += text.size(); });
    }
    std::ranges::for_each(item.fields, [this](const QString& text) { m_cost += text.size(); });
}

bool BatchGauge::full() const {
    constexpr qsizetype charactersInABatch = 3'000'000;
    return m_cost >= charactersInABatch;
}

DatasetWriter::DatasetWriter(Project& project, const QString& source) : m_project(project) {
    discardAbandonedImports(project, QDeadlineTimer(1s));
    sql::Database& database = project.database();
    const QString uuid = QUuid::createUuid().toString(QUuid::WithoutBraces);
    sql::Transaction transaction(database);
    // Ids arrive in no order, and with the default 2 MB each would evict the page that the next one needs.
    database.execute("PRAGMA cache_size = -98304; INSERT INTO item_words (item_words, rank) VALUES "
                     "('hashsize', 33554432)");
    // The UUID stands in for the name, so that a killed import does not keep the name from the next.
    m_dataset = database.insert<DatasetId>("INSERT INTO datasets (uuid, name, source, items, labelled, "
                                           "endings, importer) VALUES (?1, ?1, ?2, 0, 0, 0, ?3)",
                                           {uuid, source, processIdentity()});
    transaction.commit();
    m_partOfLargerChange = database.inTransaction();
}

DatasetWriter::~DatasetWriter() {
    if (m_finished || m_partOfLargerChange) {
        return;
    }
    try {
        const auto brief = m_project.waitWith({.limit = 500ms});
        m_project.database().run("UPDATE datasets SET importer = '' WHERE id = ?", {m_dataset});
        discardAbandonedImports(m_project, QDeadlineTimer(500ms));
    } catch (...) { // NOLINT(bugprone-empty-catch): the rows are hidden, and a later import deletes them.
    }
}

void DatasetWriter::add(std::span<const Item> items) {
    while (!items.empty()) {
        if (m_items > 0) {
            letOthersWrite(m_project.database());
        }
        items = items.subspan(saveBatch(items));
    }
}

std::size_t DatasetWriter::saveBatch(std::span<const Item> items) {
    sql::Database& database = m_project.database();
    sql::Transaction transaction(database);
    sql::Statement insert = database.query("INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    WordIndexWriter index(database);
    const bool first = m_items == 0;
    std::size_t saved = 0;
    for (BatchGauge batch; saved < items.size() && !batch.full(); ++saved) {
        const Item& item = items[saved];
        const std::int64_t key = firstKeyOf(m_dataset) + m_items;
        insert.run({key, m_dataset, m_items, item.id, item.title, QJsonArray::fromStringList(item.plot),
                    QJsonArray::fromStringList(item.endings), item.answer,
                    item.form == ItemForm::Story ? sql::Value() : sql::Value(keyOf(item.form)),
                    item.fields.isEmpty() ? sql::Value() : sql::Value(toJson(item.fields))});
        if (first) {
            index.write(key, item);
            ++m_indexed;
        }
        m_census.add(item);
        batch.add(item);
        ++m_items;
        m_labelled += item.answer ? 1 : 0;
        m_endings = std::max(m_endings, item.endings.size());
    }
    transaction.commit();
    return saved;
}

DatasetId DatasetWriter::finish(const QString& name) {
    sql::Database& database = m_project.database();
    sql::Transaction transaction(database);
    requireUnusedDatasetName(m_project, name);
    if (database.number("SELECT count(*) FROM items WHERE dataset = ?", {m_dataset}) != m_items) {
        throw Error(
            Tr::tr("Another program removed the items of “%1” before the import had ended.").arg(name));
    }
    database.run("UPDATE datasets SET name = ?, items = ?, labelled = ?, endings = ?, fields = ?, questions "
                 "= ?, unindexed = ?, importer = NULL WHERE id = ?",
                 {tidyName(name), m_items, m_labelled, m_endings, m_census.counts(),
                  m_census.mostlyQuestions(), m_items - m_indexed, m_dataset});
    transaction.commit();
    m_finished = true;
    return m_dataset;
}

void discardAbandonedImports(Project& project, QDeadlineTimer deadline) {
    sql::Database& database = project.database();
    // An import on another machine cannot be seen to have died, but none takes a week.
    const auto unfinished = database
                                .query("SELECT id, iif(unixepoch(created) < unixepoch('now', '-7 days'), '', "
                                       "importer) FROM datasets WHERE importer NOT NULL")
                                .collect([](const sql::Statement& row) {
                                    return std::pair(row.whole<DatasetId>(0), row.text(1));
                                });
    for (const auto& [dataset, importer] : unfinished) {
        while (stateOfProcess(importer) == ProcessState::Gone && !deadline.hasExpired() &&
               !discardBatch(database, dataset)) {
            letOthersWrite(database);
        }
    }
}

} // namespace epilogue
