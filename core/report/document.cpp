#include "core/report/document.h"

#include "core/base/files.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace epilogue {
namespace {

QString htmlOf(const Document::Paragraph& paragraph) {
    static constexpr std::array tags{"h1"_L1,
                                     "h2"_L1,
                                     "h3"_L1,
                                     "h4"_L1,
                                     R"(p class="lead")"_L1,
                                     "p"_L1,
                                     R"(p class="note")"_L1,
                                     R"(p class="code")"_L1};
    const QLatin1StringView tag = tags.at(static_cast<std::size_t>(paragraph.style));
    return "<%1>%2</%3>\n"_L1.arg(tag, paragraph.text.toHtmlEscaped(), tag.left(tag.indexOf(u' ')));
}

QString htmlOf(const Document::CaptionedTable& block) {
    const QString note =
        block.note.isEmpty()
            ? QString()
            : htmlOf(Document::Paragraph{.style = Document::Style::Note, .text = block.note});
    return "<figure class=\"table\"><figcaption>%1</figcaption>\n%2%3</figure>\n"_L1.arg(
        labelledCaption(block).toHtmlEscaped(), toHtml(block.table), note);
}

QString htmlOf(const HighlightedText& line) {
    QString html;
    qsizetype done = 0;
    for (const Highlight& highlight : line.highlights) {
        const QLatin1StringView sign = highlight.strength > 0 ? "for"_L1 : "against"_L1;
        html += line.text.mid(done, highlight.start - done).toHtmlEscaped();
        html += R"(<mark class="%1" style="background:%2">%3</mark>)"_L1.arg(
            highlight.underlined() ? sign : "faint"_L1, highlight.colour(),
            line.text.mid(highlight.start, highlight.length).toHtmlEscaped());
        done = highlight.start + highlight.length;
    }
    return "<p class=\"%1\">%2%3</p>\n"_L1.arg(line.isLabel ? "label"_L1 : "line"_L1, html,
                                               line.text.mid(done).toHtmlEscaped());
}

QString htmlOf(const Document::Figure& figure) {
    QString html = u"<figure>\n"_s;
    if (!figure.svg.isEmpty()) {
        html += "<img src=\"data:image/svg+xml;base64,%1\" alt=\"%2\">\n"_L1.arg(
            QString::fromLatin1(figure.svg.toBase64()), figure.caption.toHtmlEscaped());
    }
    for (const HighlightedText& line : figure.lines) {
        html += htmlOf(line);
    }
    return html + "<figcaption>%1</figcaption></figure>\n"_L1.arg(labelledCaption(figure).toHtmlEscaped());
}

QString htmlOf(Document::PageBreak /*pageBreak*/) {
    return u"<div class=\"break\"></div>\n"_s;
}

Table withoutEmptyParts(Table table) {
    const auto isBlank = [](const QString& cell) { return cell.isEmpty() || cell == u'–'; };
    // A row's first cell only names it.
    std::erase_if(table.rows, [&](const QStringList& row) {
        return row.size() > 1 && std::ranges::all_of(row.mid(1), isBlank);
    });
    for (qsizetype column = table.header.size() - 1; column > 0; --column) {
        if (std::ranges::all_of(table.rows,
                                [&](const QStringList& row) { return isBlank(row.value(column)); })) {
            table.header.removeAt(column);
            for (QStringList& row : table.rows) {
                row = row.mid(0, column) + row.mid(column + 1);
            }
        }
    }
    return table;
}

} // namespace

QString Highlight::colour() const {
    constexpr double strongest = 0.5; // Text must stay readable on the strongest colour.
    constexpr std::array blue{0x00, 0x69, 0xa8};
    constexpr std::array orange{0xd5, 0x5e, 0x00};
    constexpr int white = 0xff;
    constexpr int hexadecimal = 16;
    QString name = u"#"_s;
    for (const int part : strength > 0 ? blue : orange) {
        name +=
            u"%1"_s.arg(qRound(std::lerp(white, part, strongest * std::abs(strength))), 2, hexadecimal, u'0');
    }
    return name;
}

bool Highlight::underlined() const {
    constexpr double leastUnderlined = 0.25;
    return std::abs(strength) > leastUnderlined;
}

Document::Document(const QString& title) : m_title(title) {
    add(Style::Title, title);
}

void Document::add(Style style, const QString& text) {
    if (!text.isEmpty()) {
        m_blocks.emplace_back(Paragraph{.style = style, .text = text});
    }
}

void Document::dropEmptyHeadings(Style largest) {
    while (!m_blocks.empty()) {
        const auto* last = std::get_if<Paragraph>(&m_blocks.back());
        if (last == nullptr || !last->isHeading() || last->style < largest) {
            return;
        }
        m_blocks.pop_back();
    }
}

void Document::addHeading(int level, const QString& text) {
    const auto style = static_cast<Style>(level - 1);
    dropEmptyHeadings(style);
    add(style, text);
}

void Document::addTable(const Table& table, const QString& caption, const QString& note) {
    Table filled = withoutEmptyParts(table);
    if (!filled.rows.empty()) {
        ++m_tables;
        m_blocks.emplace_back(CaptionedTable{.table = std::move(filled),
                                             .caption = caption,
                                             .note = note,
                                             .label = Tr::tr("Table %1").arg(m_tables)});
    }
}

void Document::addFigure(Figure figure) {
    ++m_figures;
    figure.label = Tr::tr("Figure %1").arg(m_figures);
    m_blocks.emplace_back(std::move(figure));
}

void Document::addPageBreak() {
    m_blocks.emplace_back(PageBreak());
}

QString Document::page() const {
    QString body;
    for (const Block& block : m_blocks) {
        body += std::visit([](const auto& content) { return htmlOf(content); }, block);
    }
    return QString::fromUtf8(readFile(u":/report/page.html"_s)).arg(m_title.toHtmlEscaped(), body);
}

QString shortenedTo(qsizetype length, const QString& text) {
    const std::u32string letters = text.toStdU32String();
    const auto half = static_cast<std::size_t>(length / 2);
    if (std::ssize(letters) <= length) {
        return text;
    }
    return QString::fromStdU32String(letters.substr(0, half) + U'…' + letters.substr(letters.size() - half));
}

} // namespace epilogue
