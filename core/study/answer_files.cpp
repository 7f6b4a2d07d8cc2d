#include "core/study/answer_files.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/data/delimited.h"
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
                        .consented = json["consented"_L1].toBool()});
    }
    return rows;
}

/// Crowd platforms return the columns as Input.trial, Answer.choice and so on, among their own.
QStringList columnKeys(QStringList names) {
    std::ranges::for_each(names, [](QString& name) { name = comparisonKey(name.section(u'.', -1)); });
    return names;
}

bool isHeader(const QStringList& keys) {
    return keys.contains("sheet"_L1) && keys.contains("trial"_L1) && keys.contains("choice"_L1);
}

std::vector<ReturnedRow> rowsAfter(const QStringList& keys, DelimitedReader& reader,
                                   const FileReport& report) {
    static const QRegularExpression tagSeparator(u"[;|,]"_s);
    std::vector<ReturnedRow> rows;
    while (const auto record = reader.next()) {
        const QStringList& cells = record->cells;
        if (record->badQuotes || !cells.mid(keys.size()).join(QString()).isEmpty()) {
            report.fail(record->line,
                        Tr::tr("the row has a stray quotation mark or more cells than the header."));
        }
        // The last of a name: a platform's answer follows its copy of the empty column.
        const auto cell = [&](QLatin1StringView key) { return cells.value(keys.lastIndexOf(key)); };
        if (columnKeys(cells) != keys) {
            rows.push_back({.line = record->line,
                            .token = cell("sheet"_L1),
                            .trial = cell("trial"_L1),
                            .choice = cell("choice"_L1),
                            .confidence = cell("confidence"_L1),
                            .tags = cell("tags"_L1).split(tagSeparator),
                            .note = cell("note"_L1),
                            .firstEnding = keys.contains("endinga"_L1) ? std::optional(cell("endinga"_L1))
                                                                       : std::nullopt});
        }
    }
    return rows;
}

} // namespace

std::vector<ReturnedRow> readAnswerFile(const QString& path, const FileReport& report) {
    constexpr int mostRowsAbove = 20;
    const QString text = decodeText(readFile(path), report.fileName()).text;
    const QStringView start = QStringView(text).trimmed();
    if (start.startsWith(u'{')) {
        return rowsOfJson(text, report);
    }
    if (start.startsWith(u'<')) {
        throw Error(
            Tr::tr(
                "%1 is the sheet itself. The answers are in the file that its “Save answers” button makes.")
                .arg(report.fileName()));
    }
    for (const QChar separator : QStringView(u",;\t|")) {
        DelimitedReader reader(text, separator);
        for (auto record = reader.next(); record && record->line <= mostRowsAbove; record = reader.next()) {
            if (const QStringList keys = columnKeys(record->cells); isHeader(keys)) {
                return rowsAfter(keys, reader, report);
            }
        }
    }
    throw Error(Tr::tr("%1 is not a filled-in sheet: it lacks the columns sheet, trial and choice.")
                    .arg(report.fileName()));
}

} // namespace epilogue
