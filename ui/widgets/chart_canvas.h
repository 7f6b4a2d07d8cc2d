// Draws curves. Qt Charts is deprecated, so only this class uses it.
#pragma once

#include "ui/widgets/chart_data.h"

#include <QChartView>

class QAreaSeries;
class QLineSeries;
class QValueAxis;

namespace epilogue {

class ChartCanvas : public QChartView {
public:
    explicit ChartCanvas(ChartAxes axes);

    void draw(const ChartData& contents, Range x, bool zoomed);
    /// Shows a vertical line, or none.
    void markX(std::optional<double> x);

    [[nodiscard]] QRect plotArea() const;
    [[nodiscard]] double valueAt(double pixel) const;
    [[nodiscard]] double pixelOf(double x) const;

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Series {
        QLineSeries* line;
        QAreaSeries* band;
        QLineSeries* raw;
    };
    struct Ring {
        QPointF point;
        QColor colour;
    };
    /// A value that is not finite has no height, so it is marked along the top edge.
    struct Gap {
        double x;
        QColor colour;
    };

    void setSeriesCount(std::size_t count);
    void drawCurve(const ChartData& contents, std::size_t index, Range x);
    [[nodiscard]] QList<QPointF> lineThrough(const Curve& points, double CurvePoint::* height) const;
    [[nodiscard]] double heightOf(double y) const;
    [[nodiscard]] double scale() const { return m_axes.percent ? 100 : 1; }

    ChartAxes m_axes;
    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
    std::vector<Series> m_series;
    std::vector<Gap> m_gaps;
    std::vector<Ring> m_rings;
    std::vector<ChartLevel> m_levels;
    std::optional<double> m_marked;
    bool m_zoomed = false;
};

} // namespace epilogue
