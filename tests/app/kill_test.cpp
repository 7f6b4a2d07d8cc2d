// A hundred kills at seeded moments.
#include "core/data/item_writer.h"
#include "core/project/artifacts.h"
#include "core/project/item_search.h"
#include "core/project/upkeep.h"
#include "core/stats/random.h"
#include "core/study/design.h"
#include "tests/support/runs.h"

#include <QProcess>
#include <QThread>

namespace epilogue::test {
namespace {

constexpr int datasetSize = 300;

class Killing : public WithRuns {
public:
    Killing() { add("first", plantedItems(datasetSize, 1)); }

    /// `check` is given the project afterwards, and all that has been acknowledged.
    void killRepeatedly(const QString& kind, const QString& file, int longestMilliseconds,
                        const std::function<void(Project&, const QStringList&)>& check) {
        // The project must recover from the log, which an open connection would spare it.
        const QString path = folder.path("victim.epilogue");
        project.saveCopy(path);
        Random random(1);
        QStringList acknowledged;
        for (int round = 0; round < 25; ++round) {
            QProcess victim;
            victim.start(QString::fromUtf8(EPILOGUE_VICTIM), {kind, path, file, QString::number(round)});
            ASSERT_TRUE(victim.waitForReadyRead()) << victim.readAllStandardError().toStdString();
            QThread::usleep(random.below(std::size_t{1000} * longestMilliseconds));
            victim.kill();
            victim.waitForFinished();
            ASSERT_EQ(victim.readAllStandardError().toStdString(), "");
            acknowledged +=
                QString::fromUtf8(victim.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts).mid(1);

            Project survivor = Project::open(path);
            ASSERT_THAT(findDamage(survivor), IsEmpty());
            for (const Dataset& dataset : listDatasets(survivor)) {
                ASSERT_EQ(loadItems(survivor, dataset.id).size(), datasetSize);
                ASSERT_EQ(findItems(survivor, {.dataset = dataset.id, .text = u"never"_s}).size(),
                          datasetSize);
            }
            check(survivor, acknowledged);
        }
    }
};

TEST_F(Killing, DuringImport) {
    writeItems(plantedItems(datasetSize, 2), folder.path("items.csv"));
    killRepeatedly(u"import"_s, folder.path("items.csv"), 40,
                   [](Project& survivor, const QStringList& names) {
                       for (const QString& name : names) {
                           EXPECT_EQ(datasetNamed(survivor, name).items, datasetSize);
                       }
                   });
}

TEST_F(Killing, DuringTraining) {
    const auto whole = carryOut({.model = u"ending-lstm"_s, .settings = tinyLstm(), .train = DatasetId{1}});
    int interrupted = 0;
    killRepeatedly(u"train"_s, u"-"_s, 250, [&](Project& survivor, const QStringList& names) {
        for (auto run : listRuns(survivor)) {
            if (run.status != RunStatus::Finished) {
                ++interrupted;
                EXPECT_EQ(run.status, RunStatus::Interrupted);
                EXPECT_FALSE(names.contains(run.name));
                requeueRun(survivor, run.id);
                run = executeRun(survivor, run.id);
            }
            EXPECT_EQ(loadArtifacts(survivor, run.id, 1), loadArtifacts(project, whole.id, 1));
            EXPECT_EQ(run.evaluations, whole.evaluations);
        }
    });
    EXPECT_GT(interrupted, 0);
}

TEST_F(Killing, DuringAnnotation) {
    const StudyId study = createStudy(project, u"s"_s, {.dataset = DatasetId{1}}).id;
    killRepeatedly(u"annotate"_s, u"-"_s, 60, [&](Project& survivor, const QStringList& answers) {
        QSet<QString> stored;
        for (const Participant& participant : loadParticipants(survivor, study)) {
            for (int trial = 0; trial < 100; ++trial) {
                if (participant.trials.at(trial).response == Response{.side = trial % 2}) {
                    stored.insert(u"%1 %2"_s.arg(participant.name).arg(trial));
                }
            }
        }
        EXPECT_TRUE(stored.contains(QSet(answers.begin(), answers.end())));
    });
}

TEST_F(Killing, DuringAMerge) {
    Project other = Project::create(folder.path("other.epilogue"));
    const DatasetId items = addDataset(other, u"other"_s, {}, plantedItems(datasetSize, 2)).id;
    executeRun(other, queueRun(other, {.model = u"ngram-overlap"_s, .train = items}).id);
    killRepeatedly(u"merge"_s, other.path(), 60, [](Project& survivor, const QStringList& /*lines*/) {
        EXPECT_EQ(listRuns(survivor).size() + 1, listDatasets(survivor).size());
    });
}

} // namespace
} // namespace epilogue::test
