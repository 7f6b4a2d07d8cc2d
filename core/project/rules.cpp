#include "core/project/rules.h"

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
            return SavedRule{
                .name = row.text(0),
                .kind = static_cast<RuleKind>(std::ranges::find(kindKeys, row.text(1)) - kindKeys.begin()),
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

Analyser addAnalyser(Project& project, const QString& name, const QString& description,
                     const QJsonObject& model) {
    sql::Database& database = project.database();
    sql::Transaction transaction(database);
    Analyser analyser{.name = tidyName(name), .description = description};
    if (database.number("SELECT count(*) FROM analysers WHERE name = ?", {analyser.name}) > 0) {
        throw Error(Tr::tr("The project already has a sentiment analyser named “%1”. Choose another name.")
                        .arg(name));
    }
    analyser.id =
        database.insert<AnalyserId>("INSERT INTO analysers (name, description, model) VALUES (?, ?, ?)",
                                    {analyser.name, description, model});
    transaction.commit();
    return analyser;
}

std::vector<Analyser> listAnalysers(Project& project) {
    return project.database()
        .query("SELECT id, name, description FROM analysers ORDER BY id")
        .collect([](const sql::Statement& row) {
            return Analyser{.id = row.whole<AnalyserId>(0), .name = row.text(1), .description = row.text(2)};
        });
}

QJsonObject loadAnalyserModel(Project& project, AnalyserId id) {
    sql::Statement row = project.database().query("SELECT model FROM analysers WHERE id = ?", {id});
    if (!row.next()) {
        throw Error(Tr::tr("The sentiment analyser is no longer in the project."));
    }
    return row.object(0);
}

} // namespace epilogue
