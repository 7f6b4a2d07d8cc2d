#include "core/report/document.h"

#include "core/base/files.h"

namespace epilogue {

Document::Document(const QString& title) : m_title(title) {
    addHeading(1, title);
}

void Document::add(QLatin1StringView tag, const QString& text) {
    if (!text.isEmpty()) {
        m_body += "<%1>%2</%3>\n"_L1.arg(tag, text.toHtmlEscaped(), tag.left(tag.indexOf(u' ')));
    }
}

void Document::addHeading(int level, const QString& text) {
    m_body += "<h%1>%2</h%1>\n"_L1.arg(QString::number(level), text.toHtmlEscaped());
}

void Document::addTable(const Table& table) {
    if (!table.rows.empty()) {
        m_body += "<div class=\"table\">"_L1 + toHtml(table) + "</div>\n"_L1;
    }
}

void Document::addFigure(const QByteArray& svg, const QString& description) {
    m_body += "<p><img src=\"figure:%1\" alt=\"%2\"></p>\n"_L1.arg(QString::number(m_figures.size()),
                                                                   description.toHtmlEscaped());
    m_figures.append(svg);
}

QString Document::page() const {
    QString body = m_body;
    for (qsizetype index = 0; index < m_figures.size(); ++index) {
        // Text has its quotation marks escaped, so only a figure can match.
        body.replace(u"\"figure:%1\""_s.arg(index), "\"data:image/svg+xml;base64,%1\""_L1.arg(
                                                        QLatin1StringView(m_figures[index].toBase64())));
    }
    return QString::fromUtf8(readFile(u":/report/page.html"_s)).arg(m_title.toHtmlEscaped(), body);
}

} // namespace epilogue
