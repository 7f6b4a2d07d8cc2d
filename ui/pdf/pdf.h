// A document as a PDF. QTextDocument is not used, since its pagination drops what follows some tables.
#pragma once

#include "core/report/document.h"

#include <stop_token>

class QImage;

namespace epilogue {

/// On A4 pages. These functions work on any thread, but need a QGuiApplication for their fonts.
[[nodiscard]] QByteArray pdfOf(const Document& document);
/// Without its caption, on a page of its own size.
[[nodiscard]] QByteArray pdfOfFigure(const Document::Figure& figure);
/// Draws the PDF's first pages with `scale` pixels for each of 96 dots an inch, and returns how many it has
/// in all.
int drawPages(const Document& document, double scale, int most, std::vector<QImage>& images,
              const std::stop_token& stop);

} // namespace epilogue
