// A project on a full disk, a protected one, a damaged one, and one that several threads use.
#include "core/project/item_search.h"
#include "core/project/sqlite.h"
#include "core/project/upkeep.h"
#include "tests/support/testing.h"

#include <QDir>

#include <thread>

namespace epilogue::test {
namespace {

using Faults = WithProject;

TEST_F(Faults, AFullDiskLosesNothing) {
    add("kept", plantedItems(10, 1));
    project.database().run(
        u"PRAGMA max_page_count = %1"_s.arg(project.database().number("PRAGMA page_count") + 20));
    EXPECT_THAT(errorOf([&] { add("large", plantedItems(5000, 2)); }), HasSubstr("the disk is full"));
    EXPECT_EQ(listDatasets(project).size(), 1);
    EXPECT_THAT(findDamage(project), IsEmpty());
}

TEST_F(Faults, AProtectedProjectIsBrowsedAndLeftAsItIs) {
    const DatasetId items = add("kept", plantedItems(10, 1));
    const Folder shelf;
    const QString path = shelf.path("odd?#%name.epilogue");
    project.saveCopy(path);
    std::ignore = Project::open(path);
    const QByteArray before = readFile(path);
    for (const QString& closed : {path, shelf.path("")}) {
        const QFile::Permissions permissions = QFile::permissions(closed);
        QFile::setPermissions(closed, QFile::ReadOwner | QFile::ExeOwner);
        Project shelved = Project::open(path);
        EXPECT_TRUE(readOverview(shelved).readOnly);
        EXPECT_EQ(findItems(shelved, {.dataset = items, .text = u"never"_s}).size(), 10);
        EXPECT_THAT(errorOf([&] { renameDataset(shelved, items, u"new"_s); }), HasSubstr("read-only"));
        shelved.saveCopy(folder.path("copy.epilogue"));
        EXPECT_FALSE(Project::open(folder.path("copy.epilogue")).readOnly());
        EXPECT_EQ(QDir(shelf.path("")).entryList(QDir::Files).size(), 1);
        EXPECT_EQ(readFile(path), before);
        QFile::setPermissions(closed, permissions);
    }
}

TEST_F(Faults, DamageIsNamedAndNotMadeWorse) {
    const DatasetId items = add("kept", plantedItems(2000, 1));
    project.saveCopy(folder.path("whole.epilogue"));
    std::ignore = Project::open(folder.path("whole.epilogue"));
    const QByteArray whole = readFile(folder.path("whole.epilogue"));
    const qsizetype half = whole.size() / 2;
    for (const QByteArray& damaged :
         {whole.first(half), whole.first(200),
          whole.first(half / 2) + QByteArray(half, 'x') + whole.sliced(half + (half / 2))}) {
        const QString path = folder.write("damaged.epilogue", damaged);
        EXPECT_THAT(errorOf([&] {
                        Project opened = Project::open(path);
                        std::ignore = loadItems(opened, items);
                    }),
                    HasSubstr("damaged"));
        EXPECT_EQ(readFile(path), damaged);
    }
}

TEST_F(Faults, AStrangersTriggerNeverRuns) {
    const DatasetId items = add("kept", plantedItems(3, 1));
    project.database().execute("CREATE TRIGGER trap AFTER UPDATE ON datasets BEGIN DELETE FROM items; END");
    Project opened = Project::open(project.path());
    renameDataset(opened, items, u"new"_s);
    EXPECT_EQ(loadItems(opened, items).size(), 3);
}

TEST_F(Faults, SeveralConnectionsWriteAndReadAtOnce) {
    {
        std::vector<std::jthread> threads;
        threads.reserve(4);
        for (int thread = 0; thread < 4; ++thread) {
            threads.emplace_back([thread, path = project.path()] {
                Project own = Project::open(path);
                for (int round = 0; round < 5; ++round) {
                    addDataset(own, u"%1 %2"_s.arg(thread).arg(round), {}, plantedItems(50, 1));
                    EXPECT_EQ(readOverview(own).datasets.back().items, 50);
                }
            });
        }
    }
    EXPECT_EQ(listDatasets(project).size(), 20);
    EXPECT_THAT(findDamage(project), IsEmpty());
}

} // namespace
} // namespace epilogue::test
