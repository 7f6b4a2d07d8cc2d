#include "core/data/tables/workbook_writer.h"

#include "core/base/error.h"
#include "core/base/packing.h"

namespace epilogue {
namespace {

constexpr std::size_t mostRows = 1 << 20;
constexpr qsizetype longestCell = 32'767;

QByteArray cellXml(const QString& text) {
    constexpr int hexadecimal = 16;
    if (text.size() > longestCell) {
        throw Error(
            Tr::tr("A spreadsheet’s cell holds at most %L1 characters. Choose CSV.").arg(longestCell));
    }
    QString escaped;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const char16_t unit = text[index].unicode();
        const bool unfit = (unit < u' ' && unit != u'\n' && unit != u'\t') || unit >= u'\uFFFE';
        if (unfit || QStringView(text).sliced(index).startsWith("_x"_L1)) {
            escaped += u"_x%1_"_s.arg(int{unit}, 4, hexadecimal, u'0');
        } else {
            escaped += text[index];
        }
    }
    return R"(<c t="inlineStr"><is><t xml:space="preserve">)" + escaped.toHtmlEscaped().toUtf8() +
           "</t></is></c>";
}

ArchiveMember part(const QString& name, const QByteArray& xml) {
    return {.name = name, .bytes = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)" + xml};
}

ArchiveMember relation(const QString& name, const QByteArray& kind, const QByteArray& target) {
    return part(name,
                R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
                R"(<Relationship Id="rId1" )"
                R"(Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/)" +
                    kind + R"(" Target=")" + target + R"("/></Relationships>)");
}

} // namespace

QByteArray workbookOf(std::span<const QStringList> rows) {
    if (rows.size() > mostRows) {
        throw Error(Tr::tr("A spreadsheet holds at most %L1 rows. Choose CSV.").arg(mostRows));
    }
    const QByteArray space = R"(xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")";
    QByteArray sheet = "<worksheet " + space + "><sheetData>";
    for (const QStringList& row : rows) {
        sheet += "<row>";
        for (const QString& cell : row) {
            sheet += cellXml(cell);
        }
        sheet += "</row>";
    }
    return zipped(
        {part(
             u"[Content_Types].xml"_s,
             R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
             R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
             R"(<Override PartName="/xl/workbook.xml" )"
             R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>)"
             R"(<Override PartName="/xl/worksheets/sheet1.xml" )"
             R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/></Types>)"),
         relation(u"_rels/.rels"_s, "officeDocument", "xl/workbook.xml"),
         relation(u"xl/_rels/workbook.xml.rels"_s, "worksheet", "worksheets/sheet1.xml"),
         part(u"xl/workbook.xml"_s,
              "<workbook " + space +
                  R"( xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">)"
                  R"(<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>)"),
         part(u"xl/worksheets/sheet1.xml"_s, sheet + "</sheetData></worksheet>")});
}

} // namespace epilogue
