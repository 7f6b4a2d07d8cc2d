// Takes the noise of single batches out of a curve.
#pragma once

#include "core/stats/curve.h"

namespace epilogue {

/// Replaces each value, and its band, by the mean of those that lie within `width` / 2 of it along x. The
/// window is centred, so the curve does not lag, and narrows at the start, where a loss falls steeply. A
/// value that is not finite stays, and counts for no other.
[[nodiscard]] Curve smoothed(Curve curve, double width);

} // namespace epilogue
