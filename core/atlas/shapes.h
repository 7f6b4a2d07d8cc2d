// A story's emotional arc, and the name of its shape.
#pragma once

#include "core/clusters/story_space.h"
#include "core/stats/random.h"

#include <array>

namespace epilogue {

/// The sentiment at each fifth of a story, from -1 to 1.
using Arc = std::array<float, storyPositions>;

enum class ArcShape : std::uint8_t {
    Rise,
    Fall,
    FallRise,
    RiseFall,
    RiseFallRise,
    FallRiseFall,
    Zigzag,
    Flat
};
inline constexpr int shapeCount = 8;
using ShapeShares = std::array<float, shapeCount>;

/// From a value for each sentence, of which there may be any number.
[[nodiscard]] Arc arcOf(std::span<const float> sentences);
/// The arc's large moves, in order. A move counts if it spans half of the arc's range, and at least 0.3.
[[nodiscard]] ArcShape shapeOf(const Arc& arc);
/// How often the story takes each shape when its sentences are shuffled.
[[nodiscard]] ShapeShares shuffledShapes(std::vector<float> sentences, Random& random);

/// For files and programs, in English.
[[nodiscard]] QString keyOf(ArcShape shape);
[[nodiscard]] QString nameOf(ArcShape shape);

} // namespace epilogue
