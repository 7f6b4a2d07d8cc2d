#include "core/stats/accuracy.h"
#include "core/stats/curve.h"
#include "core/stats/summary.h"
#include "core/stats/wording.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

TEST(Accuracy, HasWilsonsInterval) {
    EXPECT_EQ(accuracyInFull({.credit = 78, .items = 100, .chanceCredit = 50}),
              u"78.0% of 100 (95% interval 68.9–85.0; chance 50.0%)"_s);
    EXPECT_EQ(accuracyWithCount({.credit = 1398, .items = 1871}), u"74.7% (72.7–76.6) of 1,871"_s);
}

TEST(Accuracy, ATieSharesItsCreditAndFavoursNoSide) {
    EXPECT_DOUBLE_EQ(creditFor({1, 1, 1, 0}, 2), 1.0 / 3);
    EXPECT_DOUBLE_EQ(creditFor({1, 1, 0}, 2), 0);
    EXPECT_DOUBLE_EQ(creditFor({std::nan(""), 1}, 0), 0.5);
    int seconds = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        seconds += judge({1, 1}, {}, seed).choice;
    }
    EXPECT_NEAR(seconds, 500, 50);
    EXPECT_EQ(judge({1, 4, 3}, 0, 0).margin, -3);
}

TEST(Summary, EstimatesAMean) {
    const auto [mean, interval] = estimateMean(std::array{1.0, 2.0, 6.0});
    EXPECT_DOUBLE_EQ(mean, 3);
    EXPECT_NEAR(interval.high, 3 + (1.959964 * std::sqrt(7.0 / 3)), 1e-5);
}

TEST(Curve, TheMeanUsesTheCurvesThatGotThatFarAndKeepsNaN) {
    const std::vector<Curve> curves{{{1, 1}, {2, 2}, {3, 3}}, {{1, 3}, {1.5, std::nan("")}}};
    const Curve mean = meanCurve(curves);
    ASSERT_EQ(mean.size(), 4);
    EXPECT_EQ(mean[0], (CurvePoint{1, 2, 1, 3}));
    EXPECT_TRUE(std::isnan(mean[1].y));
    EXPECT_EQ(mean[3], (CurvePoint{3, 3}));
}

TEST(Curve, ThinningKeepsASpike) {
    Curve curve;
    for (int x = 0; x < 10'000; ++x) {
        curve.push_back({.x = static_cast<double>(x), .y = x == 4321 ? 9.0 : 1.0});
    }
    const Curve thin = thinned(curve, 0, 10'000, 100);
    EXPECT_LE(thin.size(), 202);
    EXPECT_THAT(thin, testing::Contains(CurvePoint{4321, 9}));
}

} // namespace
} // namespace epilogue::test
