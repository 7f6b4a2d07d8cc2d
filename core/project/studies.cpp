#include "core/project/studies.h"

#include "core/project/keys.h"
#include "core/project/names.h"
#include "core/project/sqlite.h"

#include <QUuid>

#include <array>

namespace epilogue {
namespace {

constexpr std::array conditionKeys{"endings"_L1, "story"_L1, "reveal"_L1};

QJsonObject toJson(const StudyDesign& design) {
    QJsonArray practice;
    std::ranges::copy(design.practiceItems, std::back_inserter(practice));
    return {{u"slice"_s, design.slice},
            {u"items"_s, design.items},
            {u"seed"_s, qint64{design.seed}},
            {u"condition"_s, keyOf(design.condition)},
            {u"people_per_item"_s, design.peoplePerItem},
            {u"items_per_person"_s, design.itemsPerPerson},
            {u"checks"_s, design.checks},
            {u"instructions"_s, design.instructions},
            {u"consent"_s, design.consent},
            {u"tags"_s, QJsonArray::fromStringList(design.tags)},
            {u"tags_per_trial"_s, design.tagsPerTrial},
            {u"confidence"_s, design.asksConfidence},
            {u"practice"_s, practice},
            {u"language"_s, design.language},
            {u"imported_from"_s, design.importedFrom}};
}

StudyDesign designFrom(DatasetId dataset, const QJsonObject& json) {
    std::vector<int> practice;
    for (const QJsonValue position : json["practice"_L1].toArray()) {
        practice.push_back(position.toInt());
    }
    return {.dataset = dataset,
            .slice = json["slice"_L1].toString(),
            .items = json["items"_L1].toInt(),
            .seed = static_cast<std::uint32_t>(json["seed"_L1].toInteger()),
            .condition = conditionFromKey(json["condition"_L1].toString()).value_or(Condition::EndingsOnly),
            .peoplePerItem = json["people_per_item"_L1].toInt(),
            .itemsPerPerson = json["items_per_person"_L1].toInt(),
            .checks = json["checks"_L1].toInt(),
            .instructions = json["instructions"_L1].toString(),
            .consent = json["consent"_L1].toString(),
            .tags = json["tags"_L1].toVariant().toStringList(),
            .tagsPerTrial =
                json["tags_per_trial"_L1].toBool(true), // As studies were before there was a choice.
            .asksConfidence = json["confidence"_L1].toBool(true),
            .practice = static_cast<int>(practice.size()),
            .practiceItems = practice,
            .language = json["language"_L1].toString(),
            .importedFrom = json["imported_from"_L1].toString()};
}

QJsonObject toJson(const LinkSettings& link) {
    return {{u"key"_s, link.key},
            {u"id_parameter"_s, link.idParameter},
            {u"completion_code"_s, link.completionCode},
            {u"return_address"_s, link.returnAddress},
            {u"minutes"_s, link.minutes},
            {u"port"_s, link.port}};
}

LinkSettings linkFrom(const QJsonObject& json) {
    return {.key = json["key"_L1].toString(),
            .idParameter = json["id_parameter"_L1].toString(),
            .completionCode = json["completion_code"_L1].toString(),
            .returnAddress = json["return_address"_L1].toString(),
            .minutes = json["minutes"_L1].toInt(LinkSettings().minutes),
            .port = json["port"_L1].toInt(LinkSettings().port)};
}

} // namespace

QString keyOf(Condition condition) {
    return conditionKeys.at(static_cast<std::size_t>(condition));
}

std::optional<Condition> conditionFromKey(const QString& key) {
    return fromKey<Condition>(conditionKeys, key);
}

Study saveStudy(Project& project, const QString& name, const StudyDesign& design,
                const std::vector<int>& sample, std::optional<StudyId> replaced) {
    sql::Database& database = project.database();
    sql::Transaction transaction(database);
    if (replaced && studyWithId(project, *replaced).frozen()) {
        throw Error(Tr::tr("The study has answers, so its design can no longer change."));
    }
    const LinkSettings link = replaced ? studyWithId(project, *replaced).link : LinkSettings();
    database.run("DELETE FROM studies WHERE id = ?", {replaced});
    if (database.number("SELECT count(*) FROM studies WHERE name = ?", {tidyName(name)}) > 0) {
        throw Error(Tr::tr("The project already has a study named “%1”. Choose another name.").arg(name));
    }
    const auto id = database.insert<StudyId>(
        "INSERT INTO studies (uuid, name, dataset, design, sample, link) VALUES (?, ?, ?, ?, ?, ?)",
        {QUuid::createUuid().toString(QUuid::WithoutBraces), tidyName(name), design.dataset, toJson(design),
         sample, toJson(link)});
    transaction.commit();
    return studyWithId(project, id);
}

void saveLinkSettings(Project& project, StudyId id, const LinkSettings& link) {
    project.database().run("UPDATE studies SET link = ? WHERE id = ?", {toJson(link), id});
}

void deleteStudy(Project& project, StudyId id) {
    project.database().run("DELETE FROM studies WHERE id = ?", {id});
    project.shrink();
}

std::vector<Study> listStudies(Project& project) {
    return project.database()
        .query("SELECT id, name, dataset, design, revision, (SELECT count(*) FROM participants WHERE study = "
               "studies.id), "
               "(SELECT count(side) FROM trials JOIN participants ON participant = participants.id WHERE "
               "study = studies.id), link "
               "FROM studies ORDER BY id")
        .collect([](const sql::Statement& row) {
            return Study{.id = row.whole<StudyId>(0),
                         .name = row.text(1),
                         .design = designFrom(row.whole<DatasetId>(2), row.object(3)),
                         .link = linkFrom(row.object(7)),
                         .participants = row.whole(5),
                         .answers = row.whole(6),
                         .revision = row.whole(4)};
        });
}

Study studyNamed(Project& project, const QString& name) {
    QStringList names;
    for (const Study& study : listStudies(project)) {
        if (study.name == tidyName(name)) {
            return study;
        }
        names.append(study.name);
    }
    throw Error(
        names.isEmpty()
            ? Tr::tr("There is no study named “%1”. The project has none yet.").arg(name)
            : Tr::tr("There is no study named “%1”. The project has: %2.").arg(name, names.join(", "_L1)),
        ErrorKind::NotFound);
}

Study studyWithId(Project& project, StudyId id) {
    for (const Study& study : listStudies(project)) {
        if (study.id == id) {
            return study;
        }
    }
    throw Error(Tr::tr("The study is no longer in the project."), ErrorKind::NotFound);
}

std::vector<int> loadSample(Project& project, StudyId id) {
    sql::Statement row = project.database().query("SELECT sample FROM studies WHERE id = ?", {id});
    return row.next() ? row.integers(0) : std::vector<int>();
}

} // namespace epilogue
