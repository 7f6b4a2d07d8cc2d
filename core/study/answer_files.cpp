#include "core/study/answer_files.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/packed_file.h"
#include "core/data/tables/table_file.h"
#include "core/project/keys.h"
#include "core/text/decoding.h"
#include "core/text/tokenizer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace epilogue {
namespace {

std::vector<ReturnedRow> rowsOfJson(const QString& text, const FileReport& report) {
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw Error(Tr::tr("%1 is damaged or incomplete: %2.").arg(report.fileName(), error.errorString()));
    }
    if (!json["sheet"_L1].isString() || !json["answers"_L1].isArray()) {
        throw Error(Tr::tr("%1 is not an answer file from an Epilogue sheet.").arg(report.fileName()));
    }
    std::vector<ReturnedRow> rows;
    for (const QJsonValue answer : json["answers"_L1].toArray()) {
        const auto textOf = [&](QLatin1StringView key) { return answer[key].toVariant().toString(); };
        const int milliseconds = answer["milliseconds"_L1].toInt(-1);
        rows.push_back({.line = static_cast<int>(rows.size()) + 1,
                        .token = json["sheet"_L1].toString(),
                        .trial = textOf("trial"_L1),
                        .choice = textOf("choice"_L1),
                        .confidence = textOf("confidence"_L1),
                        .tags = answer["tags"_L1].toVariant().toStringList(),
                        .note = textOf("note"_L1),
                        .milliseconds = milliseconds >= 0 ? std::optional(milliseconds) : std::nullopt,
                        .consented = json["consented"_L1].toBool(),
                        .fit = fromKey<Fit>(fitKeys, textOf("fit"_L1)).value_or(Fit::One),
                        .fromPage = true});
    }
    if (const QJsonValue debrief = json["debrief"_L1]; debrief.isObject() && !rows.empty()) {
        rows.back().debrief = {.tags = debrief["tags"_L1].toVariant().toStringList(),
                               .comment = debrief["note"_L1].toString()};
    }
    return rows;
}

/// Crowd platforms return the columns as Input.trial, Answer.choice and so on, among their own.
QStringList columnKeys(QStringList names) {
    // A group of radio buttons comes back as a column for each, such as Answer.choice.A.
    static const QRegularExpression button(uR"((^|\.)choice\.[a-z]$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    for (QString& name : names) {
        name = comparisonKey(name.section(u'.', name.contains(button) ? -2 : -1));
    }
    return names;
}

/// The letters of the radio buttons that are on.
QString buttonsIn(const QStringList& cells, const QStringList& keys) {
    static const QStringList on{u"true"_s, u"1"_s, u"on"_s};
    QString letters;
    for (char16_t letter = u'a'; keys.contains("choice"_L1 + QChar(letter)); ++letter) {
        if (on.contains(cells.value(keys.lastIndexOf("choice"_L1 + QChar(letter))), Qt::CaseInsensitive)) {
            letters += QChar(letter).toUpper();
        }
    }
    return letters;
}

std::optional<bool> consentIn(const QString& cell) {
    static const QStringList yes{u"yes"_s, u"y"_s, u"true"_s, u"1"_s, u"ja"_s, u"是"_s};
    static const QStringList no{u"no"_s, u"n"_s, u"false"_s, u"0"_s, u"nein"_s, u"否"_s};
    const bool given = yes.contains(cell, Qt::CaseInsensitive);
    return given || no.contains(cell, Qt::CaseInsensitive) ? std::optional(given) : std::nullopt;
}

bool isHeader(const QStringList& cells) {
    const QStringList keys = columnKeys(cells);
    return keys.contains("sheet"_L1) && keys.contains("trial"_L1) &&
           (keys.contains("choice"_L1) || keys.contains("choicea"_L1));
}

void addRows(std::span<const Record> records, const QStringList& keys, std::vector<ReturnedRow>& rows,
             FileReport& report) {
    static const QRegularExpression tagSeparator(u"[;|,]"_s);
    for (const Record& record : records) {
        requireFits(record, keys.size(), report);
        const QStringList& cells = record.cells;
        // The last of a name: a platform's answer follows its copy of the empty column.
        const auto cell = [&](QLatin1StringView key) { return cells.value(keys.lastIndexOf(key)); };
        if (QStringList{cell("assignmentstatus"_L1), cell("status"_L1)}.contains("rejected"_L1,
                                                                                 Qt::CaseInsensitive)) {
            report.warn(
                record.line,
                Tr::tr(
                    "left out, being rejected work. If it was collected before, exclude its participant."));
        } else if (columnKeys(cells) != keys) {
            rows.push_back(
                {.line = record.line,
                 .token = cell("sheet"_L1),
                 .trial = cell("trial"_L1),
                 .choice = cell("choice"_L1).isEmpty() ? buttonsIn(cells, keys) : cell("choice"_L1),
                 .confidence = cell("confidence"_L1),
                 .tags = cell("tags"_L1).split(tagSeparator),
                 .note = cell("note"_L1),
                 .firstEnding =
                     keys.contains("endinga"_L1) ? std::optional(cell("endinga"_L1)) : std::nullopt,
                 .consented = consentIn(cell("consent"_L1)),
                 .worker = cell("workerid"_L1) + cell("prolificpid"_L1),
                 .fit = fromKey<Fit>(fitKeys, cell("fit"_L1).toLower()).value_or(Fit::One)});
        }
    }
}

std::vector<ReturnedRow> rowsOfTable(const QString& path, FileReport& report) {
    TableFile table(path, {},
                    [](std::span<const Record> first) { return headerAmong(first, isHeader).has_value(); });
    std::vector<Record> records = table.nextRows();
    const std::optional<std::size_t> header = headerAmong(records, isHeader);
    if (!header) {
        throw Error(Tr::tr("%1 is not a filled-in sheet: it lacks the columns sheet, trial and choice.")
                        .arg(report.fileName()));
    }
    const QStringList keys = columnKeys(records[*header].cells);
    std::vector<ReturnedRow> rows;
    for (std::size_t first = *header; !records.empty(); records = table.nextRows()) {
        addRows(std::span(records).subspan(std::exchange(first, 0)), keys, rows, table.report());
    }
    report = table.report();
    return rows;
}

} // namespace

std::vector<ReturnedRow> readAnswerFile(const QString& path, FileReport& report) {
    const QByteArray bytes = readFile(path);
    const QString text = isPacked(bytes) ? QString() : decodeText(bytes, report.fileName());
    const QStringView start = QStringView(text).trimmed();
    if (start.startsWith(u'{')) {
        report.countIn(FileReport::Unit::Entries);
        return rowsOfJson(text, report);
    }
    if (start.startsWith(u'<')) {
        throw Error(
            Tr::tr(
                "%1 is the sheet itself. The answers are in the file that its “Save answers” button makes.")
                .arg(report.fileName()));
    }
    return rowsOfTable(path, report);
}

} // namespace epilogue
