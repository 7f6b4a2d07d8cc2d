#include "core/report/latex_bundle.h"

#include "core/base/files.h"
#include "core/data/tables/latex_text.h"

#include <set>

namespace epilogue {
namespace {

/// A float cannot span pages, so a long table becomes several. TeX cannot measure a cell of any width.
QString latexFloats(const Document::CaptionedTable& block, const QString& name) {
    constexpr std::size_t rowsInAFloat = 40;
    constexpr qsizetype longestCell = 90;
    QString text;
    for (std::size_t first = 0; first < block.table.rows.size(); first += rowsInAFloat) {
        Table part{.header = block.table.header};
        const std::size_t end = std::min(first + rowsInAFloat, block.table.rows.size());
        for (std::size_t row = first; row < end; ++row) {
            for (QString& cell : part.rows.emplace_back(block.table.rows[row])) {
                cell = shortenedTo(longestCell, cell);
            }
        }
        const QString label =
            first == 0 ? name : u"%1-%2"_s.arg(name, QString::number((first / rowsInAFloat) + 1));
        const bool noted = end == block.table.rows.size() && !block.note.isEmpty();
        text +=
            "\\begin{table}[htbp]\n\\centering\\small\n\\caption[]{%1}\\label{epilogue:%2}\n\\epiloguefit{%\n%3}\n%4\\end{table}\n"_L1
                .arg(latexText(block.caption), label, toLatex(part).trimmed(),
                     noted ? "\\epiloguenote{%1}\n"_L1.arg(latexText(block.note)) : QString());
    }
    return text;
}

QString latexFloat(const Document::Figure& figure, const QString& name) {
    return "\\begin{figure}[htbp]\n\\centering\n"
           "\\includegraphics[width=\\linewidth,height=0.8\\textheight,keepaspectratio]{%1.pdf}\n"
           "\\caption[]{%2}\\label{epilogue:%1}\n\\end{figure}\n"_L1.arg(name, latexText(figure.caption));
}

/// pdfLaTeX stops at a letter that it has no font for, unless it is told what to print for it.
QString fallbacksFor(const QString& text) {
    constexpr uint lastAscii = 0x7f;
    constexpr int hexadecimal = 16;
    const QList<uint> letters = text.toUcs4();
    QString lines;
    for (const uint letter : std::set(letters.begin(), letters.end())) {
        if (letter > lastAscii) {
            lines += "\\epiloguefallback{%1}{%2}\n"_L1.arg(
                QString::fromStdU32String(std::u32string(1, letter)),
                QString::number(letter, hexadecimal).toUpper().rightJustified(4, u'0'));
        }
    }
    return lines;
}

} // namespace

std::vector<ArchiveMember> latexBundle(const Document& document,
                                       const std::function<QByteArray(const Document::Figure&)>& pdfOf) {
    constexpr int mostWaitingFloats = 8;
    std::vector<ArchiveMember> files;
    QString inputs;
    QString allText = document.title();
    int tables = 0;
    int figures = 0;
    const auto addFloat = [&](const QString& name, const QString& text) {
        files.push_back({.name = name + ".tex"_L1, .bytes = text.toUtf8()});
        allText += text;
        inputs += "\\input{%1}\n"_L1.arg(name);
        if ((tables + figures) % mostWaitingFloats == 0) {
            inputs += "\\clearpage\n"_L1;
        }
    };
    for (const Document::Block& block : document.blocks()) {
        if (const auto* table = std::get_if<Document::CaptionedTable>(&block)) {
            const QString name = u"table-%1"_s.arg(++tables);
            addFloat(name, latexFloats(*table, name));
        } else if (const auto* figure = std::get_if<Document::Figure>(&block)) {
            const QString name = u"figure-%1"_s.arg(++figures);
            files.push_back({.name = name + ".pdf"_L1, .bytes = pdfOf(*figure)});
            addFloat(name, latexFloat(*figure, name));
        }
    }
    const auto resource = [](const QString& name) {
        return QString::fromUtf8(readFile(":/report/"_L1 + name));
    };
    files.push_back({.name = u"epilogue.sty"_s,
                     .bytes = QString(resource(u"epilogue.sty"_s) + fallbacksFor(allText)).toUtf8()});
    files.push_back({.name = u"report.tex"_s,
                     .bytes = resource(u"report.tex"_s).arg(latexText(document.title()), inputs).toUtf8()});
    return files;
}

} // namespace epilogue
