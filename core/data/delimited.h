// CSV and its relatives, read into records that know their line and written so that text stays text.
#pragma once

#include <QStringList>

#include <optional>

namespace epilogue {

struct Record {
    int line = 0; ///< Where it starts, counting from 1.
    QStringList cells;
    bool badQuotes = false; ///< A cell opened a quotation that does not close at its end.
};

/// Follows RFC 4180 and skips empty rows. Cells lose their outer white space. Lines end in line feeds.
class DelimitedReader {
public:
    DelimitedReader(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    std::optional<Record> next();
    [[nodiscard]] double fractionRead() const;

private:
    std::optional<QString> readQuoted();
    QString readPlain();
    [[nodiscard]] bool endsCell(qsizetype position) const;
    [[nodiscard]] qsizetype afterSpaces(qsizetype position) const;

    QStringView m_text;
    QChar m_separator;
    qsizetype m_position = 0;
    int m_line = 1;
};

/// One line. A cell that a spreadsheet would take for a formula gets a leading apostrophe, which
/// DelimitedReader removes again.
[[nodiscard]] QString delimitedLine(const QStringList& cells, QChar separator);

/// UTF-8, with a byte order mark if it is not plain ASCII: without one, Excel garbles accents.
[[nodiscard]] QByteArray forSpreadsheets(const QString& text);

} // namespace epilogue
