#include "core/project/participants.h"

#include "core/project/keys.h"
#include "core/project/names.h"
#include "core/project/sqlite.h"

#include <QUuid>

namespace epilogue {
namespace {

constexpr QLatin1StringView selectTrials("SELECT position, with_plot, sides, side, confidence, tags, note, "
                                         "milliseconds, fit, practice FROM trials WHERE participant = ? ");
constexpr QLatin1StringView
    participantColumns("id, name, token, consented, exclusion, declined, debrief, seen");

[[noreturn]] void failAsErased() {
    throw Error(Tr::tr("The participant is no longer in the study."), ErrorKind::NotFound);
}

Participant participantFrom(const sql::Statement& row) {
    const auto debrief = [](const QJsonObject& json) {
        return Debrief{.tags = json["tags"_L1].toVariant().toStringList(),
                       .comment = json["comment"_L1].toString()};
    };
    return {.id = row.whole<ParticipantId>(0),
            .name = row.text(1),
            .token = row.text(2),
            .consented = row.whole<bool>(3),
            .exclusion = row.isNull(4) ? std::nullopt : std::optional(row.text(4)),
            .declined = row.whole<bool>(5),
            .debrief = row.isNull(6) ? std::nullopt : std::optional(debrief(row.object(6))),
            .seen = row.maybe<qint64>(7)};
}

Trial trialFrom(const sql::Statement& row) {
    Trial trial{.position = row.maybe(0),
                .withPlot = row.whole<bool>(1),
                .order = row.integers(2),
                .practice = row.whole<bool>(9)};
    if (const auto side = row.maybe(3)) {
        trial.response = {.side = *side,
                          .confidence = row.maybe(4),
                          .tags = row.strings(5),
                          .note = row.text(6),
                          .milliseconds = row.maybe(7),
                          .fit = fromKey<Fit>(fitKeys, row.text(8)).value_or(Fit::One)};
    }
    return trial;
}

/// Runs a statement about a participant, and raises their study's revision with it.
void change(Project& project, ParticipantId id, QAnyStringView statement, const sql::Values& values) {
    sql::Database& database = project.database();
    sql::Transaction transaction(database);
    database.run(
        "UPDATE studies SET revision = revision + 1 WHERE id = (SELECT study FROM participants WHERE id = ?)",
        {id});
    database.run(statement, values);
    if (database.number("SELECT changes()") == 0) {
        failAsErased();
    }
    transaction.commit();
}

} // namespace

Participant addParticipant(Project& project, StudyId study, const QString& name,
                           const std::vector<Trial>& trials, const QString& token) {
    sql::Database& database = project.database();
    sql::Transaction transaction(database);
    const auto isTaken = [&](const QString& wanted) {
        return database.number("SELECT count(*) FROM participants WHERE study = ? AND name = ?",
                               {study, wanted}) > 0;
    };
    QString own = name;
    for (auto number = database.number("SELECT count(*) FROM participants WHERE study = ?", {study});
         name.isNull() && (own.isNull() || isTaken(own));) {
        own = u"P%1"_s.arg(++number);
    }
    // The letter keeps spreadsheets from taking the token for a number.
    Participant participant{
        .name = tidyName(own),
        .token = token.isEmpty() ? QString(u's' + QUuid::createUuid().toString(QUuid::Id128)) : token,
        .trials = trials};
    if (isTaken(participant.name)) {
        throw Error(Tr::tr("The study already has a participant named “%1”.").arg(name));
    }
    participant.id =
        database.insert<ParticipantId>("INSERT INTO participants (study, name, token) VALUES (?, ?, ?)",
                                       {study, participant.name, participant.token});
    sql::Statement insert = database.query("INSERT INTO trials (participant, number, position, with_plot, "
                                           "sides, practice) VALUES (?, ?, ?, ?, ?, ?)");
    for (std::size_t number = 0; number < trials.size(); ++number) {
        insert.run({participant.id, number, trials[number].position, trials[number].withPlot,
                    trials[number].order, trials[number].practice});
    }
    database.run("UPDATE studies SET revision = revision + 1 WHERE id = ?", {study});
    transaction.commit();
    return participant;
}

std::vector<Participant> loadParticipants(Project& project, StudyId study) {
    sql::Database& database = project.database();
    const sql::Transaction snapshot(database, sql::Transaction::Kind::Read);
    sql::Statement trials = database.query(selectTrials + "ORDER BY number"_L1);
    return database
        .query("SELECT %1 FROM participants WHERE study = ? ORDER BY id"_L1.arg(participantColumns), {study})
        .collect([&](const sql::Statement& row) {
            Participant participant = participantFrom(row);
            participant.trials = trials.bind({participant.id}).collect(trialFrom);
            return participant;
        });
}

Whereabouts whereaboutsOf(Project& project, ParticipantId id) {
    sql::Statement row = project.database().query(
        "SELECT %1, (SELECT min(number) FROM trials WHERE participant = id AND side IS NULL), (SELECT max(number) + 1 FROM trials WHERE participant = id) FROM participants WHERE id = ?"_L1
            .arg(participantColumns),
        {id});
    if (!row.next()) {
        failAsErased();
    }
    return {.participant = participantFrom(row),
            .next = row.maybe(8).value_or(row.whole(9)),
            .trials = row.whole(9)};
}

Trial loadTrial(Project& project, ParticipantId id, int trial) {
    sql::Statement row = project.database().query(selectTrials + "AND number = ?"_L1, {id, trial});
    if (!row.next()) {
        failAsErased();
    }
    return trialFrom(row);
}

std::optional<ParticipantId> participantWithToken(Project& project, StudyId study, const QString& token) {
    sql::Statement row =
        project.database().query("SELECT id FROM participants WHERE token = ? AND study = ?", {token, study});
    return row.next() ? std::optional(row.whole<ParticipantId>(0)) : std::nullopt;
}

std::map<int, int> peopleByItem(Project& project, StudyId study, qint64 activeSince) {
    // An item that is revealed has two trials, and counts by the second, which is answered last.
    sql::Statement row = project.database().query(
        "SELECT position FROM participants JOIN trials ON participant = id WHERE study = ?1 AND exclusion IS "
        "NULL AND position IS NOT NULL AND NOT practice AND with_plot = (SELECT design ->> 'condition' != "
        "'endings' FROM studies WHERE id = ?1) AND (side IS NOT NULL OR (NOT declined AND coalesce(seen >= "
        "?2, TRUE)))",
        {study, activeSince});
    std::map<int, int> people;
    while (row.next()) {
        ++people[row.whole(0)];
    }
    return people;
}

void saveResponse(Project& project, ParticipantId id, int trial, const Response& response) {
    const QString fit = fitKeys.at(static_cast<std::size_t>(response.fit));
    change(project, id,
           "UPDATE trials SET side = ?, confidence = ?, tags = ?, note = ?, milliseconds = ?, fit = "
           "nullif(?, '') WHERE participant = ? AND number = ?",
           {response.side, response.confidence, QJsonArray::fromStringList(response.tags), response.note,
            response.milliseconds, fit, id, trial});
}

void recordConsent(Project& project, ParticipantId id, bool given) {
    change(project, id, "UPDATE participants SET consented = ?1, declined = NOT ?1 WHERE id = ?2",
           {given, id});
}

void saveDebrief(Project& project, ParticipantId id, const Debrief& debrief) {
    change(
        project, id, "UPDATE participants SET debrief = ? WHERE id = ?",
        {QJsonObject{{u"tags"_s, QJsonArray::fromStringList(debrief.tags)}, {u"comment"_s, debrief.comment}},
         id});
}

void recordVisit(Project& project, ParticipantId id, qint64 time) {
    project.database().run("UPDATE participants SET seen = ? WHERE id = ?", {time, id});
}

void setExclusion(Project& project, ParticipantId id, const std::optional<QString>& reason) {
    if (reason && reason->trimmed().isEmpty()) {
        throw Error(Tr::tr("Excluding a participant needs a reason."));
    }
    change(project, id, "UPDATE participants SET exclusion = ? WHERE id = ?", {reason, id});
}

void eraseParticipant(Project& project, ParticipantId id) {
    change(project, id, "DELETE FROM participants WHERE id = ?", {id});
    // The log holds older copies of their pages.
    project.database().execute("PRAGMA wal_checkpoint(TRUNCATE)");
}

} // namespace epilogue
