// A sweep's accuracy against each option, in panels side by side.
#pragma once

#include "core/runs/sweep_results.h"

#include <QWidget>

namespace epilogue {

struct Axis;

/// A dot is a setting, and a line joins those that differ only in the panel's option. Nothing is averaged
/// away. The best setting's 95% interval lies behind all panels, so a small difference looks small.
/// Left and Right step through the settings, and Up and Down go to the next better or worse one.
class SweepPlot : public QWidget {
    Q_OBJECT

public:
    SweepPlot();

    void setResults(SweepResults results);
    /// Rings that setting's dots.
    void setCurrent(std::optional<int> setting);

Q_SIGNALS:
    void picked(int setting);
    void activated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The settings that have a dot, in the table's order or from the worst to the best.
    [[nodiscard]] std::vector<int> plottedSettings(bool byAccuracy) const;
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] QRectF panelOf(int option) const;
    [[nodiscard]] Axis accuracyAxis() const;
    [[nodiscard]] double placeOf(int option, const QString& value) const;
    /// By setting, for those that have an accuracy.
    [[nodiscard]] std::map<int, QPointF> dotsIn(int option) const;
    void paintPanel(QPainter& painter, int option) const;

    SweepResults m_results;
    std::optional<int> m_current;
};

} // namespace epilogue
