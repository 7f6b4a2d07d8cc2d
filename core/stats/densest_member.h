// Where a group's label belongs on a map.
#pragma once

#include <span>

namespace epilogue {

/// The member with most others near it, since a group in two islands would have its mean in the sea. The
/// points have x and y in turn. There must be a member.
[[nodiscard]] int densestMember(std::span<const float> points, std::span<const int> members);

} // namespace epilogue
