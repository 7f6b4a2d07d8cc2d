// Lays a document out as strips: pieces as wide as the page that are never split between two pages.
#pragma once

#include "core/report/document.h"

#include <functional>
#include <memory>

class QPainter;
class QPaintDevice;

namespace epilogue {

/// A line of a paragraph, a row of a table, or a figure.
struct Strip {
    double spaceAbove = 0; ///< Dropped at the top of a page.
    double height = 0;
    bool staysWithNext = false;
    bool endsPage = false;
    std::function<void(QPainter&)> paint;     ///< With the strip's top left corner at the origin.
    std::shared_ptr<const Strip> tableHeader; ///< Repeated above a row that starts a page.
};

/// No strip is higher than the page: a figure shrinks, and a row that no page could hold is cut between
/// lines.
[[nodiscard]] std::vector<Strip> stripsOf(const Document& document, const QPaintDevice& device, QSizeF page);

/// Without its caption.
[[nodiscard]] std::vector<Strip> stripsOfFigure(const Document::Figure& figure, const QPaintDevice& device,
                                                QSizeF page);

} // namespace epilogue
