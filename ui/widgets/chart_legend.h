// Names the curves of one or more charts. Painted here because Qt Charts would read the names as HTML.
#pragma once

#include "ui/widgets/chart_data.h"

#include <QWidget>

namespace epilogue {

class ChartLegend : public QWidget {
public:
    ChartLegend();

    void setCurves(const std::vector<NamedCurve>& curves);

    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::vector<QRect> arrange(int width) const;

    QStringList m_names;
};

} // namespace epilogue
