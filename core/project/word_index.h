// Keeps the index that searches find items by.
#pragma once

#include "core/data/item.h"
#include "core/project/ids.h"
#include "core/project/sqlite.h"

namespace epilogue {

class WordIndexWriter {
public:
    /// The table is the program's own text.
    explicit WordIndexWriter(sql::Database& database, QLatin1StringView table = "item_words"_L1);

    void write(std::int64_t key, const Item& item);

private:
    sql::Statement m_insert;
};

/// Indexes the next of the items that the index lacks, about a quarter of a second's work. Returns how many
/// are left.
int indexMoreItems(sql::Database& database, DatasetId dataset);

/// The table that has the words of all of the dataset's items. Whatever the index lacks is added first. A
/// project that cannot be written gets a temporary index.
[[nodiscard]] QLatin1StringView completeWordIndex(sql::Database& database, DatasetId dataset);

/// For the items in scripts from Devanagari to Khmer, whose words older formats cut at every vowel sign.
void reindexSouthAsianTexts(sql::Database& database);

} // namespace epilogue
