// Scripted participants on the Study page and the blind screen.
#include "core/study/design.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QElapsedTimer>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QTcpSocket>
#include <QUrl>

#include <latch>

namespace epilogue::test {
namespace {

constexpr int itemCount = 8;

std::vector<Item> studyItems() {
    return withRightEndingFirst(plantedItems(itemCount, 1));
}

QString projectIn(const Folder& folder, bool withParticipant) {
    Project project = Project::create(folder.path("p.epilogue"));
    const DatasetId dataset = addDataset(project, u"items"_s, {}, studyItems()).id;
    if (withParticipant) {
        enrol(project,
              createStudy(project, u"s"_s, {.dataset = dataset, .items = itemCount, .tags = standardTags()}),
              u"P1"_s);
    }
    return project.path();
}

std::vector<Trial> storedTrials(const QString& path) {
    Project project = Project::open(path);
    return loadParticipants(project, listStudies(project).at(0).id).at(0).trials;
}

enum class Step : std::uint8_t { Design, Preview, Recruit, People, Items, Results, Systems };

void showStep(Driver& driver, Step step) {
    auto* tabs = driver.find<QTabWidget>("studyTabs");
    waitUntil([tabs] { return tabs->isEnabled(); }, "the study");
    tabs->setCurrentIndex(static_cast<int>(step));
}

void begin(Driver& driver) {
    driver.showPage(u"Study"_s);
    driver.click("annotate");
    driver.answerName(u"sesame"_s);
    driver.find("begin");
    driver.press(Qt::Key_Return);
    driver.find("trialEnding");
}

/// Presses the key, and waits for the screen to move on from trial `number`.
void answer(Driver& driver, Qt::Key key, int number, Qt::Key confidence = Qt::Key_Return) {
    driver.waitForText("trialCount", u"%1 of"_s.arg(number));
    driver.press(key);
    driver.press(confidence);
    if (number < itemCount) {
        driver.waitForText("trialCount", u"%1 of"_s.arg(number + 1));
    } else {
        driver.click("debriefTag");
        driver.click("finishStudy");
        driver.find("thanks");
    }
}

void leave(Driver& driver) {
    driver.click("leaveStudy");
    ASSERT_FALSE(driver.find<QInputDialog>()->labelText().contains("sesame"_L1));
    driver.answerName(u"Sesame"_s);
    driver.find("navigation");
}

TEST(StudyWindow, TwoParticipantsAnswerByKeyboardAcrossARestart) {
    const Folder folder;
    const QString project = projectIn(folder, false);
    QString fourthOnTheLeft;
    {
        Driver driver;
        driver.open(project);
        driver.showPage(u"Study"_s);
        driver.click("placeholderButton");
        driver.find<QSpinBox>("people")->setValue(2);
        driver.find<QPlainTextEdit>("consent")->setPlainText(u"May we keep your answers?"_s);
        driver.waitForText("plan", u"2 participants"_s);
        driver.click("saveStudy");
        showStep(driver, Step::People);
        driver.click("addParticipant");
        driver.answerName(u"lefty"_s);
        begin(driver);
        for (int number = 1; number <= 3; ++number) {
            answer(driver, Qt::Key_Left, number);
        }
        fourthOnTheLeft = driver.find<QLabel>("trialEnding")->text();
    }
    Driver driver;
    driver.open(project);
    begin(driver);
    ASSERT_EQ(driver.find<QLabel>("trialEnding")->text(), fourthOnTheLeft);
    for (int number = 4; number <= itemCount; ++number) {
        answer(driver, Qt::Key_1, number);
    }
    leave(driver);
    driver.waitForCell("participants", 0, 2, u"50.0%"_s);

    driver.click("addParticipant");
    driver.answerName(u"reader"_s);
    driver.waitForRows("participants", 2);
    begin(driver);
    for (int number = 1; number <= itemCount; ++number) {
        answer(driver,
               driver.find<QLabel>("trialEnding")->text().contains("never"_L1) ? Qt::Key_2 : Qt::Key_1,
               number);
    }
    leave(driver);
    driver.waitForCell("participants", 1, 2, u"100.0%"_s);
    driver.waitForText("studyHeadline", u"75.0% of 16 answers"_s);

    driver.selectRow("participants", 0);
    driver.click("exclude");
    driver.answerName(u"one side only"_s);
    driver.waitForText("studyHeadline", u"100.0% of 8 answers"_s);
    showStep(driver, Step::Results);
    driver.waitForText("namedCues", u"sentiment (1)"_s);
    driver.waitForText("methods", u"one side only"_s);
    driver.waitForText("methods", u"Consent was recorded for 1"_s);
    showStep(driver, Step::Systems);
    driver.waitForCell("comparisons", 1, 1, u"100.0%"_s);
    showStep(driver, Step::Design);
    driver.click("editDesign");
    ASSERT_FALSE(driver.find("saveStudy")->isEnabled());
}

TEST(StudyWindow, APreviewStoresNothingAndALinkShowsItsVisitorsLive) {
    const Folder folder;
    Project project = Project::open(projectIn(folder, false));
    const Study study = createStudy(project, u"s"_s,
                                    {.dataset = DatasetId{1},
                                     .items = itemCount,
                                     .condition = Condition::WholeStory,
                                     .consent = u"May we?"_s});
    Driver driver;
    driver.open(project.path());
    driver.showPage(u"Study"_s);
    driver.click("toPreview");
    driver.click("begin");
    answer(driver, Qt::Key_1, 1);
    EXPECT_EQ(studyWithId(project, study.id).revision, 0);

    showStep(driver, Step::Recruit);
    driver.pick("platform", u"Prolific"_s);
    driver.find<QSpinBox>("port")->setValue(0);
    driver.click("serveStudy");
    waitUntil([&] { return !driver.find<QLineEdit>("studyLink")->text().isEmpty(); }, "a link");
    const QUrl url(driver.find<QLineEdit>("studyLink")->text());
    const auto post = [&](const QByteArray& body) {
        QTcpSocket socket;
        socket.connectToHost(url.host(), url.port());
        socket.write("POST " + url.path().toUtf8() +
                     " HTTP/1.1\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        socket.waitForDisconnected();
    };
    post(R"({"action": "consent", "worker": "w"})");
    const Participant visitor = loadParticipants(project, study.id).at(0);
    post(R"({"action": "answer", "trial": 1, "milliseconds": 5, "note": "<b>odd", "token": ")" +
         visitor.token.toUtf8() + R"(", "side": )" + QByteArray::number(1 - visitor.trials[0].order[0]) +
         '}');
    driver.waitForText("studyHeadline", u"0.0% of 1 answer"_s);
    driver.waitForText("turnout", u"Midway: 1. Answered every trial: 0."_s);
    driver.click("serveStudy");
    driver.waitUntilSettled();
    driver.click("addParticipants");
    driver.find<QInputDialog>()->accept();
    driver.click("writeAllSheets");
    driver.answerFileDialog(folder.path(""));
    waitUntil([&] { return QDir(folder.path("")).entryList({u"*.html"_s}).size() == 2; },
              "a sheet for each who is missing");

    showStep(driver, Step::Items);
    driver.waitForText("votedItem", u"Note: <b>odd"_s);
    driver.click("fixVoted");
    driver.waitForText("draftTitle", u"Item %1"_s.arg(visitor.trials[0].position.value_or(0) + 1));
    driver.showPage(u"Study"_s);
    showStep(driver, Step::People);
    driver.click("excludeFlagged");
    driver.click("confirm");
    driver.waitForCell("participants", 0, 5, u"Excluded: too fast"_s);
}

TEST(StudyWindow, SomeoneWhoDeclinesIsShownNoTrial) {
    const Folder folder;
    Project project = Project::open(projectIn(folder, false));
    const Study study =
        createStudy(project, u"s"_s, {.dataset = DatasetId{1}, .items = itemCount, .consent = u"May we?"_s});
    Driver driver;
    driver.open(project.path());
    driver.showPage(u"Study"_s);
    showStep(driver, Step::Recruit);
    driver.click("nextPerson");
    driver.answerName(u"sesame"_s);
    driver.click("decline");
    driver.waitForText("thanks", u"You have not agreed"_s);
    leave(driver);
    EXPECT_TRUE(loadParticipants(project, study.id).at(0).declined);
}

TEST(StudyWindow, GoesBackOneItemAndLeavesPausesOutOfTheTime) {
    const Folder folder;
    const QString project = projectIn(folder, true);
    Driver driver;
    driver.open(project);
    begin(driver);
    answer(driver, Qt::Key_1, 1);
    driver.press(Qt::Key_B);
    driver.press(Qt::Key_N);
    QTest::keyClicks(driver.window().focusWidget(), u"1 odd word"_s);
    driver.press(Qt::Key_Return);
    answer(driver, Qt::Key_1, 2);
    driver.press(Qt::Key_Backspace);
    driver.press(Qt::Key_Backspace);
    answer(driver, Qt::Key_2, 2, Qt::Key_E);
    Response changed = storedTrials(project).at(1).response.value_or(Response());
    changed.milliseconds.reset();
    ASSERT_EQ(changed, (Response{.side = 1, .confidence = 3, .note = u"1 odd word"_s, .fit = Fit::Both}));

    QElapsedTimer whole;
    whole.start();
    driver.press(Qt::Key_Escape);
    const qint64 untilPause = whole.elapsed();
    waitUntil([&] { return whole.elapsed() > untilPause + 600; }, "a pause that the clock can show");
    driver.press(Qt::Key_1);
    ASSERT_FALSE(storedTrials(project).at(2).response);
    driver.press(Qt::Key_Return);
    answer(driver, Qt::Key_1, 3);
    ASSERT_TRUE(storedTrials(project).at(2).response.value_or(Response()).milliseconds.value_or(-1) +
                    untilPause <
                whole.elapsed() - 500);
}

TEST(StudyWindow, TheScreenIsBlindAndHardToLeave) {
    const Folder folder;
    Driver driver;
    driver.open(projectIn(folder, true));
    driver.showPage(u"Stories"_s);
    driver.waitForText("currentStory", studyItems().front().plot.front());
    const QSize size = driver.window().size();
    begin(driver);
    Q_EMIT driver.workspace().noticed(u"A run reached 99%."_s);
    for (const Qt::Key key : {Qt::Key_2, Qt::Key_4, Qt::Key_O, Qt::Key_I, Qt::Key_W, Qt::Key_Q}) {
        driver.press(key, Qt::ControlModifier);
    }
    driver.press(Qt::Key_F1);
    driver.press(Qt::Key_F, Qt::AltModifier);
    const QWidget* screen = driver.find("leaveStudy")->parentWidget()->parentWidget();
    for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
        ASSERT_TRUE(!widget->isVisible() || screen->isAncestorOf(widget) || widget->isAncestorOf(screen))
            << widget->metaObject()->className();
    }
    for (const QLabel* label : screen->findChildren<QLabel*>()) {
        ASSERT_TRUE(std::ranges::none_of(studyItems(), [&](const Item& item) {
            return (label->text() + label->toolTip()).contains(item.plot.front());
        }));
    }

    ASSERT_FALSE(driver.window().close());
    driver.answerName(u"leave"_s);
    answer(driver, Qt::Key_1, 1);
    leave(driver);
    ASSERT_TRUE(driver.window().menuBar()->isVisible());
    ASSERT_EQ(driver.window().size(), size);
}

TEST(StudyWindow, AnAnswerIsOnDiskBeforeTheNextItemEvenDuringAnImport) {
    const Folder folder;
    const QString project = projectIn(folder, true);
    Driver driver;
    driver.open(project);
    begin(driver);

    std::latch locked(1);
    std::latch released(1);
    const std::jthread import([&] {
        Project other = Project::open(project);
        other.atomically([&] {
            addDataset(other, u"large"_s, {}, plantedItems(100, 2));
            locked.count_down();
            released.wait();
        });
    });
    locked.wait();
    for (const Qt::Key key : {Qt::Key_2, Qt::Key_Q, Qt::Key_1, Qt::Key_Q}) {
        driver.press(key);
    }
    driver.waitUntilSettled();
    const QString whileLocked = driver.find<QLabel>("trialCount")->text();
    released.count_down();
    ASSERT_TRUE(whileLocked.startsWith("1 of 8"_L1));
    driver.waitForText("trialCount", u"2 of"_s);

    // The files as a killed process would leave them.
    ASSERT_TRUE(QFile::copy(project + "-wal"_L1, folder.path("killed.epilogue-wal")) &&
                QFile::copy(project, folder.path("killed.epilogue")));
    const std::vector<Trial> trials = storedTrials(folder.path("killed.epilogue"));
    ASSERT_EQ(trials.at(0).response.value_or(Response()).side, 1);
    ASSERT_FALSE(trials.at(1).response);
}

} // namespace
} // namespace epilogue::test
