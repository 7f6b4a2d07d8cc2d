#include "core/project/item_search.h"

#include "core/base/indices.h"
#include "core/project/sqlite.h"
#include "core/project/word_index.h"
#include "core/text/search_terms.h"

#include <array>

namespace epilogue {
namespace {

struct Terms {
    QStringList required;
    QStringList excluded;
};

/// Every term becomes a quoted FTS5 phrase, so nothing that a user types can be an operator or an error.
Terms termsOf(const QString& text) {
    Terms terms;
    for (const auto& [words, isBeginning, excluded] : searchTermsIn(text)) {
        (excluded ? terms.excluded : terms.required)
            .append(u'"' + asIndexed(words) + (isBeginning ? u"\"*"_s : u"\""_s));
    }
    return terms;
}

template <class Enum, std::size_t Size>
QLatin1StringView sqlFor(Enum value, const std::array<const char*, Size>& pieces) {
    return QLatin1StringView(pieces.at(static_cast<std::size_t>(value)));
}

constexpr std::array scopes{"{label plot endings}", "{plot}", "{endings}"};
constexpr std::array outcomes{"TRUE", "credit = 1", "credit < 1", "(choice >= 0 OR credit IS NOT NULL)"};
constexpr std::array orders{"position",
                            "plot COLLATE NOCASE",
                            "endings COLLATE NOCASE",
                            "answer",
                            "choice",
                            "margin",
                            "CAST(sorted AS REAL) %1 NULLS LAST, sorted COLLATE NOCASE"};
// A path such as '$.name' cannot hold every name.
constexpr QLatin1StringView
    fieldValue("(SELECT value FROM json_each(items.fields) AS field WHERE field.key = ?)");

/// From the word index alone. Joining it with the items would visit every one of them.
std::vector<int> positionsMatching(Project& project, DatasetId dataset, const QString& match) {
    const std::int64_t count =
        project.database().number("SELECT total(items) FROM datasets WHERE id = ?", {dataset});
    if (match.isEmpty()) {
        return allIndices(count);
    }
    const std::int64_t first =
        project.database().number("SELECT key FROM items WHERE dataset = ? AND position = 0", {dataset});
    return project.database()
        .query("SELECT rowid - ?1 FROM %1(?3) WHERE rowid BETWEEN ?1 AND ?2"_L1.arg(
                   completeWordIndex(project.database(), dataset)),
               {first, first + count - 1, match})
        .collect([](const sql::Statement& row) { return row.whole(0); });
}

} // namespace

int indexMoreWords(Project& project, DatasetId dataset) {
    return indexMoreItems(project.database(), dataset);
}

std::vector<int> findItems(Project& project, const ItemQuery& query) {
    QString text =
        "SELECT position, %1 AS sorted FROM items LEFT JOIN (SELECT * FROM predictions WHERE run = ?) "
        "USING (dataset, position) WHERE dataset = ?"_L1.arg(query.order == ItemOrder::Field ? fieldValue
                                                                                             : "?"_L1);
    sql::Values values{query.orderField, query.run, query.dataset};
    const auto matching = [&] {
        return " IN (SELECT rowid FROM %1(?))"_L1.arg(completeWordIndex(project.database(), query.dataset));
    };
    const auto require = [&](const QString& condition, sql::Value value) {
        text += " AND "_L1 + condition;
        values.push_back(std::move(value));
    };

    const Terms terms = termsOf(query.text);
    const QString scoped = sqlFor(query.scope, scopes) + " : (%1)"_L1;
    const bool byWordsAlone =
        !query.slice && !query.facet && !query.answer && (!query.run || query.outcome == Outcome::Any);
    if (byWordsAlone && terms.excluded.isEmpty() && query.order == ItemOrder::Position && !query.descending) {
        return positionsMatching(project, query.dataset,
                                 terms.required.isEmpty() ? QString()
                                                          : scoped.arg(terms.required.join(" AND "_L1)));
    }
    if (!terms.required.isEmpty()) {
        require("+key"_L1 + matching(), scoped.arg(terms.required.join(" AND "_L1)));
    }
    if (!terms.excluded.isEmpty()) {
        require("+key NOT"_L1 + matching(), scoped.arg(terms.excluded.join(" OR "_L1)));
    }
    if (query.slice) {
        require("position IN (SELECT position FROM slice_items WHERE slice = ?)"_L1, query.slice);
    }
    if (query.facet) {
        text += " AND coalesce(%1, '') = ?"_L1.arg(fieldValue);
        values.insert(values.end(), {query.facet->field, query.facet->value});
    }
    if (query.answer == anyAnswer) {
        require("answer IS NOT ?"_L1, {});
    } else if (query.answer) {
        require("answer IS ?"_L1, query.answer == noAnswer ? std::nullopt : query.answer);
    }
    const QLatin1StringView direction = query.descending ? "DESC"_L1 : "ASC"_L1;
    text += " AND %1 ORDER BY %2 %3 NULLS LAST, position"_L1.arg(
        sqlFor(query.run ? query.outcome : Outcome::Any, outcomes),
        QString(sqlFor(query.order, orders)).replace("%1"_L1, direction), direction);
    return project.database().query(text, values).collect([](const sql::Statement& row) {
        return row.whole(0);
    });
}

} // namespace epilogue
