#include "core/stats/densest_member.h"

#include <algorithm>
#include <vector>

namespace epilogue {

int densestMember(std::span<const float> points, std::span<const int> members) {
    constexpr std::size_t mostTried = 300;
    std::vector<int> tried;
    for (std::size_t index = 0; index < members.size(); index += 1 + (members.size() / mostTried)) {
        tried.push_back(members[index]);
    }
    return std::ranges::max(tried, {}, [&](int member) {
        double crowding = 0;
        for (const int other : tried) {
            const double across = points[2L * other] - points[2L * member];
            const double up = points[(2L * other) + 1] - points[(2L * member) + 1];
            crowding += 1 / (1 + (across * across) + (up * up));
        }
        return crowding;
    });
}

} // namespace epilogue
