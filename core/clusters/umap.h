// A map of points in two dimensions, by UMAP (McInnes, Healy and Melville 2018) at its usual settings.
#pragma once

#include "core/base/progress.h"
#include "core/ml/device.h"
#include "core/ml/weights.h"

namespace epilogue {

/// The points are principal components, so their first two are a map too. Scaled to span about 10.
[[nodiscard]] ml::Array firstTwoComponents(const ml::Array& points);

/// Starts from firstTwoComponents(). The same points always give the same map.
[[nodiscard]] ml::Array umap(const ml::Array& points, ml::Device device = {}, const Monitor& monitor = {});

/// Puts new points on a map, each amid its nearest of those that are on it.
[[nodiscard]] ml::Array addToMap(const ml::Array& added, const ml::Array& points, const ml::Array& map);

} // namespace epilogue
