#include "ui/widgets/point_density.h"

#include "core/stats/densest_member.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace epilogue {
namespace {

constexpr int gridCells = 128;

/// Each pass is a blur of 1-2-1 along one axis, and many make a Gaussian.
void blur(std::vector<double>& grid, int passes) {
    for (int pass = 0; pass < 2 * passes; ++pass) {
        const std::size_t step = pass % 2 == 0 ? 1 : gridCells;
        const std::vector<double> before = grid;
        for (std::size_t cell = step; cell + step < grid.size(); ++cell) {
            grid[cell] = (before[cell - step] + (2 * before[cell]) + before[cell + step]) / 4;
        }
    }
}

/// Marching squares, in units of cells.
void trace(const std::vector<double>& grid, double level, QList<QLineF>& lines) {
    constexpr std::array<QPoint, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    const auto at = [&](QPoint cell) { return grid[(cell.y() * gridCells) + cell.x()] - level; };
    for (int cell = 0; cell < (gridCells - 1) * (gridCells - 1); ++cell) {
        const QPoint origin(cell % (gridCells - 1), cell / (gridCells - 1));
        std::vector<QPointF> crossings;
        for (std::size_t side = 0; side + 1 < corners.size(); ++side) {
            const QPoint from = origin + corners.at(side);
            const QPoint to = origin + corners.at(side + 1);
            if ((at(from) < 0) != (at(to) < 0)) {
                crossings.push_back(from + (QPointF(to - from) * at(from) / (at(from) - at(to))));
            }
        }
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            lines.emplaceBack(crossings[index], crossings[index + 1]);
        }
    }
}

} // namespace

QPointF densestPlace(std::span<const float> points, std::span<const int> members) {
    if (members.empty()) {
        return {};
    }
    const long member = densestMember(points, members);
    return {points[2 * member], points[(2 * member) + 1]};
}

QList<QLineF> densityContours(std::span<const float> points, const QRectF& bounds) {
    const QSizeF cell = bounds.size() * 1.3 / gridCells;
    const QPointF corner = bounds.center() - (QPointF(cell.width(), cell.height()) * gridCells / 2);
    std::vector<double> grid(std::size_t{gridCells} * gridCells);
    for (std::size_t index = 0; index + 1 < points.size(); index += 2) {
        const double x = std::round((points[index] - corner.x()) / cell.width());
        const double y = std::round((points[index + 1] - corner.y()) / cell.height());
        if (std::min(x, y) >= 0 && std::max(x, y) < gridCells) {
            ++grid[static_cast<std::size_t>((y * gridCells) + x)];
        }
    }
    // Few points are blurred more, or each would get a ring of its own.
    blur(grid, std::clamp(static_cast<int>(300 / std::cbrt(points.size() + 1)), 4, 60));
    std::vector<double> heights = grid;
    std::ranges::sort(heights, std::greater());
    std::vector<double> mass(heights.size());
    std::partial_sum(heights.begin(), heights.end(), mass.begin());
    QList<QLineF> lines;
    for (const double share : {0.9, 0.6, 0.3}) {
        trace(grid, heights[std::ranges::lower_bound(mass, share * mass.back()) - mass.begin()], lines);
    }
    const auto placeOf = [&](QPointF cells) {
        return corner + QPointF(cells.x() * cell.width(), cells.y() * cell.height());
    };
    std::ranges::transform(lines, lines.begin(), [&](const QLineF& line) {
        return QLineF(placeOf(line.p1()), placeOf(line.p2()));
    });
    return lines;
}

} // namespace epilogue
