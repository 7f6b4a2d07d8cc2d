// Against a real Slurm and a real sshd, which .ci/cluster starts. Each test skips without them.
#include "core/project/metrics.h"
#include "core/project/predictions.h"
#include "core/project/runs.h"
#include "core/runs/resume_point.h"
#include "core/slurm/job_watch.h"
#include "tests/app/program.h"
#include "tests/support/variable.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>

namespace epilogue::test {
namespace {

class Slurm : public Program {
protected:
    void SetUp() override {
        if (host.isEmpty()) {
            GTEST_SKIP() << "needs .ci/cluster";
        }
    }

public:
    /// The verb, the project, and what sends a tiny LSTM to the cluster.
    [[nodiscard]] QString command(const QString& verb, const QString& on, Settings settings = {}) const {
        QString line =
            u"%1 p.epilogue --json --model ending-lstm --train \"%2\" --test test "_s.arg(verb, trainName);
        settings = tinyLstm(settings);
        settings.removeIf(
            [&](const auto& option) { return verb == "sweep"_L1 && option.key() == "learning_rate"_L1; });
        for (const auto& [key, value] : settings.asKeyValueRange()) {
            line += u"--set %1=%2 "_s.arg(key, value);
        }
        return line + siteArguments(on);
    }

    [[nodiscard]] QString siteArguments(const QString& on) const {
        return on == "local"_L1
                   ? QString()
                   : uR"( --on %1 --program "%2" --job-folder "%3" )"_s.arg(on, theirProgram, jobs);
    }

    epilogue::Run lookUntil(const std::function<bool(const epilogue::Run&)>& holds, int run = 1) {
        EXPECT_TRUE(QTest::qWaitFor(
            [&] {
                QTest::qWait(200);
                std::ranges::for_each(hostsOf(listRuns(project)),
                                      [&](const QString& each) { collectJobs(project, each); });
                return holds(runWithId(project, RunId{run}));
            },
            std::chrono::seconds(150)));
        return runWithId(project, RunId{run});
    }

    epilogue::Run lookUntilEnded(int run = 1) {
        return lookUntil([](const epilogue::Run& each) { return !each.active(); }, run);
    }

    /// Waits for three more epochs of the first run, and returns Slurm's name for its job.
    QString lookUntilAnEpochIsSaved() {
        const std::size_t before = curveOf(1, Metric::HeldOutAccuracy).size();
        return lookUntil([&](const epilogue::Run&) {
                   return curveOf(1, Metric::HeldOutAccuracy).size() > before + 2;
               })
            .job.value_or(SlurmJob())
            .number;
    }

    Curve curveOf(int run, Metric metric) {
        const std::vector<Curve> folds = readCurves(project, RunId{run}).of(metric);
        return folds.empty() ? Curve() : folds.front();
    }

    QString script(const char* name, const QString& text) const { // NOLINT(modernize-use-nodiscard)
        const QString path = folder.write(name, ("#!/bin/sh\n"_L1 + text).toUtf8());
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path;
    }

    Scores testScoresOf(int run) { return loadPredictions(project, RunId{run}, testSet).at(3).scores; }

    QString host = qEnvironmentVariable("EPILOGUE_TEST_HOST");
    QString jobs = folder.path("my jobs; it's $HOME `x` %j é");
    QString theirProgram = script("epi logue's", uR"(exec "%1" "$@")"_s.arg(program));
    Project project = Project::create(folder.path("p.epilogue"));
    QString trainName = u"tr'ain $(touch %1)"_s.arg(folder.path("injected"));
    DatasetId trainSet = addDataset(project, trainName, {}, plantedItems(240, 1)).id;
    DatasetId testSet = addDataset(project, u"test"_s, {}, plantedItems(40, 2)).id;
    /// Saved after every epoch, and too long to end before a test has signalled it, on any machine.
    Settings endless{{u"epochs"_s, u"100000"_s},
                     {u"batch_size"_s, u"2"_s},
                     {u"max_folds"_s, u"1"_s},
                     {u"save_seconds"_s, u"0"_s},
                     {u"learning_rate"_s, u"0.0001"_s}};
};

TEST_F(Slurm, ASweepThroughSshGivesWhatItGivesHereAndLeavesNothingBehind) {
    const QString grid =
        u" --grid learning_rate=0,0.02 --seeds 2 --name \"a'; touch %1; '\""_s.arg(folder.path("injected"));
    const Finished there = run(command(u"sweep"_s, host) + grid +
                               uR"( --sbatch "comment=x; touch %1")"_s.arg(folder.path("injected")));
    ASSERT_EQ(there.code, 0) << there.error;
    EXPECT_EQ(datasetWithId(project, testSet).scorings, 2);
    const Finished here = run(command(u"sweep"_s, u"local"_s) + grid);
    EXPECT_EQ(there.json()["conclusion"_L1], here.json()["conclusion"_L1]);
    EXPECT_EQ(testScoresOf(4), testScoresOf(8));
    const QJsonArray runs = there.json()["runs"_L1].toArray();
    EXPECT_EQ(runs[3]["job"_L1]["id"_L1].toString(), runs[0]["job"_L1]["id"_L1].toString().chopped(1) + u'4');
    EXPECT_TRUE(QDir(jobs).exists() && QDir(jobs).isEmpty());
    EXPECT_FALSE(QFile::exists(folder.path("injected")));
    EXPECT_EQ(listDatasets(project).size(), 2);
}

TEST_F(Slurm, AJobThatRunsOutOfTimeReturnsToTheQueueAndEndsAsAnUnbrokenRun) {
    // Slurm signals the script before a time limit, which is at least a minute. Here the first try has the
    // signal sent as soon as it has logged some epochs, so that no look at the queue can come too late.
    theirProgram = script("hurried", uR"(if [ "$2" = run ] && mkdir "%2" 2>/dev/null; then
    (until grep -qs '\[0,1,3,' 1.curves; do sleep 0.05; done; kill -USR1 "$PPID") &
fi
exec "%1" "$@")"_s.arg(program, folder.path("signalled")));
    Settings slow = endless;
    slow.insert(u"epochs"_s, u"120"_s);
    ASSERT_EQ(run(command(u"train"_s, u"slurm"_s, slow) + " --detach"_L1).code, 0);
    lookUntilAnEpochIsSaved();
    EXPECT_EQ(lookUntil([](const epilogue::Run& each) { return each.status != RunStatus::Running; }).status,
              RunStatus::Queued);
    ASSERT_EQ(run(command(u"train"_s, u"local"_s, slow)).code, 0);
    EXPECT_EQ(lookUntilEnded().status, RunStatus::Finished);
    EXPECT_EQ(testScoresOf(1), testScoresOf(2));
}

TEST_F(Slurm, AJobThatSavesNothingInItsTimeDoesNotReturnForEver) {
    endless.insert(u"save_seconds"_s, u"9999"_s);
    ASSERT_EQ(run(command(u"train"_s, u"slurm"_s, endless) + " --detach"_L1).code, 0);
    QProcess::execute(u"scancel"_s, {u"--batch"_s, u"--signal=USR1"_s, lookUntilAnEpochIsSaved()});
    EXPECT_THAT(lookUntilEnded().message.toStdString(), HasSubstr("before it had saved anything new"));
}

TEST_F(Slurm, ACancelledOrKilledJobKeepsItsWorkAndResumesThere) {
    const auto resume = [&] {
        return run("resume p.epilogue --run 1 --detach"_L1 + siteArguments(host)).code;
    };
    ASSERT_EQ(run(command(u"train"_s, host, endless) + " --detach"_L1).code, 0);
    lookUntilAnEpochIsSaved();
    ASSERT_EQ(run(u"jobs p.epilogue --cancel 1 --wait"_s).code, 0);
    EXPECT_EQ(runWithId(project, RunId{1}).status, RunStatus::Stopped);
    EXPECT_TRUE(runWithId(project, RunId{1}).canScore());
    const int savedWhenCancelled = savedEpochs(project, RunId{1});

    ASSERT_EQ(resume(), 0);
    QProcess::execute(u"scancel"_s, {u"--full"_s, u"--signal=KILL"_s, lookUntilAnEpochIsSaved()});
    EXPECT_EQ(lookUntilEnded().status, RunStatus::Interrupted);
    const int savedWhenKilled = savedEpochs(project, RunId{1});
    EXPECT_GT(savedWhenKilled, savedWhenCancelled);

    ASSERT_EQ(resume(), 0);
    lookUntilAnEpochIsSaved();
    ASSERT_EQ(run(u"jobs p.epilogue --cancel 1 --wait"_s).code, 0);

    // The three jobs together took the very steps of a run that was never broken off.
    Settings unbroken = endless;
    unbroken.insert(u"epochs"_s, QString::number(savedWhenKilled + 1));
    ASSERT_EQ(run(command(u"train"_s, u"local"_s, unbroken)).code, 0);
    const Curve expected = curveOf(2, Metric::Loss);
    const Curve resumed = curveOf(1, Metric::Loss);
    ASSERT_GE(resumed.size(), expected.size());
    EXPECT_GT(expected.back().x, savedWhenKilled);
    EXPECT_TRUE(std::ranges::equal(expected, std::span(resumed).first(expected.size()), {}, &CurvePoint::y,
                                   &CurvePoint::y));
}

TEST_F(Slurm, AWaitingJobShowsWhyAndCanBeCancelled) {
    ASSERT_EQ(run(command(u"train"_s, host) + " --sbatch begin=now+1hour --detach"_L1).code, 0);
    // Slurm gives a job its reason only at the scheduler's next pass.
    lookUntil([](const epilogue::Run& each) { return each.job && each.job->reason == "(BeginTime)"_L1; });
    EXPECT_THAT(run(u"jobs p.epilogue"_s).out.toStdString(), HasSubstr("Queued on test-cluster (BeginTime)"));
    ASSERT_EQ(run(u"jobs p.epilogue --cancel all --wait"_s).code, 0);
    EXPECT_EQ(runWithId(project, RunId{1}).status, RunStatus::Stopped);
    EXPECT_TRUE(QDir(jobs).isEmpty());
}

TEST_F(Slurm, ADroppedConnectionLosesNothingAndSubmitsOnce) {
    // The connection drops just after sbatch, and again half-way through the first project that is fetched.
    script("ssh", uR"(cd "%1"; echo >>connections; cat >input
if head -n 1 input | grep -aq 'sbatch.*job.sh' && mkdir sent 2>/dev/null; then "%2" "$@" <input >/dev/null; exit 255; fi
if head -n 1 input | grep -aq 'cat 1.epilogue' && mkdir fetched 2>/dev/null; then "%2" "$@" <input | head -c 9000; exit 255; fi
exec "%2" "$@" <input)"_s.arg(folder.path(""), QStandardPaths::findExecutable(u"ssh"_s)));
    const ScopedVariable path("PATH", folder.path("").toUtf8() + ':' + qgetenv("PATH"));
    const Finished sent = run(command(u"train"_s, host) + " --detach"_L1);
    EXPECT_THAT(sent.error, HasSubstr("whether the job arrived"));
    const qint64 connections = QFileInfo(folder.path("connections")).size();
    for (const char* verb : {"runs", "sweeps", "check"}) {
        EXPECT_EQ(run(QLatin1StringView(verb) + " p.epilogue"_L1).code, 0);
    }
    EXPECT_EQ(QFileInfo(folder.path("connections")).size(), connections);

    const Finished collected = run(u"jobs p.epilogue --wait"_s);
    EXPECT_THAT(collected.error, HasSubstr("Trying again"));
    EXPECT_EQ(runWithId(project, RunId{1}).status, RunStatus::Finished);
    EXPECT_EQ(listRuns(project).size(), 1);
    EXPECT_TRUE(QDir(jobs).isEmpty());
}

TEST_F(Slurm, ASiteThatCannotDoTheWorkSaysWhyAndNothingIsRecorded) {
    const auto refusalOf = [&](const QString& on, const char* more = "") {
        const Finished refused = run(command(u"train"_s, on) + QLatin1StringView(more));
        EXPECT_EQ(refused.code, 1);
        return refused.error;
    };
    theirProgram = script("noisy", uR"(echo 'a warning' >&2; exec "%1" "$@")"_s.arg(program));
    EXPECT_THAT(refusalOf(host, " --sbatch partition=nowhere"),
                AllOf(HasSubstr("nvalid partition"), Not(HasSubstr("a warning"))));
    EXPECT_THAT(refusalOf(host + "-without-key"_L1), HasSubstr("never asks for a password"));
    theirProgram = folder.path("absent");
    EXPECT_THAT(refusalOf(host), HasSubstr("Epilogue was not found on test-cluster"));
    theirProgram = script("old", u"echo 'error: “job” is not a verb.' >&2; exit 2"_s);
    EXPECT_THAT(refusalOf(host), AllOf(HasSubstr("too old"), HasSubstr("is not a verb")));
    theirProgram = script("other", uR"(echo '{"fingerprint":"99-abc"}')"_s);
    EXPECT_THAT(refusalOf(u"slurm"_s), HasSubstr("is another Epilogue"));
    EXPECT_THAT(listRuns(project), IsEmpty());
}

TEST_F(Slurm, AProgramThatFailsOnTheNodeIsQuoted) {
    theirProgram = script(
        "picky",
        uR"([ "$2" = run ] && { echo 'libcuda.so: not found'; exit 127; }; exec "%1" "$@")"_s.arg(program));
    const Finished failed = run(command(u"train"_s, u"slurm"_s));
    EXPECT_EQ(failed.code, 1);
    EXPECT_THAT(failed.error, HasSubstr("libcuda.so: not found"));
}

} // namespace
} // namespace epilogue::test
