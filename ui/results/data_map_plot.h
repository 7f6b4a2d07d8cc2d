// Confidence against variability, with a mark for each item.
#pragma once

#include "core/results/data_map.h"
#include "ui/widgets/axis_painting.h"

#include <QWidget>

namespace epilogue {

class DataMapPlot : public QWidget {
    Q_OBJECT

public:
    DataMapPlot();

    void setItems(std::vector<MappedItem> items);

Q_SIGNALS:
    void clicked(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] std::pair<Axis, Axis> axes() const;

    std::vector<MappedItem> m_items;
    double m_widest = 1;
};

} // namespace epilogue
