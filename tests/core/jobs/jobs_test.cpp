#include "core/jobs/job_queue.h"
#include "core/jobs/serial_worker.h"
#include "tests/support/testing.h"

#include <QTest>

#include <latch>

namespace epilogue::test {
namespace {

class Jobs : public testing::Test {
public:
    /// Counts its steps until it is stopped.
    JobId endless(std::atomic_int& steps, Route route = Lane::Training) {
        return queue.submit({.route = route,
                             .work =
                                 [&steps](const Monitor& monitor) {
                                     while (true) {
                                         monitor.report(0.5);
                                         ++steps;
                                         std::this_thread::yield();
                                     }
                                 },
                             .done = [this](const JobOutcome& outcome) { outcomes.push_back(outcome); }});
    }

    std::array<std::atomic_int, 3> counts{};
    std::vector<JobOutcome> outcomes;
    JobQueue queue;
};

TEST_F(Jobs, WaitOnlyForTheirOwnLane) {
    const JobId first = endless(counts[0]);
    const JobId second = endless(counts[1]);
    endless(counts[2], Lane::Interactive);
    ASSERT_TRUE(QTest::qWaitFor([&] { return counts[0] > 0 && counts[2] > 0; }));
    EXPECT_EQ(queue.status(second).value_or(JobStatus{.state = JobState::Stopping}).state, JobState::Waiting);
    queue.stop(first);
    ASSERT_TRUE(QTest::qWaitFor([&] { return counts[1] > 0; }));
    EXPECT_TRUE(outcomes.at(0).stopped);
}

TEST_F(Jobs, EachGpuRunsOneAtATime) {
    queue.setWidth(Lane::Training, 4);
    endless(counts[0], {Lane::Training, 0});
    const JobId second = endless(counts[1], {Lane::Training, 0});
    endless(counts[2], {Lane::Training, 1});
    ASSERT_TRUE(QTest::qWaitFor([&] { return counts[0] > 0 && counts[2] > 0; }));
    EXPECT_EQ(queue.status(second).value_or(JobStatus{.state = JobState::Stopping}).state, JobState::Waiting);
}

TEST_F(Jobs, PauseResumeAndStopWhilePaused) {
    const JobId job = endless(counts[0]);
    queue.setPaused(job, true);
    const int paused = counts[0];
    QTest::qWait(50);
    EXPECT_LE(counts[0], paused + 1);
    queue.setPaused(job, false);
    ASSERT_TRUE(QTest::qWaitFor([&] { return counts[0] > paused + 1; }));
    queue.setPaused(job, true);
    queue.stop(job);
    EXPECT_TRUE(QTest::qWaitFor([&] { return queue.idle(); }));
}

TEST_F(Jobs, AnExceptionBecomesTheOutcome) {
    queue.submit({.work = [](const Monitor&) { throw Error(u"No."_s); },
                  .done = [this](const JobOutcome& outcome) { outcomes.push_back(outcome); }});
    ASSERT_TRUE(QTest::qWaitFor([&] { return queue.idle(); }));
    EXPECT_EQ(outcomes.at(0).error, u"No."_s);
}

TEST(SerialWorker, DeliversOnlyTheNewestRequest) {
    std::latch allAsked(1);
    std::vector<int> delivered;
    SerialWorker worker;
    Channel channel;
    for (int request = 1; request <= 3; ++request) {
        worker.request(
            channel,
            [&, request] {
                allAsked.wait();
                return request;
            },
            [&](int result) { delivered.push_back(result); });
    }
    allAsked.count_down();
    ASSERT_TRUE(QTest::qWaitFor([&] { return !delivered.empty(); }));
    EXPECT_THAT(delivered, ElementsAre(3));
}

} // namespace
} // namespace epilogue::test
