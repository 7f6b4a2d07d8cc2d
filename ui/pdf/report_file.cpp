#include "ui/pdf/report_file.h"

#include "core/base/files.h"
#include "core/report/latex_bundle.h"
#include "ui/pdf/pdf.h"

#include <QFileInfo>

namespace epilogue {

bool reportNeedsFonts(const QString& path) {
    return path.endsWith(".pdf"_L1, Qt::CaseInsensitive) || path.endsWith(".zip"_L1, Qt::CaseInsensitive);
}

ReportFormat reportFormatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix.startsWith("htm"_L1)) {
        return ReportFormat::Html;
    }
    if (!reportNeedsFonts(path)) {
        throw Error(
            Tr::tr("Cannot tell a format from the name %1. End it in %2.").arg(path, ".html, .pdf, .zip"_L1));
    }
    return suffix == "pdf"_L1 ? ReportFormat::Pdf : ReportFormat::LatexBundle;
}

void saveDocument(const Document& document, const QString& path) {
    switch (reportFormatOf(path)) {
    case ReportFormat::Html:
        writeFile(path, document.page().toUtf8());
        break;
    case ReportFormat::Pdf:
        writeFile(path, pdfOf(document));
        break;
    case ReportFormat::LatexBundle:
        writeFile(path, zipped(latexBundle(document, pdfOfFigure)));
        break;
    }
}

} // namespace epilogue
