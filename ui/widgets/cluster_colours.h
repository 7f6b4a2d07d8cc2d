// A colour for each cluster. Its name always stands beside it, since colours repeat after twelve.
#pragma once

#include "ui/widgets/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace epilogue {

/// After Tol's schemes for colour-blind readers.
[[nodiscard]] inline QColor clusterColour(int cluster) {
    constexpr std::array<QRgb, 12> onLight{0x332288, 0xCC6677, 0x117733, 0x5DB4DD, 0x882255, 0xCBB03F,
                                           0x44AA99, 0xAA4499, 0x777711, 0xEE7733, 0x0077BB, 0x333333};
    constexpr std::array<QRgb, 12> onDark{0x77AADD, 0xEE8866, 0x44BB99, 0x99DDFF, 0xFFAABB, 0xEEDD88,
                                          0xBBCC33, 0xB98AE0, 0xDDDDDD, 0xEE3377, 0x5566EE, 0xAA7722};
    const bool dark = colours().surface.lightness() < colours().text.lightness();
    return QColor::fromRgb((dark ? onDark : onLight).at(cluster % onLight.size()));
}

/// `share` of the way from one colour to the other, within 0 and 1.
[[nodiscard]] inline QRgb colourBetween(const QColor& from, const QColor& to, double share) {
    const auto part = [share](int first, int second) {
        return qRound(std::lerp(first, second, std::clamp(share, 0.0, 1.0)));
    };
    return qRgb(part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue()));
}

} // namespace epilogue
