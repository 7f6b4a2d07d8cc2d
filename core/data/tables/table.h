// A table of text, in the formats that papers and spreadsheets take. In each, a cell stays text.
#pragma once

#include <QStringList>

#include <vector>

namespace epilogue {

struct Table {
    QStringList header;
    std::vector<QStringList> rows;

    /// The header first.
    [[nodiscard]] std::vector<QStringList> allRows() const;
};

[[nodiscard]] QString toDelimited(const Table& table, QChar separator);
[[nodiscard]] QString toMarkdown(const Table& table);
/// On one line, and with whatever Markdown would read as markup escaped.
[[nodiscard]] QString markdownText(const QString& text);
/// A tabular with the rules of the booktabs package.
[[nodiscard]] QString toLatex(const Table& table);
[[nodiscard]] QString toHtml(const Table& table);

/// The path's suffix chooses the format: .csv, .tsv, .md or .tex.
void saveTable(const Table& table, const QString& path);

} // namespace epilogue
