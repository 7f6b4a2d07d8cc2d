#include "core/stats/agreement.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

// Expected values are from statsmodels, SciPy and the krippendorff package.

/// A string for each rater, with a digit for each item, or a dot where they gave no answer.
Agreement agreementIn(const std::vector<std::string>& raters) {
    std::vector<Ratings> items(raters.front().size());
    for (int rater = 0; rater < std::ssize(raters); ++rater) {
        for (std::size_t item = 0; item < items.size(); ++item) {
            if (raters[rater][item] != '.') {
                items[item][rater] = raters[rater][item] - '0';
            }
        }
    }
    return agreementOf(items);
}

TEST(Agreement, TwoRatersWithMissingAnswersGetCohensKappa) {
    const Agreement agreement = agreementIn({"0011010.10", "01110001.0"});
    EXPECT_TRUE(agreement.cohen);
    EXPECT_EQ(agreement.items, 8);
    EXPECT_EQ(agreement.raw, 0.75);
    EXPECT_NEAR(agreement.kappa.value_or(0), 0.4666666666666667, 1e-12);
    EXPECT_NEAR(agreement.alpha.value_or(0), 0.5, 1e-12);
}

TEST(Agreement, MoreRatersGetFleissKappa) {
    const Agreement complete = agreementIn({"00120102", "01120002", "01112002"});
    EXPECT_FALSE(complete.cohen);
    EXPECT_NEAR(complete.kappa.value_or(0), 0.481081081081081, 1e-12);
    EXPECT_NEAR(complete.alpha.value_or(0), 0.5027027027027027, 1e-12);
    const Agreement rotating = agreementIn({"0.11.0", "01.01.", ".11.00"});
    EXPECT_NEAR(rotating.kappa.value_or(0), 0.33333333333333326, 1e-12);
    EXPECT_NEAR(rotating.alpha.value_or(0), 0.38888888888888895, 1e-12);
    EXPECT_NEAR(agreementIn({"001.01.", "0110.1.", ".110001", "0..011."}).alpha.value_or(0), 0.4, 1e-12);
}

TEST(Agreement, UnanimityIsPerfectAndOneLabelIsUndefined) {
    EXPECT_EQ(agreementIn({"0101", "0101", "01.1"}).alpha, 1);
    const Agreement oneLabel = agreementIn({"000", "000"});
    EXPECT_EQ(oneLabel.raw, 1);
    EXPECT_FALSE(oneLabel.kappa || oneLabel.alpha);
    EXPECT_FALSE(agreementIn({"0.", ".1"}).raw);
}

TEST(Bootstrap, ResamplesWholeItems) {
    std::vector<Accuracy> items;
    for (const auto& [count, right] : {std::pair(50, 3.0), {20, 2.0}, {10, 1.0}, {20, 0.0}}) {
        items.insert(items.end(), count, {.credit = right, .items = 3});
    }
    const auto [low, high] = bootstrapInterval(items, 1);
    EXPECT_NEAR(low, 0.58667, 0.005);
    EXPECT_NEAR(high, 0.74333, 0.005);
    EXPECT_LT(bootstrapInterval(std::span(items).first(10), 1).low, 0.8);
}

} // namespace
} // namespace epilogue::test
