// Horizontal bars that grow from a baseline, such as chance, with intervals.
#pragma once

#include "core/stats/accuracy.h"
#include "ui/widgets/chart_data.h"
#include "ui/widgets/system_colours.h"

#include <QWidget>

namespace epilogue {

struct Bar {
    QString label;
    double value = 0;
    double low = value;
    double high = value;
    QString valueText;
    bool secondKind = false;          ///< Drawn hatched and in another colour.
    bool hollow = false;              ///< For a dot: an earlier value, or a part beside its whole.
    std::optional<SystemGroup> group; ///< Gives the colour, in place of the kind.
};

/// In per cent, with the Wilson interval unless another is given.
[[nodiscard]] Bar accuracyBar(const QString& label, const Accuracy& accuracy, const QString& valueText,
                              bool secondKind, std::optional<Interval> interval = {});

/// A bar is chosen by a click, or by the arrow keys and Enter.
class BarChart : public QWidget {
    Q_OBJECT

public:
    explicit BarChart(QString axisTitle);

    /// A dot in place of each bar, for values whose intervals matter more than their size.
    void setDrawsDots(bool dots) { m_drawsDots = dots; }
    /// The axis reaches at least to this value, so that tiny ones are not stretched over it.
    void setLeastReach(double value) { m_leastReach = value; }
    void setBars(std::vector<Bar> bars, const ChartLevel& baseline);
    [[nodiscard]] const std::vector<Bar>& bars() const { return m_bars; }

Q_SIGNALS:
    void clicked(int bar);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] double rowHeight() const;

    QString m_axisTitle;
    std::vector<Bar> m_bars;
    ChartLevel m_baseline;
    std::optional<int> m_current;
    std::optional<double> m_leastReach;
    bool m_drawsDots = false;
};

} // namespace epilogue
