// The parts of the way to Slurm that need no Slurm.
#include "core/project/merging.h"
#include "core/project/run_owners.h"
#include "core/project/slurm_jobs.h"
#include "core/slurm/batch_files.h"
#include "core/slurm/curve_log.h"
#include "core/slurm/job_watch.h"
#include "core/slurm/shell.h"
#include "core/slurm/site_check.h"
#include "core/slurm/task.h"
#include "core/text/shell_words.h"
#include "tests/support/runs.h"
#include "tests/support/variable.h"

#include <QBuffer>

namespace epilogue::test {
namespace {

TEST(JobShell, PassesTextAsTextAndBytesUnchanged) {
    const QString odd = uR"(a b'c"$(echo no)`echo no`;*\ !é%1)"_s;
    EXPECT_EQ(QString::fromUtf8(Shell({}, {}).run("printf %s "_L1 + shellWord(odd)).output), odd);
    QByteArray bytes(3'000'000, '\0');
    std::ranges::generate(bytes, [next = 0]() mutable { return static_cast<char>(++next % 251); });
    QBuffer input(&bytes);
    ASSERT_TRUE(input.open(QIODevice::ReadOnly));
    EXPECT_TRUE(Shell({}, {}).run(u"cat"_s, &input).output == bytes);
    EXPECT_EQ(errorOf([] { Shell({}, {}).require(u"echo why >&2; exit 3"_s, u"Failed."_s); }), "Failed. why");
    EXPECT_THAT(errorOf([] { Shell({}, {}).run(u"echo 'a\nb'"_s); }), HasSubstr("line break"));
}

TEST(JobShell, TakesNoHostThatSshWouldReadAsAnOption) {
    for (const char* host : {"-oProxyCommand=true", "a b", "a;b", "$(a)", "a\n"}) {
        EXPECT_THAT(errorOf([&] { requireHostName(QString::fromUtf8(host)); }), HasSubstr("is no host"));
    }
    EXPECT_EQ(errorOf([] { requireHostName(u"me@login-1.example.org"_s); }), "");
    EXPECT_THAT(errorOf([] { std::ignore = batch::folderOf({.batch = u"../.."_s}); }), HasSubstr("damaged"));
}

TEST(JobSite, WithoutSlurmOrWithReservedOptionsIsRefused) {
    const Folder folder;
    QFile::link(u"/bin/sh"_s, folder.path("sh"));
    const ScopedVariable path("PATH", folder.path("").toUtf8());
    EXPECT_THAT(errorOf([] { std::ignore = checkSite({}, {}); }),
                HasSubstr("sbatch, squeue and scancel were not found on this machine"));
    EXPECT_THAT(errorOf([] { std::ignore = checkSite({.options = {u"--array=1-9"_s}}, {}); }),
                HasSubstr("--array itself"));
    EXPECT_THAT(errorOf([] { std::ignore = checkSite({.options = {u"-p gpu"_s}}, {}); }),
                HasSubstr("long form"));
}

TEST(CurveLog, IsReadUpToItsLastWholeLine) {
    const QByteArray whole = "{\"done\":0.1,\"poi\n{\"done\":0.5,\"points\":[[1,0,0.25,null],[1,9,0,0]]}\n";
    const LoggedCurves curves = readCurveLog(whole + R"({"done":0.9,"points":[]})");
    EXPECT_EQ(curves.bytes, whole.size());
    EXPECT_EQ(curves.fraction, 0.5);
    ASSERT_EQ(curves.measurements.size(), 1);
    EXPECT_TRUE(std::isnan(curves.measurements[0].value));
}

class Tasks : public WithRuns {
public:
    DatasetId unrelated = add("private", plantedItems(5, 9));
    RunRequest request{.name = u"mine"_s,
                       .model = u"ending-lstm"_s,
                       .settings = tinyLstm({{u"threads"_s, u"0"_s}}),
                       .train = add("train", plantedItems(120, 1)),
                       .test = add("test", plantedItems(20, 2)),
                       .forSlurm = true};
};

TEST_F(Tasks, TakeOnlyWhatTheirRunNeedsAndComeBackUnderItsNumber) {
    const ScopedVariable cores("SLURM_CPUS_ON_NODE", "1");
    const std::vector<RunId> ids{queueRun(project, request).id, queueRun(project, request).id};
    EXPECT_EQ(runWithId(project, ids[0]).spec.device, u"auto"_s);
    exportRuns(project, ids, folder.path(batch::runsFile.data()));
    EXPECT_EQ(executeTask(folder.path(""), 1).status, RunStatus::Finished);
    Project theirs = Project::open(folder.path("1.epilogue"));
    EXPECT_EQ(listDatasets(theirs).size(), 2);
    EXPECT_EQ(listRuns(theirs).size(), 1);

    renameRun(project, ids[0], u"renamed"_s);
    renameDataset(project, request.train, u"renamed too"_s);
    EXPECT_THAT(errorOf([&] { adoptRun(project, ids[1], theirs); }), HasSubstr("does not hold run 2"));
    adoptRun(project, ids[0], theirs);
    const epilogue::Run back = runWithId(project, ids[0]);
    EXPECT_EQ(back.name, u"renamed"_s);
    EXPECT_EQ(back.spec.options[threadsKey], 1);
    EXPECT_EQ(listDatasets(project).size(), 3);
    EXPECT_EQ(datasetNamed(project, u"test"_s).scorings, 1);
    EXPECT_EQ(readCurveLog(readFile(folder.path("1.curves"))).measurements.size(),
              readCurves(theirs, RunId{1}).lastKey);
    EXPECT_EQ(back.testAccuracy(), executeRun(project, ids[1]).testAccuracy());
}

TEST_F(Tasks, AtSlurmOutliveTheirProgramAndCannotBeDeletedUnawares) {
    const RunId id = queueRun(project, request).id;
    handToSlurm(project, id, {.host = u"cluster"_s});
    cancelJob(project, id);
    Project reopened = Project::open(project.path());
    EXPECT_THAT(hostsOf(listRuns(reopened)), ElementsAre(u"cluster"_s));
    EXPECT_THAT(errorOf([&] { deleteRun(reopened, id); }), HasSubstr("was sent to cluster"));
    markInterrupted(reopened, id);
    requeueRun(reopened, id);
    EXPECT_THAT(hostsOf(listRuns(reopened)), IsEmpty());
}

} // namespace
} // namespace epilogue::test
