#include "ui/pdf/pdf_strips.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QTextLayout>

#include <numeric>

namespace epilogue {
namespace {

constexpr QColor ink(0x1c, 0x21, 0x28);
constexpr QColor mutedInk(0x59, 0x62, 0x6e);
constexpr QColor rowLine(0xe1, 0xe4, 0xe9);
constexpr QColor codeGround(0xf5, 0xf6, 0xf8);
constexpr double blockGap = 5;
constexpr double columnGap = 8;
constexpr double cellPadding = 2;

struct TextLook {
    double points = 9;
    bool bold = false;
    double spaceAbove = blockGap;
    QColor colour = ink;
    bool code = false;
};

TextLook lookOf(Document::Style style) {
    static constexpr std::array looks{TextLook{.points = 18, .bold = true},
                                      TextLook{.points = 14, .bold = true, .spaceAbove = 22},
                                      TextLook{.points = 11, .bold = true, .spaceAbove = 14},
                                      TextLook{.bold = true, .spaceAbove = 8},
                                      TextLook{.points = 11, .bold = true},
                                      TextLook{},
                                      TextLook{.points = 8, .colour = mutedInk},
                                      TextLook{.points = 7, .code = true}};
    return looks.at(static_cast<std::size_t>(style));
}

constexpr TextLook captionLook{.points = 8};
constexpr double floatGap = 12;

using Lines = std::shared_ptr<const QTextLayout>;

QList<QTextLayout::FormatRange> formatsOf(const HighlightedText& line) {
    QList<QTextLayout::FormatRange> formats;
    for (const Highlight& highlight : line.highlights) {
        QTextCharFormat format;
        format.setBackground(QColor(highlight.colour()));
        if (highlight.underlined()) {
            format.setUnderlineStyle(highlight.strength > 0 ? QTextCharFormat::SingleUnderline
                                                            : QTextCharFormat::DotLine);
        }
        formats.append({.start = static_cast<int>(highlight.start),
                        .length = static_cast<int>(highlight.length),
                        .format = format});
    }
    return formats;
}

void paintLines(QPainter& painter, const QTextLayout& text, int first, int count, QPointF corner) {
    for (int line = first; line < std::min(first + count, text.lineCount()); ++line) {
        text.lineAt(line).draw(&painter, corner - text.lineAt(first).position());
    }
}

class StripMaker {
public:
    StripMaker(const QPaintDevice& device, QSizeF page) : m_device(device), m_page(page) {}

    void operator()(const Document::Paragraph& paragraph) {
        addText({.text = paragraph.text.simplified()}, lookOf(paragraph.style), paragraph.isHeading());
        m_afterBody = paragraph.style == Document::Style::Body;
    }

    void operator()(Document::PageBreak /*pageBreak*/) { strips.back().endsPage = true; }

    void operator()(const Document::Figure& figure) {
        if (m_afterBody && !figure.svg.isEmpty()) {
            strips.back().staysWithNext = true; // A conclusion stays above its picture.
        }
        addFigure(figure);
        addText({.text = labelledCaption(figure).simplified()}, captionLook, false);
    }

    void addText(const HighlightedText& source, const TextLook& look, bool staysWithNext) {
        m_afterBody = false;
        const Lines text = wrapped(source, look, m_page.width());
        for (int line = 0; line < text->lineCount(); ++line) {
            const QRectF area(0, 0, m_page.width(), text->lineAt(line).height());
            // Neither a paragraph's first line nor its last stands alone on a page.
            const bool leavesOneAlone = (line == 0 && text->lineCount() > 1) || line == text->lineCount() - 2;
            strips.push_back({.spaceAbove = line == 0 ? look.spaceAbove : 0,
                              .height = area.height(),
                              .staysWithNext = staysWithNext || leavesOneAlone,
                              .paint = [=](QPainter& painter) {
                                  if (look.code) {
                                      painter.fillRect(area, codeGround);
                                  }
                                  painter.setPen(look.colour);
                                  paintLines(painter, *text, line, 1, {});
                              }});
        }
    }

    void addFigure(const Document::Figure& figure) {
        constexpr TextLook labelLook{.points = 8, .bold = true, .spaceAbove = 8, .colour = mutedInk};
        constexpr TextLook lineLook{.spaceAbove = 2};
        for (const HighlightedText& line : figure.lines) {
            addText(line, line.isLabel ? labelLook : lineLook, true);
        }
        if (figure.svg.isEmpty()) {
            return;
        }
        constexpr double roomForHeadings = 0.8;
        // Qt takes a list of fonts, which browsers need, for one unknown name.
        const QByteArray svg = QByteArray(figure.svg).replace("\"Open Sans, sans-serif\"", "\"Open Sans\"");
        const QSizeF size =
            QSvgRenderer(figure.svg)
                .viewBoxF()
                .size()
                .scaled(m_page.width(), roomForHeadings * m_page.height(), Qt::KeepAspectRatio);
        strips.push_back({.spaceAbove = floatGap,
                          .height = size.height(),
                          .staysWithNext = true,
                          .paint = [svg, size](QPainter& painter) {
                              QSvgRenderer(svg).render(&painter, QRectF({}, size));
                          }});
    }

    void operator()(const Document::CaptionedTable& block) {
        constexpr std::size_t mostRowsKeptTogether = 15;
        const Table& table = block.table;
        if (m_afterBody) {
            strips.back().staysWithNext = true; // A conclusion stays above its table.
        }
        addText({.text = labelledCaption(block).simplified()},
                {.points = captionLook.points, .spaceAbove = floatGap}, true);
        const std::vector<double> widths = columnWidths(table);
        std::vector<Strip> header = rowStrips(table.header, widths, true);
        header.front().spaceAbove = blockGap;
        for (Strip& part : header) {
            part.staysWithNext = true;
            strips.push_back(part);
        }
        const auto repeated = std::make_shared<const Strip>(header.front());
        for (const QStringList& row : table.rows) {
            for (Strip& part : rowStrips(row, widths, false)) {
                part.tableHeader = repeated;
                part.staysWithNext = table.rows.size() <= mostRowsKeptTogether;
                strips.push_back(part);
            }
        }
        strips.back().staysWithNext = !block.note.isEmpty();
        if (!block.note.isEmpty()) {
            (*this)(Document::Paragraph{.style = Document::Style::Note, .text = block.note});
        }
    }

    std::vector<Strip> strips;

private:
    static TextLook cellLook(bool header) { return {.points = 7.5, .bold = header}; }

    [[nodiscard]] QFont fontOf(const TextLook& look) const {
        QFont font(look.code ? u"monospace"_s : u"Open Sans"_s);
        font.setPointSizeF(look.points);
        font.setWeight(look.bold ? QFont::DemiBold : QFont::Normal);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setFeature("liga", 0); // Searching a PDF for "first" would miss a ligature.
        return {font, &m_device};
    }

    [[nodiscard]] Lines wrapped(const HighlightedText& source, const TextLook& look, double width) const {
        // Each space keeps its place, since the highlights count characters.
        QString text = source.text;
        std::ranges::replace_if(text, [](QChar character) { return character.isSpace(); }, QChar(u' '));
        const auto layout = std::make_shared<QTextLayout>(text, fontOf(look), &m_device);
        layout->setFormats(formatsOf(source));
        QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        layout->setTextOption(option);
        layout->setCacheEnabled(true);
        layout->beginLayout();
        double top = 0;
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, top});
            top += line.height();
        }
        layout->endLayout();
        return layout;
    }

    /// Each column gets room for its longest word, and the rest goes to those whose cells would wrap.
    [[nodiscard]] std::vector<double> columnWidths(const Table& table) const {
        const qsizetype columns = table.header.size();
        std::vector<double> least(columns, columnGap);
        std::vector<double> wanted(columns, columnGap);
        const auto measure = [&](const QStringList& row, bool header) {
            const QFontMetricsF metrics(fontOf(cellLook(header)), &m_device);
            const auto widthOf = [&](const QString& text, double most) {
                return std::min(metrics.horizontalAdvance(text) + columnGap + 1, most);
            };
            for (qsizetype column = 0; column < columns; ++column) {
                const QString cell = row.value(column).simplified();
                for (const QString& word : cell.split(u' ')) {
                    least[column] = std::max(least[column], widthOf(word, m_page.width() / 5));
                }
                wanted[column] =
                    std::max({wanted[column], least[column], header ? 0 : widthOf(cell, m_page.width() / 2)});
            }
        };
        measure(table.header, true);
        std::ranges::for_each(table.rows, [&](const QStringList& row) { measure(row, false); });

        const auto sum = [](const std::vector<double>& widths) {
            return std::reduce(widths.begin(), widths.end());
        };
        const double share =
            std::clamp((m_page.width() - sum(least)) / std::max(sum(wanted) - sum(least), 1.0), 0.0, 1.0);
        std::vector<double> widths(columns);
        std::ranges::transform(least, wanted, widths.begin(),
                               [share](double low, double high) { return std::lerp(low, high, share); });
        const double scale = m_page.width() / sum(widths);
        std::ranges::for_each(widths, [scale](double& width) { width *= scale; });
        return widths;
    }

    [[nodiscard]] std::vector<Strip> rowStrips(const QStringList& row, const std::vector<double>& widths,
                                               bool header) const {
        std::vector<Lines> cells;
        int lines = 1;
        double lineHeight = 1;
        for (qsizetype column = 0; column < std::ssize(widths); ++column) {
            const Lines& cell = cells.emplace_back(wrapped({.text = row.value(column).simplified()},
                                                           cellLook(header), widths[column] - columnGap));
            lines = std::max(lines, cell->lineCount());
            for (int line = 0; line < cell->lineCount(); ++line) {
                lineHeight = std::max(lineHeight, cell->lineAt(line).height());
            }
        }
        // A row has the page but for a repeated header, which has at most the rest.
        const int mostLines = static_cast<int>((header ? 0.1 : 0.85) * m_page.height() / lineHeight);
        std::vector<Strip> parts;
        for (int first = 0; first < lines; first += mostLines) {
            const double height = (std::min(mostLines, lines - first) * lineHeight) + (2 * cellPadding);
            parts.push_back({.height = height, .paint = [=](QPainter& painter) {
                                 painter.setPen(ink);
                                 QPointF corner(0, cellPadding);
                                 for (std::size_t column = 0; column < cells.size(); ++column) {
                                     paintLines(painter, *cells[column], first, mostLines, corner);
                                     corner.rx() += widths[column];
                                 }
                                 painter.setPen(QPen(header ? ink : rowLine, 0.7));
                                 painter.drawLine(QLineF(0, height, corner.x(), height));
                             }});
        }
        return parts;
    }

    const QPaintDevice& m_device;
    QSizeF m_page;
    bool m_afterBody = false;
};

} // namespace

std::vector<Strip> stripsOf(const Document& document, const QPaintDevice& device, QSizeF page) {
    StripMaker maker(device, page);
    for (const Document::Block& block : document.blocks()) {
        std::visit(maker, block);
    }
    return maker.strips;
}

std::vector<Strip> stripsOfFigure(const Document::Figure& figure, const QPaintDevice& device, QSizeF page) {
    StripMaker maker(device, page);
    maker.addFigure(figure);
    return maker.strips;
}

} // namespace epilogue
