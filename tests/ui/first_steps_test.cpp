// What a new user meets: the quiz, the votes on an item, floating messages and the choice of language.
#include "core/project/participants.h"
#include "core/project/studies.h"
#include "core/runs/catalogue.h"
#include "core/study/design.h"
#include "core/systems/quiz.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "ui/shell/languages.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/bar_chart.h"

#include <QLabel>
#include <QListWidget>

namespace epilogue::test {
namespace {

TEST(FirstStepsWindow, TheQuizCountsTheUsersAnswersBesideAProgramsAndChance) {
    const std::vector<Item> pool = quizItems();
    Driver driver;
    for (int pair = 0; pair < 10; ++pair) {
        const QStringList shown{driver.find("firstEnding")->accessibleName(),
                                driver.find("secondEnding")->accessibleName()};
        const bool firstIsRight = std::ranges::find(pool, shown, &Item::endings)->answer == 0;
        driver.click(firstIsRight == (pair < 8) ? "firstEnding" : "secondEnding");
    }
    driver.waitForText("quizHeading", u"8 of 10"_s);
    driver.waitForText("quizText", u"in 5.5% of tries"_s); // 56 of 1,024
    driver.waitForText("quizText", u"A simple program"_s);
    const std::vector<Bar>& bars = driver.find<BarChart>("quizScores")->bars();
    ASSERT_EQ(bars.size(), 3);
    EXPECT_GT(bars[2].low, 50);
    EXPECT_LT(trainQuizRival(withRandomAnswers(pool, 1)).accuracy.interval().low, 0.5);
    driver.click("quizAgain");
    driver.waitForText("quizText", u"Pair 1 of 10"_s);
}

TEST(FirstStepsWindow, SeveralStoriesCanBeSelectedAndEachShowsEveryVote) {
    const Folder folder;
    Project project = Project::open(projectWith(folder, plantedItems(60, 1)));
    const StudyId study = createStudy(project, u"pilot"_s, {.dataset = DatasetId{1}, .items = 60}).id;
    const ParticipantId person =
        addParticipant(project, study, u"script"_s, {{.position = 3, .order = {1, 0}}}).id;
    saveResponse(project, person, 0, {.side = 0});
    Driver driver;
    driver.open(project.path());
    driver.showPage(u"Stories"_s);
    driver.selectRow("items", 1);
    driver.selectRow("items", 3, Qt::ControlModifier);
    driver.waitForText("itemCount", u"2 of 60 selected"_s);
    driver.waitForText("choices", u"Style probe"_s);
    driver.waitForText("choices", u"script, endings only (pilot)"_s);
    EXPECT_THAT(driver.find<QLabel>("choices")
                    ->text()
                    .section("(pilot)"_L1, 1)
                    .section("</tr>"_L1, 0, 0)
                    .toStdString(),
                HasSubstr(">2 "));
    driver.click("saveSlice");
    driver.answerName(u"two"_s);
    driver.waitForRows("items", 2);
    driver.waitForCell("items", 1, 0, u"4"_s);
}

TEST(FirstStepsWindow, AnErrorMovesNothingAndGoesOnceTheImportWorks) {
    const Folder folder;
    Driver driver;
    driver.open(projectWith(folder, plantedItems(5, 1)));
    const auto placeOfPages = [&] {
        return QRect(driver.find("pages")->mapTo(&driver.window(), QPoint()), driver.find("pages")->size());
    };
    const QRect before = placeOfPages();
    driver.drop({folder.write("bad.csv", "sentence1,ending1,ending2\nA.,B.,C.\nA.,B.\n")});
    driver.click("import");
    const QPointer failure = driver.find("failure");
    driver.waitUntilSettled();
    ASSERT_TRUE(failure);
    EXPECT_EQ(placeOfPages(), before);
    driver.drop({folder.write("mended.csv", "sentence1,ending1,ending2\nA.,B.,C.\n")});
    driver.click("import");
    waitUntil([&] { return failure.isNull(); }, "the error to go");
}

TEST(FirstStepsWindow, AnImportIsSelectedAndItsWarningNamesTheDialogsControl) {
    const Folder folder;
    Driver driver;
    driver.open(projectWith(folder, plantedItems(5, 1)));
    driver.drop(
        {folder.write("old.csv", "sentence1,ending1,ending2\nShe sat in the caf\xE9.,She ate.,She left.\n")});
    driver.click("import");
    driver.waitForText("notice", u"--encoding is under “Columns…”"_s);
    EXPECT_EQ(driver.overview().datasetName(driver.workspace().selection().dataset), u"old"_s);
}

TEST(FirstStepsWindow, TheLanguageChangesWithoutARestart) {
    const Folder folder;
    const auto forget = qScopeGuard([] { preferences::setLanguage({}); });
    Translation translation(u"en"_s);
    Driver driver;
    driver.window().offerLanguages(translation);
    driver.open(projectWith(folder, plantedItems(5, 1)));
    driver.showPage(u"Stories"_s);
    const QString english = modelNamed(u"style"_s).description;
    driver.trigger("language_de");
    waitUntil([&] { return QLocale().language() == QLocale::German; }, "German");
    EXPECT_EQ(driver.find<QListWidget>("navigation")->currentItem()->text(), u"Geschichten"_s);
    EXPECT_NE(modelNamed(u"style"_s).description, english);
    driver.trigger("language_en");
    waitUntil([&] { return QLocale().language() == QLocale::English; }, "English");
    EXPECT_EQ(driver.find<QListWidget>("navigation")->currentItem()->text(), u"Stories"_s);
}

} // namespace
} // namespace epilogue::test
