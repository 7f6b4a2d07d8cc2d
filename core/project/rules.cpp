#include "core/project/rules.h"

#include "core/project/keys.h"
#include "core/project/names.h"
#include "core/project/sqlite.h"

#include <array>

namespace epilogue {
namespace {

constexpr std::array kindKeys{"words"_L1, "pattern"_L1, "count"_L1};

} // namespace

void saveRule(Project& project, const SavedRule& rule, const QString& replaced) {
    sql::Database& database = project.database();
    sql::Transaction transaction(database);
    const QString name = tidyName(rule.name);
    if (name != replaced && database.number("SELECT count(*) FROM rules WHERE name = ?", {name}) > 0) {
        throw Error(Tr::tr("The project already has a rule named “%1”. Choose another name.").arg(name));
    }
    database.run("INSERT OR REPLACE INTO rules VALUES ((SELECT id FROM rules WHERE name = ?), ?, ?, ?, ?)",
                 {replaced, name, QString(kindKeys.at(static_cast<std::size_t>(rule.kind))), rule.definition,
                  rule.prefersMore});
    transaction.commit();
}

void deleteRule(Project& project, const QString& name) {
    project.database().run("DELETE FROM rules WHERE name = ?", {name});
}

std::vector<SavedRule> listRules(Project& project) {
    return project.database()
        .query("SELECT name, kind, definition, prefers_more FROM rules ORDER BY id")
        .collect([](const sql::Statement& row) {
            return SavedRule{.name = row.text(0),
                             .kind = fromKey<RuleKind>(kindKeys, row.text(1)).value_or(RuleKind::Words),
                             .definition = row.text(2),
                             .prefersMore = row.whole<bool>(3)};
        });
}

void saveWordLists(Project& project, const WordLists& lists) {
    project.database().run("INSERT OR REPLACE INTO word_lists VALUES ('negation', ?), ('valences', ?)",
                           {lists.negation, lists.valences});
}

WordLists loadWordLists(Project& project) {
    const auto load = [&](const QString& name) {
        sql::Statement row = project.database().query(
            "SELECT words FROM word_lists WHERE name = ? AND words NOT NULL", {name});
        return row.next() ? std::optional(row.text(0)) : std::nullopt;
    };
    return {.negation = load(u"negation"_s), .valences = load(u"valences"_s)};
}

} // namespace epilogue
