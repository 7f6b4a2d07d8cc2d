// tests/formats has a project of each format, which every later version must open whole.
#include "core/base/packed_file.h"
#include "core/clusters/results.h"
#include "core/project/dynamics.h"
#include "core/project/item_search.h"
#include "core/project/metrics.h"
#include "core/project/schema.h"
#include "core/project/sentence_vectors.h"
#include "core/project/upkeep.h"
#include "core/project/versions.h"
#include "core/project/workers.h"
#include "core/runs/prediction.h"
#include "core/runs/scoring.h"
#include "core/runs/sweep_results.h"
#include "core/runs/trained_run.h"
#include "core/study/results.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

void expectWhole(Project& project, int format) {
    const Overview overview = readOverview(project);
    const DatasetId test = datasetNamed(project, u"test"_s).id;
    const auto run = overview.runs.at(0);
    EXPECT_THAT(findDamage(project), IsEmpty());
    EXPECT_EQ(loadItems(project, run.spec.train).size(), 24);
    EXPECT_EQ(findItems(project, {.dataset = run.spec.train, .slice = overview.slices.at(0).id}),
              (std::vector{1, 3}));
    EXPECT_FALSE(findItems(project, {.dataset = test, .text = u"the"_s}).empty());
    EXPECT_EQ(readCurves(project, run.id).of(Metric::HeldOutAccuracy).size(), 2);

    TrainedRun trained(project, run.id);
    const std::vector<Scores> rescored =
        scoreItems(trained.scorer(trained.bestFold()), loadItems(project, test));
    const std::map<int, Prediction> stored = loadPredictions(project, run.id, test);
    ASSERT_EQ(stored.size(), 8);
    for (const auto& [position, prediction] : stored) {
        EXPECT_THAT(rescored.at(position), Pointwise(DoubleNear(1e-4), prediction.scores));
    }
    EXPECT_EQ(overview.rules.size(), format >= 2 ? 1 : 0);
    if (format >= 3) {
        EXPECT_EQ(resultsOf(loadStudyData(project, overview.studies.at(0).id)).pooled.items, 4);
    }
    if (format >= 4) {
        EXPECT_EQ(loadVectorBlock(project, {.encoder = u"made-up"_s, .dataset = test}, 0).plots.size(), 8);
    }
    if (format >= 5) {
        EXPECT_EQ(loadClustering(project, overview.runs.at(1)).value_or(Clustering()).cards.size(), 2);
        EXPECT_TRUE(loadPlacedStories(project, overview.runs.at(1).id, run.spec.train));
    }
    EXPECT_EQ(loadDynamics(project, run.id).size(), format >= 6 ? 24 : 0);
    if (format >= 9) {
        const Item question = loadItems(project, datasetNamed(project, u"questions"_s).id).at(0);
        EXPECT_EQ(question.form, ItemForm::Question);
        EXPECT_EQ(question.fields["subject"_L1], u"météo"_s);
    }
    if (format >= 10) {
        const Dataset version = datasetNamed(project, u"test-v2"_s);
        EXPECT_EQ(version.parent, test);
        EXPECT_THAT(loadReasons(project, version.id).values(), ElementsAre(u"gave it away"_s));
        EXPECT_EQ(run.unscoredIn(version.id), 1);
        EXPECT_TRUE(loadDraftEdits(project, version.id).at(0).drop);
    }
    EXPECT_TRUE(format < 3 || overview.studies.at(0).design.tagsPerTrial);
    if (format >= 11) {
        const StudyData served = loadStudyData(project, overview.studies.at(1).id);
        const Participant& visitor = served.participants.at(0);
        EXPECT_EQ(served.study.link.completionCode, u"C0DE"_s);
        EXPECT_EQ(loadWorkers(project, served.study.id).at(visitor.id), u"script"_s);
        EXPECT_TRUE(visitor.trials.at(0).practice && visitor.debrief);
        EXPECT_EQ(visitor.trials.at(1).response.value_or(Response()).fit, Fit::Both);
    }
    if (format >= 12) {
        const SweepResults sweep = sweepResults(project, overview.sweeps.at(0).id);
        ASSERT_EQ(sweep.settings.size(), 2);
        EXPECT_TRUE(sweep.settings.at(sweep.chosen.value_or(2)).test);
        EXPECT_EQ(sweep.settings[1].runs.at(0).job.value_or(SlurmJob()).task, 2);
    }
}

TEST(ProjectFormats, EachOpensWholeWhetherOrNotItCanBeUpgraded) {
    const Folder folder;
    for (int format = 1; format <= std::ssize(migrations()); ++format) {
        SCOPED_TRACE(format);
        const QString packed =
            u"%1/tests/formats/%2.epilogue.gz"_s.arg(QString::fromUtf8(EPILOGUE_SOURCE)).arg(format);
        const QByteArray bytes = PackedFile(packed, PackedFile::membersOf(packed).front()).readAll();
        ASSERT_EQ(bytes.at(63), format); // The last byte of user_version.
        const QString path = folder.write("old.epilogue", bytes);
        {
            Project untouched = Project::openReadOnly(path);
            expectWhole(untouched, format);
            untouched.saveCopy(folder.path("copy.epilogue"));
            Project copy = Project::open(folder.path("copy.epilogue"));
            expectWhole(copy, format);
            EXPECT_THAT(errorOf([&] { renameDataset(untouched, DatasetId{1}, u"new"_s); }),
                        HasSubstr("read-only"));
        }
        EXPECT_EQ(readFile(path), bytes);
        Project upgraded = Project::open(path);
        expectWhole(upgraded, format);
    }
}

TEST(ProjectFormats, AnOlderProjectsRunsGetTheirKindsAndLoseTheirEmptyFolds) {
    const Folder folder;
    PackedFile packed(QString::fromUtf8(EPILOGUE_SOURCE "/tests/contract/2ba2a20/project.zip"),
                      u"p.epilogue"_s);
    Project project = Project::open(folder.write("old.epilogue", packed.readAll()));
    std::map<RunKind, QStringList> models;
    for (const auto& run : readOverview(project).runs) {
        SCOPED_TRACE(qPrintable(run.spec.model));
        models[run.kind] << run.spec.model;
        const bool finished = run.status == RunStatus::Finished;
        EXPECT_EQ(run.folds.empty(), run.kind != RunKind::Trained || !finished);
        EXPECT_EQ(run.canScore(), run.kind != RunKind::Imported && finished);
        EXPECT_EQ(run.requested.options, run.spec.options);
        for (const Evaluation& evaluation : run.evaluations) {
            EXPECT_EQ(evaluation.method == EvaluationMethod::Direct, run.kind != RunKind::Trained);
        }
        if (run.spec.model == "ngram-overlap"_L1) {
            EXPECT_EQ(run.weightBytes, 0);
        }
    }
    EXPECT_THAT(models[RunKind::Trained],
                ElementsAre(u"attention-lstm"_s, u"ending-lstm"_s, u"style"_s, u"transformer"_s, u"dssm"_s,
                            u"corpus-negatives"_s, u"transformer"_s));
    EXPECT_EQ(models[RunKind::Fixed].size(), 6);
    EXPECT_THAT(models[RunKind::Imported], ElementsAre(u"imported"_s));
    EXPECT_THAT(models[RunKind::Clustering], ElementsAre(u"clusters"_s));
    // Each fixed run was tested on its own dataset, and the count of the test set stays.
    EXPECT_EQ(datasetNamed(project, u"train"_s).scorings, 6);
    EXPECT_EQ(datasetNamed(project, u"test"_s).scorings, 9);
}

} // namespace
} // namespace epilogue::test
