// Curves with bands, values on hover and zoom.
#pragma once

#include "ui/widgets/chart_data.h"

#include <QWidget>

class QRubberBand;

namespace epilogue {

class ChartCanvas;

/// Drag, scroll or press + and - to zoom; double-click or press 0 to see everything. The arrow keys step
/// through the values.
class CurveChart : public QWidget {
    Q_OBJECT

public:
    explicit CurveChart(ChartAxes axes);

    void setData(ChartData contents);
    [[nodiscard]] const ChartData& chartData() const { return m_data; }
    [[nodiscard]] Range visibleRange() const;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void zoomTo(Range range);
    void zoomAround(double x, double factor);
    void pointAt(std::optional<double> x);
    void stepCursor(int direction);
    void redraw();

    ChartAxes m_axes;
    ChartData m_data;
    ChartCanvas* m_canvas;
    QRubberBand* m_band;
    int m_dragStart = 0;
    std::optional<Range> m_zoom;
    std::optional<double> m_cursor;
};

} // namespace epilogue
