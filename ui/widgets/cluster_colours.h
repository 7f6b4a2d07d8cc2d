// A colour for each cluster. Its number always stands beside it, since colours repeat after nine.
#pragma once

#include "ui/widgets/theme.h"

#include <array>

namespace epilogue {

/// After Tol's schemes for colour-blind readers.
[[nodiscard]] inline QColor clusterColour(int cluster) {
    constexpr std::array<QRgb, 9> onLight{0x332288, 0xCC6677, 0x117733, 0x5DB4DD, 0x882255,
                                          0xCBB03F, 0x44AA99, 0xAA4499, 0x777711};
    constexpr std::array<QRgb, 9> onDark{0x77AADD, 0xEE8866, 0x44BB99, 0x99DDFF, 0xFFAABB,
                                         0xEEDD88, 0xBBCC33, 0xB98AE0, 0xDDDDDD};
    const bool dark = colours().surface.lightness() < colours().text.lightness();
    return QColor::fromRgb((dark ? onDark : onLight).at(cluster % onLight.size()));
}

} // namespace epilogue
