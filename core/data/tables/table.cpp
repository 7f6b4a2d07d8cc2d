#include "core/data/tables/table.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/data/tables/delimited.h"
#include "core/data/tables/latex_text.h"

#include <QFileInfo>
#include <QHash>

#include <algorithm>

namespace epilogue {
QString latexText(const QString& text) {
    static const QHash<QChar, QString> commands{{u'\\', uR"(\textbackslash{})"_s},
                                                {u'~', uR"(\textasciitilde{})"_s},
                                                {u'^', uR"(\textasciicircum{})"_s},
                                                {u'<', uR"(\textless{})"_s},
                                                {u'>', uR"(\textgreater{})"_s},
                                                {u'|', uR"(\textbar{})"_s},
                                                {u'`', uR"(\textasciigrave{})"_s},
                                                {u'"', uR"(\textquotedbl{})"_s},
                                                {u'−', u"$-$"_s},
                                                {u'±', uR"($\pm$)"_s},
                                                {u'✓', uR"($\surd$)"_s},
                                                {u'▲', uR"($\uparrow$)"_s},
                                                {u'▼', uR"($\downarrow$)"_s},
                                                {u'✗', uR"($\times$)"_s},
                                                {u'⚠', uR"(\dag{})"_s}};
    QString escaped;
    for (const QChar character : text.simplified()) {
        if (QStringView(u"&%$#_{}").contains(character)) {
            escaped += u'\\' + QString(character);
        } else if (QStringView(u"[]*").contains(character) || (character == u'-' && escaped.endsWith(u'-'))) {
            // After a row's end the first two would be its options, and two hyphens would be a dash.
            escaped += u'{' + QString(character) + u'}';
        } else if (character.category() != QChar::Other_Control) {
            escaped += commands.value(character, character);
        }
    }
    return escaped;
}

namespace {

QString joined(QStringList cells, QString (*escape)(const QString&), QLatin1StringView separator) {
    std::ranges::transform(cells, cells.begin(), escape);
    return cells.join(separator);
}

} // namespace

std::vector<QStringList> Table::allRows() const {
    std::vector<QStringList> all{header};
    all.insert(all.end(), rows.begin(), rows.end());
    return all;
}

QString toDelimited(const Table& table, QChar separator) {
    QString text;
    for (const QStringList& row : table.allRows()) {
        text += delimitedLine(row, separator);
    }
    return text;
}

QString markdownText(const QString& text) {
    QString escaped;
    for (const QChar character : text.simplified()) {
        if (QStringView(uR"(\`*_[]<>|~&$@)").contains(character)) {
            escaped += u'\\';
        }
        escaped += character;
    }
    return escaped;
}

QString toMarkdown(const Table& table) {
    const auto line = [](const QStringList& cells) -> QString {
        return "| "_L1 + joined(cells, markdownText, " | "_L1) + " |\n"_L1;
    };
    QString text = line(table.header) + u"|---"_s.repeated(table.header.size()) + "|\n"_L1;
    for (const QStringList& row : table.rows) {
        text += line(row);
    }
    return text;
}

QString toLatex(const Table& table) {
    const auto line = [](const QStringList& cells) -> QString {
        return joined(cells, latexText, " & "_L1) + " \\\\\n"_L1;
    };
    QString text = "\\begin{tabular}{%1}\n\\toprule\n"_L1.arg(QString(table.header.size(), u'l')) +
                   line(table.header) + "\\midrule\n"_L1;
    for (const QStringList& row : table.rows) {
        text += line(row);
    }
    return text + "\\bottomrule\n\\end{tabular}\n"_L1;
}

QString toHtml(const Table& table) {
    const auto escape = [](const QString& text) { return text.toHtmlEscaped(); };
    QString html = "<table width=\"100%\" cellspacing=\"0\">\n<thead><tr><th align=\"left\">"_L1 +
                   joined(table.header, escape, "</th><th align=\"left\">"_L1) + "</th></tr></thead>\n"_L1;
    for (const QStringList& row : table.rows) {
        html += "<tr><td>"_L1 + joined(row, escape, "</td><td>"_L1) + "</td></tr>\n"_L1;
    }
    return html + "</table>\n"_L1;
}

void saveTable(const Table& table, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv"_L1 || suffix == "tsv"_L1) {
        writeFile(path, forSpreadsheets(toDelimited(table, suffix == "csv"_L1 ? u',' : u'\t')));
    } else if (suffix == "md"_L1 || suffix == "tex"_L1) {
        writeFile(path, (suffix == "md"_L1 ? toMarkdown(table) : toLatex(table)).toUtf8());
    } else {
        throw Error(Tr::tr("Cannot tell a format from the name %1. End it in %2.")
                        .arg(path, ".csv, .tsv, .md, .tex"_L1));
    }
}

} // namespace epilogue
