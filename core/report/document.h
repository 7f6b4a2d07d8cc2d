// A document as a list of blocks, which becomes HTML, a PDF or LaTeX. Whatever text it is given stays text.
#pragma once

#include "core/base/tr.h"
#include "core/data/tables/table.h"

#include <variant>

namespace epilogue {

/// A stretch of text with a colour behind it. An underline repeats the colour's sign for print in grey.
struct Highlight {
    qsizetype start = 0;
    qsizetype length = 0;
    double strength = 0; ///< From -1, which is orange, to 1, which is blue.

    /// As "#rrggbb".
    [[nodiscard]] QString colour() const;
    [[nodiscard]] bool underlined() const;
};

struct HighlightedText {
    QString text;
    std::vector<Highlight> highlights; ///< In order, and not overlapping.
    bool isLabel = false;              ///< A label names the lines after it.
};

class Document {
public:
    enum class Style : std::uint8_t { Title, Section, Subsection, Entry, Lead, Body, Note, Code };
    struct Paragraph {
        Style style = Style::Body;
        QString text;

        [[nodiscard]] bool isHeading() const { return style <= Style::Entry; }
    };
    /// A drawing, or else lines of highlighted text.
    struct Figure {
        QByteArray svg;
        std::vector<HighlightedText> lines;
        QString caption;
        QString label; ///< "Figure 3", which the document gives it.
    };
    struct CaptionedTable {
        Table table;
        QString caption;
        QString note; ///< How to read the table.
        QString label;
    };
    struct PageBreak {};
    using Block = std::variant<Paragraph, CaptionedTable, Figure, PageBreak>;

    Document() = default;
    explicit Document(const QString& title);

    /// The title has level 1, and the smallest heading level 4. A heading with nothing under it is dropped.
    void addHeading(int level, const QString& text);
    /// An empty text adds nothing.
    void addLead(const QString& text) { add(Style::Lead, text); }
    void addParagraph(const QString& text) { add(Style::Body, text); }
    void addNote(const QString& text) { add(Style::Note, text); }
    void addCode(const QString& text) { add(Style::Code, text); }
    /// Leaves out rows and columns that hold only blanks and dashes, and a table that has no other rows.
    void addTable(const Table& table, const QString& caption, const QString& note = {});
    void addFigure(Figure figure);
    void addPageBreak();
    /// Drops the headings at the end, which have nothing under them.
    void finish() { dropEmptyHeadings(Style::Section); }

    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] const std::vector<Block>& blocks() const { return m_blocks; }
    /// HTML that needs no other file.
    [[nodiscard]] QString page() const;

private:
    void add(Style style, const QString& text);
    void dropEmptyHeadings(Style largest);

    QString m_title;
    std::vector<Block> m_blocks;
    int m_figures = 0;
    int m_tables = 0;
};

/// "Figure 3. What it shows."
template <class Block>
[[nodiscard]] QString labelledCaption(const Block& block) {
    return block.label + ". "_L1 + block.caption;
}

/// Cuts the middle out of a longer text, since names often differ only at their ends.
[[nodiscard]] QString shortenedTo(qsizetype length, const QString& text);

} // namespace epilogue
