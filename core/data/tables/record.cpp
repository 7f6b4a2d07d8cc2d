#include "core/data/tables/record.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace epilogue {
namespace {

/// ['a', "b's"], and NumPy's the same without commas.
std::optional<QStringList> pythonListIn(QStringView inside) {
    QStringList entries;
    QString entry;
    QChar quote;
    for (qsizetype index = 0; index < inside.size(); ++index) {
        const QChar character = inside[index];
        if (quote.isNull() && (character == u'\'' || character == u'"')) {
            quote = character;
        } else if (quote.isNull() && !character.isSpace() && character != u',') {
            return std::nullopt;
        } else if (character == quote) {
            entries.append(tidyCell(std::exchange(entry, {})));
            quote = {};
        } else if (character == u'\\' && index + 1 < inside.size()) {
            const QChar escaped = inside[++index];
            const qsizetype known = QStringView(u"nt\\'\"").indexOf(escaped);
            entry += known < 0 ? character + QString(escaped) : QString(QStringView(u"\n\t\\'\"")[known]);
        } else if (!quote.isNull()) {
            entry += character;
        }
    }
    return quote.isNull() ? std::optional(entries) : std::nullopt;
}

} // namespace

std::optional<QStringList> listIn(const QString& cell) {
    if (!cell.startsWith(u'[') || !cell.endsWith(u']')) {
        return std::nullopt;
    }
    const QJsonDocument json = QJsonDocument::fromJson(cell.toUtf8());
    if (!json.isArray()) {
        return pythonListIn(QStringView(cell).sliced(1, cell.size() - 2));
    }
    QStringList entries;
    for (const auto entry : json.array()) {
        if (entry.isArray() || entry.isObject()) {
            return std::nullopt;
        }
        entries.append(tidyCell(entry.toVariant().toString()));
    }
    return entries;
}

QString tidyCell(QStringView text) {
    QString tidy = text.toString();
    tidy.remove(QChar::ByteOrderMark).replace(QChar::Null, QChar::ReplacementCharacter);
    return std::move(tidy.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n')).trimmed();
}

void failOnLongRow(const FileReport& report, int line) {
    report.fail(line, Tr::tr("the row is over the limit of %L1 characters or %L2 columns.")
                          .arg(limits::rowCharacters)
                          .arg(limits::columns));
}

} // namespace epilogue
