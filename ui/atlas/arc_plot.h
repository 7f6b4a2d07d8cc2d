// Emotional arcs as curves, on a scale from -1 to 1.
#pragma once

#include "core/atlas/shapes.h"

#include <QAbstractButton>

namespace epilogue {

struct ArcCurve {
    Arc arc{};
    QColor colour;
    Qt::PenStyle style = Qt::SolidLine;
    QString label; ///< Stands at its end.
};

/// A button, so that a plot of several stories can list them.
class ArcPlot : public QAbstractButton {
public:
    ArcPlot();

    /// The `faint` arcs lie behind the curves. The heading and the caption stand above them.
    void setArcs(std::vector<ArcCurve> curves, std::vector<Arc> faint = {}, const QString& heading = {},
                 const QString& caption = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<ArcCurve> m_curves;
    std::vector<Arc> m_faint;
    QString m_heading;
    QString m_caption;
};

} // namespace epilogue
