#include "core/stats/smoothing.h"
#include "tests/support/testing.h"

#include <cmath>

namespace epilogue::test {
namespace {

TEST(Smoothing, AveragesACentredWindowAndLeavesNaNAlone) {
    const Curve curve = smoothed({{.x = 0, .y = 0},
                                  {.x = 1, .y = 6, .low = 3, .high = 9},
                                  {.x = 2, .y = 0},
                                  {.x = 3, .y = std::nan("")},
                                  {.x = 4, .y = 5}},
                                 2);
    ASSERT_EQ(curve.size(), 5);
    EXPECT_EQ(curve[0].y, 0);
    EXPECT_EQ(curve[1], (CurvePoint{.x = 1, .y = 2, .low = 1, .high = 3}));
    EXPECT_EQ(curve[2].y, 3);
    EXPECT_TRUE(std::isnan(curve[3].y));
    EXPECT_EQ(curve[4].y, 5);
}

} // namespace
} // namespace epilogue::test
