#include "core/study/sheets.h"

#include "core/base/files.h"
#include "core/data/tables/delimited.h"
#include "core/study/collection.h"
#include "core/study/design.h"
#include "core/study/questionnaire.h"
#include "core/study/web_page.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace epilogue {
namespace {

QByteArray htmlOf(const Questionnaire& questionnaire) {
    QJsonArray trials;
    for (Prompt prompt : questionnaire.prompts) {
        prompt.response.reset();
        trials.append(prompt.toJson());
    }
    QJsonObject data = questionnaire.briefing.toJson();
    data["token"_L1] = questionnaire.token;
    data["trials"_L1] = trials;
    if (questionnaire.debriefTags) {
        data["debriefTags"_L1] = QJsonArray::fromStringList(*questionnaire.debriefTags);
    }
    return webPage(PageKind::Sheet, data);
}

QByteArray csvOf(const Questionnaire& questionnaire, bool withPlots) {
    qsizetype sides = 0;
    for (const Prompt& prompt : questionnaire.prompts) {
        sides = std::max(sides, prompt.endings.size());
    }
    const auto line = [&](const QString& token, const QString& trial, const QString& plot,
                          QStringList endings, const QStringList& answers) {
        endings.resize(sides);
        return delimitedLine(QStringList{token, trial} + (withPlots ? QStringList(plot) : QStringList()) +
                                 endings + answers,
                             u',');
    };
    QStringList names;
    for (int side = 0; side < sides; ++side) {
        names.append("ending_"_L1 + sideLetter(side).toLower());
    }
    QString text =
        line(u"sheet"_s, u"trial"_s, u"plot"_s, names, {u"choice"_s, u"confidence"_s, u"tags"_s, u"note"_s});
    int number = 0;
    for (const Prompt& prompt : questionnaire.prompts) {
        text +=
            line(questionnaire.token, QString::number(++number), prompt.plot, prompt.endings, QStringList(4));
    }
    return forSpreadsheets(text);
}

} // namespace

int writeSheet(Project& project, const Study& study, const QString& participant, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool table = suffix == "csv"_L1;
    if (!table && suffix != "html"_L1 && suffix != "htm"_L1) {
        throw Error(Tr::tr("Cannot tell a format from the name %1. End it in .html or .csv.").arg(path));
    }
    if (table && study.design.condition == Condition::Reveal) {
        throw Error(Tr::tr("A CSV sheet cannot hide a plot until the first answer is in. Use an HTML sheet "
                           "for this study."));
    }
    requireNothingToCollect(project, path);
    int trials = 0;
    project.atomically([&] {
        const Questionnaire questionnaire =
            questionnaireFor(project, study, findOrEnrol(project, study, participant));
        writeFile(path, table ? csvOf(questionnaire, study.design.condition == Condition::WholeStory)
                              : htmlOf(questionnaire));
        trials = static_cast<int>(questionnaire.prompts.size());
    });
    return trials;
}

QString sheetNameFor(const Study& study, const QString& participant) {
    return QString(study.name + u'-' + participant)
        .replace(QRegularExpression(uR"([/\\:*?"<>|]|\A\.)"_s), u"_"_s);
}

int writeAllSheets(Project& project, const Study& study, const QString& folder) {
    QSet<QString> names;
    for (const Participant& participant : loadParticipants(project, study.id)) {
        if (participant.exclusion || participant.declined || participant.seen ||
            std::ranges::all_of(participant.trials,
                                [](const Trial& trial) { return trial.response.has_value(); })) {
            continue;
        }
        QString name = sheetNameFor(study, participant.name);
        while (names.contains(name.toLower())) {
            name += u'_';
        }
        names += name.toLower();
        writeFile(QDir(folder).filePath(name + ".html"_L1),
                  htmlOf(questionnaireFor(project, study, participant)));
    }
    return static_cast<int>(names.size());
}

QString sheetAdvice(const Study& study, const QString& path) {
    if (!path.endsWith(".csv"_L1, Qt::CaseInsensitive)) {
        return {};
    }
    QString advice =
        Tr::tr("A CSV sheet holds no instructions, so pass them on yourself. Confidence is 1 to 3.");
    if (study.design.tagsPerTrial) {
        advice += u' ' + Tr::tr("The tags are: %1.").arg(study.design.tags.join(", "_L1));
    }
    return study.design.consent.isEmpty() ? advice
                                          : advice + u' ' + Tr::tr("It does not ask for consent either.");
}

} // namespace epilogue
