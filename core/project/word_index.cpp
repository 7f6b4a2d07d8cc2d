#include "core/project/word_index.h"

#include "core/project/dataset_writer.h"
#include "core/text/search_terms.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView selectTexts("SELECT key, id, title, plot, endings FROM items ");

Item textsIn(const sql::Statement& row) {
    return {.id = row.text(1), .title = row.text(2), .plot = row.strings(3), .endings = row.strings(4)};
}

int unindexedIn(sql::Database& database, DatasetId dataset) {
    return static_cast<int>(database.number("SELECT total(unindexed) FROM datasets WHERE id = ?", {dataset}));
}

QLatin1StringView temporaryIndex(sql::Database& database, DatasetId dataset) {
    constexpr QLatin1StringView table("passing_words");
    const auto unprotected = database.allowTemporaryWrites();
    database.execute(
        "CREATE VIRTUAL TABLE IF NOT EXISTS temp.passing_words USING fts5 (label, plot, endings, "
        "content = '', tokenize = 'unicode61 remove_diacritics 2')");
    if (database.number("SELECT count(*) FROM passing_words WHERE rowid = (SELECT key FROM items WHERE "
                        "dataset = ? AND position = 0)",
                        {dataset}) == 0) {
        sql::Transaction transaction(database, sql::Transaction::Kind::Read);
        WordIndexWriter index(database, table);
        for (sql::Statement row =
                 database.query(selectTexts + "WHERE dataset = ? ORDER BY position"_L1, {dataset});
             row.next();) {
            index.write(row.whole<std::int64_t>(0), textsIn(row));
        }
        transaction.commit();
    }
    return table;
}

} // namespace

WordIndexWriter::WordIndexWriter(sql::Database& database, QLatin1StringView table)
    : m_insert(
          database.query("INSERT INTO %1 (rowid, label, plot, endings) VALUES (?, ?, ?, ?)"_L1.arg(table))) {}

void WordIndexWriter::write(std::int64_t key, const Item& item) {
    m_insert.run({key, asIndexed(item.id + u' ' + item.title), asIndexed(item.plot.join(u' ')),
                  asIndexed(item.endings.join(u' '))});
}

int indexMoreItems(sql::Database& database, DatasetId dataset) {
    sql::Transaction transaction(database);
    int left = unindexedIn(database, dataset);
    WordIndexWriter index(database);
    BatchGauge batch;
    for (
        sql::Statement row = database.query(
            selectTexts +
                "WHERE dataset = ?1 AND position >= (SELECT items - unindexed FROM datasets WHERE id = ?1) ORDER BY position"_L1,
            {dataset});
        !batch.full() && left > 0; --left) {
        if (row.next()) {
            const Item item = textsIn(row);
            index.write(row.whole<std::int64_t>(0), item);
            batch.add(item);
        } else {
            throw Error(Tr::tr("A dataset lacks some of its items, so the project is damaged."));
        }
    }
    database.run("UPDATE datasets SET unindexed = ? WHERE id = ?", {left, dataset});
    transaction.commit();
    letOthersWrite(database);
    return left;
}

QLatin1StringView completeWordIndex(sql::Database& database, DatasetId dataset) {
    int left = unindexedIn(database, dataset);
    if (left > 0 && database.readOnly()) {
        return temporaryIndex(database, dataset);
    }
    while (left > 0) {
        left = indexMoreItems(database, dataset);
    }
    return "item_words"_L1;
}

void reindexSouthAsianTexts(sql::Database& database) {
    WordIndexWriter index(database);
    for (
        sql::Statement row = database.query(
            selectTexts +
            "WHERE id || title || plot || endings GLOB '*[' || char(0x900) || '-' || char(0x17FF) || ']*'"_L1);
        row.next();) {
        const auto key = row.whole<std::int64_t>(0);
        database.run("DELETE FROM item_words WHERE rowid = ?", {key});
        index.write(key, textsIn(row));
    }
}

} // namespace epilogue
