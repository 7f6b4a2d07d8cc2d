// The colour scales of the maps, and their legend. All are fixed, so a pale map means that little
// matters.
#pragma once

#include <QTextCharFormat>
#include <QWidget>

namespace epilogue {

enum class HeatScale : std::uint8_t {
    Odds,      ///< A change in the logarithm of the odds, with a colour for each sign.
    Size,      ///< The size of such a change, whichever way it goes.
    Attention, ///< Multiples of the uniform weight.
};

/// Transparent for a value too small to matter.
[[nodiscard]] QColor heatColour(HeatScale scale, double value);
/// The colour, and for strong values an underline as a second signal: solid for one sign, dotted for the
/// other.
[[nodiscard]] QTextCharFormat heatFormat(HeatScale scale, double value);

class HeatLegend : public QWidget {
    Q_OBJECT

public:
    HeatLegend();

    void setScale(HeatScale scale, const QString& caption);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    HeatScale m_scale = HeatScale::Odds;
};

} // namespace epilogue
