// Plain text that is edited in place, with its words coloured.
#pragma once

#include "core/explanations/word_maps.h"
#include "ui/attention/heat_scale.h"
#include "ui/widgets/growing_text.h"

namespace epilogue {

struct HeatMark {
    PlacedWord word; ///< Its sentence is one of lines().
    double value = 0;
    QString description;
};

/// A word's description shows under the pointer, and where the arrow keys move the cursor.
class HeatText : public GrowingText {
    Q_OBJECT

public:
    enum class Lines : std::uint8_t { One, Several };

    explicit HeatText(Lines lines);

    void setLines(const QStringList& lines);
    /// Without the blank ones.
    [[nodiscard]] QStringList lines() const;
    /// Where each of lines() is, in this widget.
    [[nodiscard]] std::vector<QRect> lineAreas() const;

    void setMarks(std::vector<HeatMark> marks, HeatScale scale);
    [[nodiscard]] const std::vector<HeatMark>& marks() const { return m_marks; }

Q_SIGNALS:
    void edited();
    /// Nothing once no word is pointed at.
    void pointed(const std::optional<epilogue::Token>& token);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<int> markAt(int position) const;
    void pointAt(std::optional<int> mark);

    Lines m_lines;
    std::vector<HeatMark> m_marks;
    std::optional<int> m_pointed;
};

} // namespace epilogue
