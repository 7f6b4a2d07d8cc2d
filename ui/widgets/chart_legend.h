// Names the curves of one or more charts. Painted here because Qt Charts would read the names as HTML.
#pragma once

#include "ui/widgets/chart_data.h"

#include <QWidget>

namespace epilogue {

class ChartLegend : public QWidget {
public:
    ChartLegend();

    void setCurves(const std::vector<NamedCurve>& curves);
    /// For an exported picture: gives each name a line, and takes the size that shows them all in full.
    void listInFull(const QStringList& names, std::vector<std::size_t> pens);

    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::vector<QRect> arrange(int width) const;

    QStringList m_names;
    std::vector<std::size_t> m_pens; ///< Only a list in full has them.
};

} // namespace epilogue
