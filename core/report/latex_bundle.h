// A document's tables and figures as files for a paper, with a report.tex that shows them all.
#pragma once

#include "core/base/packing.h"
#include "core/report/document.h"

#include <functional>

namespace epilogue {

/// `pdfOf` draws one figure, without its caption.
[[nodiscard]] std::vector<ArchiveMember>
latexBundle(const Document& document, const std::function<QByteArray(const Document::Figure&)>& pdfOf);

} // namespace epilogue
