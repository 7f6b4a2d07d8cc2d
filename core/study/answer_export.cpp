#include "core/study/answer_export.h"

#include "core/base/files.h"
#include "core/data/tables/delimited.h"
#include "core/project/workers.h"
#include "core/study/collection.h"
#include "core/study/questionnaire.h"

namespace epilogue {
namespace {

QStringList rowOf(const StudyData& data, const Participant& participant, int number,
                  const Response& response) {
    const Trial& trial = participant.trials[number];
    const Item item = trial.position ? data.items.at(*trial.position) : Item{.answer = 0};
    const int choice = trial.choice().value_or(noEnding);
    const auto optional = [](std::optional<int> value) {
        return value ? QString::number(*value) : QString();
    };
    QStringList order;
    for (const int ending : trial.order) {
        order.append(QString::number(ending + 1));
    }
    return {participant.name,
            participant.exclusion.value_or(QString()),
            QString::number(number + 1),
            item.id,
            optional(!trial.position),
            optional(trial.withPlot),
            order.join(u' '),
            choice == noEnding ? QString() : sideLetter(response.side),
            choice == noEnding ? QString() : optional(choice + 1),
            optional(answerOf(item) + 1),
            optional(choice == item.answer),
            optional(response.confidence),
            response.tags.join(u';'),
            response.note,
            optional(response.milliseconds),
            fitKeys.at(static_cast<std::size_t>(response.fit)),
            optional(trial.practice),
            participant.debrief.value_or(Debrief()).tags.join(u';'),
            participant.debrief.value_or(Debrief()).comment};
}

void requireCsvTarget(Project& project, const QString& path) {
    if (!path.endsWith(".csv"_L1, Qt::CaseInsensitive)) {
        throw Error(Tr::tr("The table is written as CSV, so the name %1 must end in .csv.").arg(path));
    }
    requireNothingToCollect(project, path);
}

} // namespace

int exportAnswers(Project& project, StudyId study, const QString& path) {
    requireCsvTarget(project, path);
    const StudyData data = loadStudyData(project, study);
    QString text = delimitedLine(
        u"participant excluded trial item check with_plot order side choice answer correct confidence "
        "tags note milliseconds fit practice went_by closing_comment"_s.split(u' '),
        u',');
    int rows = 0;
    for (const Participant& participant : data.participants) {
        for (int number = 0; number < std::ssize(participant.trials); ++number) {
            if (const std::optional<Response>& response = participant.trials[number].response) {
                text += delimitedLine(rowOf(data, participant, number, *response), u',');
                ++rows;
            }
        }
    }
    writeFile(path, forSpreadsheets(text));
    return rows;
}

int exportPayments(Project& project, StudyId study, const QString& path) {
    requireCsvTarget(project, path);
    const std::map<ParticipantId, QString> workers = loadWorkers(project, study);
    QStringList lines;
    for (const Participant& participant : loadStudyData(project, study).participants) {
        const auto answered = std::ranges::count_if(
            participant.trials, [](const Trial& trial) { return trial.response.has_value(); });
        const auto assigned = std::ssize(participant.trials);
        if (const auto worker = workers.find(participant.id); worker != workers.end() && answered > 0) {
            lines += delimitedLine({worker->second, QString::number(answered == assigned ? 1 : 0),
                                    QString::number(answered), QString::number(assigned),
                                    participant.exclusion.value_or(QString())},
                                   u',');
        }
    }
    if (lines.isEmpty()) { // An empty list could replace the only copy of ids that were erased.
        throw Error(Tr::tr(
            "Nobody with a worker’s id has answered, or the ids were erased, so nothing was written."));
    }
    lines.sort(); // The order of enrolment would give their pseudonyms away.
    writeFile(path, forSpreadsheets("worker,finished,answered,trials,excluded\n"_L1 + lines.join(QString())));
    return static_cast<int>(lines.size());
}

} // namespace epilogue
