// The look of the program: its colours, its one spacing scale and its icons.
#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace epilogue {

namespace space {
inline constexpr int tight = 4;
inline constexpr int normal = 8;
inline constexpr int wide = 16;
inline constexpr int section = 24;
} // namespace space

struct Colours {
    QColor window;
    QColor surface;
    QColor border;  ///< Between areas.
    QColor outline; ///< Around controls.
    QColor text;
    QColor muted;
    QColor disabled;
    QColor accent;
    QColor onAccent;
    QColor selection;
    QColor alert;
    QColor right; ///< Blue against orange, which every common kind of colour blindness tells apart.
    QColor wrong;
    QColor heat;
    std::array<QColor, 6> series; ///< After Okabe and Ito.
};

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// Styles the whole application. With System, it keeps following the desktop.
void applyTheme(ThemeChoice choice);
[[nodiscard]] const Colours& colours();

/// One of resources/icons, drawn in the text colour of the moment.
[[nodiscard]] QIcon themedIcon(const QString& name);

/// For axes and legends.
[[nodiscard]] QFont smaller(QFont font);

} // namespace epilogue
