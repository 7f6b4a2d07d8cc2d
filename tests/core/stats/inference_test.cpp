#include "core/stats/logistic_regression.h"
#include "core/stats/significance.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

// Expected values are from SciPy, statsmodels and scikit-learn.

void addTrials(SignTest& test, int singledOut, int endings, int successes, int trials) {
    for (int trial = 0; trial < trials; ++trial) {
        test.add(singledOut, endings, trial < successes);
    }
}

TEST(SignTest, IsTheExactBinomialTest) {
    SignTest small;
    EXPECT_EQ(small.pValue(), 1);
    addTrials(small, 1, 2, 2, 56);
    addTrials(small, 2, 2, 9, 9);
    EXPECT_NEAR(small.pValue() / 4.4325654258159375e-14, 1, 1e-9);
    SignTest large;
    addTrials(large, 1, 2, 50'500, 100'000);
    EXPECT_NEAR(large.pValue(), 0.0015823598788515154, 1e-9);
}

TEST(SignTest, WeighsEachTrialByItsShareOfTheEndings) {
    SignTest test;
    addTrials(test, 1, 4, 6, 10);
    addTrials(test, 2, 4, 4, 6);
    EXPECT_DOUBLE_EQ(test.expectedSuccesses(), 5.5);
    EXPECT_NEAR(test.pValue(), 0.03329160809516907, 1e-12);
}

TEST(Corrections, MatchTheReference) {
    constexpr std::array pValues{0.01, 0.04, 0.03, 0.2, 0.005};
    EXPECT_THAT(benjaminiHochberg(pValues), Pointwise(DoubleNear(1e-12), {0.025, 0.05, 0.05, 0.2, 0.025}));
    EXPECT_THAT(holm(pValues), Pointwise(DoubleNear(1e-12), {0.04, 0.09, 0.09, 0.2, 0.025}));
}

TEST(Spearman, SharesRanksAmongTies) {
    EXPECT_NEAR(
        spearman(std::vector<double>{1, 2, 2, 5, 0, 2}, std::vector<double>{3, 1, 4, 9, 2, 2}).value_or(0),
        0.4312287725435882, 1e-12);
    EXPECT_FALSE(spearman(std::vector<double>{1, 1}, std::vector<double>{1, 2}));
}

TEST(LogisticRegression, FindsTheOptimum) {
    const std::vector<SparseRow> rows{{{0, 1}}, {{1, 2}}, {{0, 1}, {1, 1}}, {}, {{0, 3}}};
    const LogisticFit fit = fitLogistic(rows, 2, std::vector<double>{1, 0, 1, 0, 0}, 2);
    EXPECT_THAT(fit.weights, Pointwise(DoubleNear(1e-4), {-0.01026519, -0.0741242}));
    EXPECT_NEAR(fit.bias, -0.35103722, 1e-4);
}

} // namespace
} // namespace epilogue::test
