#include "core/stats/smoothing.h"

#include <algorithm>
#include <cmath>

namespace epilogue {

Curve smoothed(Curve curve, double width) {
    Curve finite = curve;
    std::erase_if(finite, [](const CurvePoint& point) { return !std::isfinite(point.y); });
    for (const auto height : {&CurvePoint::y, &CurvePoint::low, &CurvePoint::high}) {
        std::vector<long double> sums{0};
        for (const CurvePoint& point : finite) {
            sums.push_back(sums.back() + point.*height);
        }
        std::size_t first = 0;
        std::size_t end = 0;
        for (CurvePoint& point : curve) {
            if (!std::isfinite(point.y)) {
                continue;
            }
            const double reach = std::min(width / 2, point.x - finite.front().x);
            while (finite[first].x < point.x - (width / 2)) {
                ++first;
            }
            while (end < finite.size() && finite[end].x <= point.x + reach) {
                ++end;
            }
            point.*height = static_cast<double>((sums[end] - sums[first]) / (end - first));
        }
    }
    return curve;
}

} // namespace epilogue
