#include "core/study/collection.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/data/answers.h"
#include "core/project/participants.h"
#include "core/project/studies.h"
#include "core/study/answer_files.h"
#include "core/study/answering.h"
#include "core/study/questionnaire.h"
#include "core/text/tokenizer.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>
#include <set>

namespace epilogue {
namespace {

/// From 1 to `highest`, else nothing.
std::optional<int> numberUpTo(const QString& text, qsizetype highest) {
    const auto number = wholeNumberIn(text.normalized(QString::NormalizationForm_KC));
    return number >= 1 && number <= highest ? number : std::nullopt;
}

/// What survives any spreadsheet's idea of encodings and quotation marks.
QString skeletonOf(QString text) {
    return text
        .removeIf([](QChar character) { return character.unicode() > 0x7F || !character.isLetterOrNumber(); })
        .toLower();
}

bool sameEnding(const QString& returned, const QString& sent) {
    const QString skeleton = skeletonOf(sent);
    const bool skeletonSuffices = 2 * skeleton.size() > comparisonKey(sent).size();
    return skeletonSuffices ? skeletonOf(returned) == skeleton
                            : comparisonKey(returned) == comparisonKey(sent);
}

/// From 0, by a letter or a number.
std::optional<int> sideByPlace(const QString& choice, const Prompt& prompt) {
    const std::optional<int> letter = letterIn(choice.normalized(QString::NormalizationForm_KC).trimmed());
    const int side = numberUpTo(choice, prompt.endings.size()).value_or(letter.value_or(-1) + 1) - 1;
    return side >= 0 && side < prompt.endings.size() ? std::optional(side) : std::nullopt;
}

std::optional<int> sideByText(const QString& choice, const Prompt& prompt) {
    const auto same = std::bind_front(sameEnding, choice);
    const qsizetype exact = prompt.endings.indexOf(choice.trimmed());
    if (exact >= 0 || comparisonKey(choice).isEmpty() || std::ranges::count_if(prompt.endings, same) != 1) {
        return exact >= 0 ? std::optional<int>(exact) : std::nullopt;
    }
    return static_cast<int>(std::ranges::find_if(prompt.endings, same) - prompt.endings.begin());
}

bool isUnanswered(const QString& choice, const Prompt& prompt) {
    return marksMissing(choice.trimmed()) && !prompt.endings.contains(choice.trimmed());
}

/// `byText` settles a choice such as "2" that is both a place and the text of an ending.
Response responseIn(const ReturnedRow& row, const Prompt& prompt, const QStringList& knownTags, bool byText,
                    const FileReport& report) {
    const int sides = static_cast<int>(prompt.endings.size());
    const std::optional<int> place = sideByPlace(row.choice, prompt);
    const std::optional<int> text = sideByText(row.choice, prompt);
    Response response{.side = (text && (byText || !place) ? text : place).value_or(-1),
                      .confidence = numberUpTo(row.confidence, highestConfidence),
                      .note = row.note,
                      .milliseconds = row.milliseconds,
                      .fit = row.fit};
    if (response.side < 0 || response.side >= sides) {
        report.fail(
            row.line,
            Tr::tr("the choice “%1” names no ending. Expected A to %2, 1 to %3, or the ending’s text.")
                .arg(row.choice.left(40), sideLetter(sides - 1), QString::number(sides)));
    }
    if (!response.confidence && !marksMissing(row.confidence)) {
        report.fail(row.line, Tr::tr("the confidence “%1” is not 1, 2 or 3.").arg(row.confidence.left(40)));
    }
    if (row.firstEnding && !sameEnding(*row.firstEnding, prompt.endings.front())) {
        report.fail(row.line,
                    Tr::tr("ending_a is not that of trial %1. The columns may have been sorted apart.")
                        .arg(row.trial));
    }
    for (const QString& tag : row.tags) {
        response.tags.append(
            knownTags.value(knownTags.indexOf(tag.simplified(), 0, Qt::CaseInsensitive), tag.simplified()));
    }
    response.tags.removeIf(
        [&](const QString& tag) { return tag.isEmpty() || (tag == "NA"_L1 && !knownTags.contains(tag)); });
    response.tags.removeDuplicates();
    return response;
}

class Collector {
public:
    Collector(Project& project, const Study& study)
        : m_project(project), m_study(study), m_participants(loadParticipants(project, study.id)) {}

    void addFile(const std::vector<ReturnedRow>& rows, FileReport& report) {
        // A form gives texts or places for all of its rows.
        bool allTexts = true;
        bool allPlaces = true;
        std::map<QString, std::set<QString>> workers;
        for (const ReturnedRow& row : rows) {
            const Answered answered = locate(row, report);
            if (const Prompt& prompt = answered.prompt; !isUnanswered(row.choice, prompt)) {
                // An attention check is in the language that the sheet was written in.
                allTexts &= sideByText(row.choice, prompt) ||
                            !answered.participant.trials.at(answered.trial).position;
                allPlaces &= sideByPlace(row.choice, prompt).has_value();
                workers[answered.participant.name].insert(row.worker);
            }
        }
        for (const ReturnedRow& row : rows) {
            add(row, allTexts && !allPlaces, report);
        }
        for (const auto& [name, ids] : workers) {
            if (ids.size() > 1) {
                report.warn(Tr::tr("%1 workers answered the sheet of “%2”, and their answers count as one "
                                   "person’s. Give each "
                                   "worker a sheet, or exclude this participant.")
                                .arg(QString::number(ids.size()), name));
            }
        }
    }

    Collected result;

private:
    struct Answered {
        Participant& participant;
        Prompt& prompt;
        int trial = 0;
    };

    Answered locate(const ReturnedRow& row, const FileReport& report) {
        const auto participant = std::ranges::find(m_participants, row.token.toLower(), &Participant::token);
        if (participant == m_participants.end()) {
            if (row.token.size() != tokenLength) {
                report.fail(row.line, Tr::tr("“%1” is not a sheet’s code. Remove rows that are not trials.")
                                          .arg(row.token.left(40)));
            }
            report.fail(
                row.line,
                Tr::tr("this is not from a sheet of the study “%1”. It belongs to another study, or its "
                       "participant was removed.")
                    .arg(m_study.name));
        }
        std::vector<Prompt>& prompts = m_prompts[participant->id];
        if (prompts.empty()) {
            prompts = questionnaireFor(m_project, m_study, *participant).prompts;
        }
        const int trial = numberUpTo(row.trial, std::ssize(prompts)).value_or(0) - 1;
        if (trial < 0) {
            report.fail(row.line, Tr::tr("the sheet has no trial “%1”.").arg(row.trial.left(40)));
        }
        return {.participant = *participant, .prompt = prompts[trial], .trial = trial};
    }

    void add(ReturnedRow row, bool byText, FileReport& report) {
        const auto [participant, prompt, trial] = locate(row, report);
        if (isUnanswered(row.choice, prompt)) {
            return;
        }
        if (!participant.trials.at(trial).position) {
            row.firstEnding.reset();
        }
        const Response response = responseIn(row, prompt, m_study.design.tags, byText, report);
        takeConsent(row, participant, report);
        std::optional<Response>& stored = prompt.response;
        ++(stored ? result.known : result.added);
        const Reconciled both = reconcile(stored.value_or(response), response);
        if (both.conflicting) {
            report.warn(row.line,
                        Tr::tr("differs from the answer that was already collected, which was kept."));
        }
        try {
            if (!stored) {
                recordAnswer(m_project, m_study.design, participant.id, trial, response,
                             row.fromPage ? Submission::Next : Submission::Row);
            } else if (stored != both.kept) {
                saveResponse(m_project, participant.id, trial, both.kept);
            }
            if (row.debrief) {
                recordDebrief(m_project, participant.id, *row.debrief);
            }
        } catch (const AnswerRefused& refusal) {
            report.fail(row.line, messageOf(refusal));
        }
        stored = both.kept;
    }

    void takeConsent(const ReturnedRow& row, Participant& participant, FileReport& report) {
        if (m_study.design.consent.isEmpty() || participant.consented) {
            return;
        }
        if (row.consented == false) {
            report.fail(row.line, Tr::tr("“%1” has not consented, so their answers cannot be collected.")
                                      .arg(participant.name));
        } else if (row.consented == true) {
            participant.consented = true;
            recordConsent(m_project, participant.id);
        } else {
            report.warn(
                row.line,
                Tr::tr("no consent is recorded. Obtain it separately, and give it in a column “consent”."));
        }
    }

    Project& m_project;
    const Study& m_study;
    std::vector<Participant> m_participants;
    std::map<ParticipantId, std::vector<Prompt>> m_prompts;
};

bool isFilledIn(const ReturnedRow& row) {
    return !std::ranges::all_of(
        QStringList{row.choice, row.confidence, row.note} + row.tags,
        [](const QString& cell) { return cell.trimmed().isEmpty() || cell == "NA"_L1; });
}

/// Throws if the row is not a valid answer.
bool isStored(const ReturnedRow& row, const Questionnaire& sheet, const QStringList& tags,
              const FileReport& report) {
    const std::optional<int> trial = numberUpTo(row.trial, std::ssize(sheet.prompts));
    if (!trial) {
        return false;
    }
    const Prompt& prompt = sheet.prompts[*trial - 1];
    ReturnedRow answer = row;
    answer.firstEnding.reset();
    const Response offered = responseIn(answer, prompt, tags, false, report);
    const Reconciled both = reconcile(prompt.response.value_or(offered), offered);
    return !both.conflicting && prompt.response == both.kept;
}

/// Throws if the file cannot be read as a sheet.
bool allStored(Project& project, const QString& path) {
    FileReport report(QFileInfo(path).fileName());
    std::vector<ReturnedRow> rows = readAnswerFile(path, report);
    std::erase_if(rows, std::not_fn(isFilledIn));
    for (const Study& study : listStudies(project)) {
        for (const Participant& participant : loadParticipants(project, study.id)) {
            const auto isTheirs = [&](const ReturnedRow& row) {
                return row.token.toLower() == participant.token;
            };
            if (std::ranges::any_of(rows, isTheirs)) {
                const Questionnaire sheet = questionnaireFor(project, study, participant);
                std::erase_if(rows, [&](const ReturnedRow& row) {
                    return isTheirs(row) && isStored(row, sheet, study.design.tags, report);
                });
            }
        }
    }
    return rows.empty();
}

} // namespace

void requireNothingToCollect(Project& project, const QString& path) {
    // An HTML sheet keeps its answers in the browser.
    constexpr qint64 largestSheet = 64 * limits::megabyte;
    if (!path.endsWith(".csv"_L1, Qt::CaseInsensitive) || !QFileInfo(path).isFile() ||
        QFileInfo(path).size() > largestSheet) {
        return;
    }
    bool safe = false;
    try {
        safe = allStored(project, path);
    } catch (const Error&) {
        // A sheet that cannot be collected as it stands is known by its code, and may hold hours of work.
        static const QRegularExpression token(uR"(\bs[0-9a-f]{32}\b)"_s,
                                              QRegularExpression::CaseInsensitiveOption);
        safe = !QString::fromLatin1(readFile(path)).remove(QChar::Null).contains(token);
    }
    if (!safe) {
        throw Error(Tr::tr("%1 is a filled-in sheet with answers that have not been collected. Collect them "
                           "first, or choose another name.")
                        .arg(path));
    }
}

QString Collected::summary() const {
    const QString fresh = Tr::tr("Added %Ln answer(s).", nullptr, added);
    return known == 0 ? fresh : fresh + u' ' + Tr::tr("%L1 had been collected before.").arg(known);
}

Collected collectAnswers(Project& project, const Study& study, const QStringList& paths) {
    Collected collected;
    project.atomically([&] {
        Collector collector(project, study);
        for (const QString& path : paths) {
            FileReport report(QFileInfo(path).fileName());
            const int before = collector.result.added + collector.result.known;
            collector.addFile(readAnswerFile(path, report), report);
            if (collector.result.added + collector.result.known == before) {
                report.warn(Tr::tr("no choice is filled in."));
            }
            collector.result.warnings += report.warnings();
        }
        collected = collector.result;
    });
    return collected;
}

} // namespace epilogue
