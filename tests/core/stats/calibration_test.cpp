#include "core/stats/calibration.h"
#include "core/stats/significance.h"
#include "core/stats/wording.h"
#include "tests/support/testing.h"

#include <cmath>
#include <numbers>

namespace epilogue::test {
namespace {

/// The first of two endings always leads by `lead`, and is right so often in 98 items.
double factorFor(double lead, int right) {
    std::vector<int> answers(98, 1);
    std::fill_n(answers.begin(), right, 0);
    return calibratingFactor(std::vector(answers.size(), Scores{5 + lead, 5}), answers);
}

TEST(ScoreCalibration, MakesAProbabilityTheShareThatIsRight) {
    for (const double lead : {0.001, 1.0, 400.0}) {
        EXPECT_NEAR(probabilitiesOf({lead, 0}, factorFor(lead, 79)).front(), 0.8, 1e-4);
        EXPECT_NEAR(probabilitiesOf({lead, 0}, factorFor(lead, 98)).front(), 0.99, 1e-4);
    }
    EXPECT_EQ(factorFor(1, 40), 0);
    EXPECT_EQ(factorFor(0, 98), 0);
    EXPECT_NEAR(logOddsOf({1, 0, 0}, 0, std::log(6)), std::log(3), 1e-12);
}

TEST(ScoreCalibration, OddsReadAsFactors) {
    EXPECT_EQ(oddsFactorText(std::log(2.5)), u"×2.5"_s);
    EXPECT_EQ(oddsFactorText(-std::log(40)), u"÷40"_s);
    EXPECT_EQ(oddsFactorText(-0.001), u"×1.0"_s);
}

TEST(ExpectedMaximum, MatchesTheClosedForms) {
    EXPECT_NEAR(expectedMaximum(1), 0, 1e-6);
    EXPECT_NEAR(expectedMaximum(2), std::numbers::inv_sqrtpi, 1e-6);
    EXPECT_NEAR(expectedMaximum(3), 1.5 * std::numbers::inv_sqrtpi, 1e-6);
}

} // namespace
} // namespace epilogue::test
