// Writes the report. It is here, and not in core, since laying out a PDF needs fonts.
#pragma once

#include "core/report/report.h"

namespace epilogue {

enum class ReportFormat : std::uint8_t { Html, Pdf, LatexBundle };

/// By the path's suffix. Throws for one that names no format.
[[nodiscard]] ReportFormat reportFormatOf(const QString& path);
/// Whether writing to the path needs a QGuiApplication.
[[nodiscard]] bool reportNeedsFonts(const QString& path);

/// From any thread.
void saveDocument(const Document& document, const QString& path);

} // namespace epilogue
