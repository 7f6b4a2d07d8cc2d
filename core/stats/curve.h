// Training curves: combining several into a mean with a band, and thinning one to fit a screen.
#pragma once

#include <QString>

#include <span>
#include <vector>

namespace epilogue {

struct CurvePoint {
    double x = 0;
    double y = 0;
    double low = y; ///< The lowest and highest of the values behind `y`.
    double high = y;

    bool operator==(const CurvePoint&) const = default;
};

/// Ordered by x. A value may be NaN or infinite.
using Curve = std::vector<CurvePoint>;

struct NamedCurve {
    QString name;
    Curve curve;

    bool operator==(const NamedCurve&) const = default;
};

/// The mean and range of the curves at each x of the longest one, over the curves that have got that
/// far, interpolating where their points lie elsewhere. A value that is not finite stays as a NaN point.
[[nodiscard]] Curve meanCurve(std::span<const Curve> curves);

/// The finite points between two x values, and one beyond each end. Where many fall into one of the
/// `columns`, only its lowest and highest stay, so that no spike is lost.
[[nodiscard]] Curve thinned(const Curve& curve, double from, double to, int columns);

} // namespace epilogue
