#include "core/project/importing.h"
#include "core/runs/sample_runs.h"
#include "core/systems/system_set.h"
#include "tests/support/runs.h"

namespace epilogue::test {
namespace {

using WholeSample = WithRuns;

TEST_F(WholeSample, HasItemsThatOnlyThePlotAnswersAndAModelThatLearnsTo) {
    const std::vector<RunRequest> requests = sampleRuns(addWholeSample(project));
    ASSERT_EQ(requests.size(), 4);
    EXPECT_EQ(datasetWithId(project, requests[0].train).items, 640);
    const RunRequest& reader = requests[1];
    EXPECT_EQ(systemsOn(project, {.dataset = reader.train}).finding.biased(), false);
    const epilogue::Run trained = carryOut(reader);
    EXPECT_TRUE(trained.plotSwap.value_or(PlotSwap()).usesPlot);
    EXPECT_EQ(trained.leakedItems(reader.test), 0);
}

} // namespace
} // namespace epilogue::test
