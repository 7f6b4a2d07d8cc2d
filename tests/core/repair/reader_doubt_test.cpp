#include "core/repair/run_judge.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

TEST(StoryJudge, IsTrustedOnlyWhereItBeatsGuessingOrOnAVersionOfThat) {
    const auto scoreOf = [](int right) {
        Accuracy accuracy;
        for (int item = 0; item < 100; ++item) {
            accuracy.add({1, 0}, item < right ? 0 : 1);
        }
        return accuracy;
    };
    const Overview overview{.datasets = {{.id = DatasetId{1}},
                                         {.id = DatasetId{2}, .parent = DatasetId{1}},
                                         {.id = DatasetId{3}},
                                         {.id = DatasetId{4}}}};
    const epilogue::Run run{.evaluations = {{.dataset = DatasetId{1}, .accuracy = scoreOf(80)},
                                            {.dataset = DatasetId{3}, .accuracy = scoreOf(55)}}};
    const auto doubtOn = [&](int dataset) {
        return doubtAboutReader(overview, run, DatasetId{dataset}).toStdString();
    };
    EXPECT_THAT(doubtOn(1), IsEmpty());
    EXPECT_THAT(doubtOn(2), IsEmpty());
    EXPECT_THAT(doubtOn(3), HasSubstr("does not beat guessing"));
    EXPECT_THAT(doubtOn(4), HasSubstr("not been tested"));
}

} // namespace
} // namespace epilogue::test
