#include "core/data/tables/delimited.h"
#include "core/study/answer_export.h"
#include "core/study/collection.h"
#include "core/study/questionnaire.h"
#include "core/study/sheets.h"
#include "tests/core/study/study_fixture.h"
#include "tests/support/browser.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTest>

namespace epilogue::test {
namespace {

class Sheets : public Studying {
public:
    /// The participant's CSV sheet with its first choices filled in, as a spreadsheet might save it.
    QString filledIn(const Study& study, const QStringList& choices, QChar separator = u',') {
        writeSheet(project, study, u"p"_s, folder.path("sheet.csv"));
        const QString text = QString::fromUtf8(readFile(folder.path("sheet.csv")));
        DelimitedReader reader(text, u',');
        QString filled;
        for (qsizetype row = -1; auto record = reader.next(); ++row) {
            if (row >= 0 && row < choices.size()) {
                record->cells[record->cells.size() - 4] = choices[row];
            }
            filled += delimitedLine(record->cells, separator);
        }
        return folder.write("filled.csv", filled.toUtf8());
    }

    std::vector<Trial> trialsOf(const Study& study) {
        return participantNamed(project, study, u"p"_s).trials;
    }
};

TEST_F(Sheets, RevealNeitherPlotsNorIdsNorAnswers) {
    const Study study = create({.items = 40});
    for (const char* name : {"sheet.csv", "sheet.html"}) {
        EXPECT_EQ(writeSheet(project, study, u"p"_s, folder.path(name)), 40);
        const QString text = QString::fromUtf8(readFile(folder.path(name)));
        int rightOneFirst = 0;
        for (const Item& item : items) {
            EXPECT_FALSE(text.contains(item.id) || text.contains(item.plot.join(u' ')));
            rightOneFirst += text.indexOf(item.endings[0]) < text.indexOf(item.endings[1]) ? 1 : 0;
        }
        EXPECT_EQ(rightOneFirst, 20);
    }
    EXPECT_TRUE(readFile(folder.path("sheet.csv"))
                    .startsWith("sheet,trial,ending_a,ending_b,choice,confidence,tags,note\n"));
    EXPECT_THROW(writeSheet(project, study, u"q"_s, folder.path("missing/sheet.csv")), Error);
    EXPECT_EQ(studyWithId(project, study.id).participants, 1);
}

TEST_F(Sheets, PartialAndLooselyTypedOnesAreCollectedOnce) {
    const Study study = create({.items = 6});
    const QString partial = filledIn(study, {u"a"_s, u" B "_s, {}, u"1"_s, u"2.0"_s}, u';');
    EXPECT_EQ(collectAnswers(project, study, {partial, partial}).added, 4);
    std::vector<int> sides;
    std::ranges::transform(trialsOf(study), std::back_inserter(sides), [](const Trial& trial) {
        return trial.response.value_or(Response{.side = -1}).side;
    });
    EXPECT_THAT(sides, ElementsAre(0, 1, -1, 0, 1, -1));

    const Collected later = collectAnswers(project, study, {filledIn(study, {u"B"_s, u"B"_s, u"A"_s})});
    EXPECT_EQ(later.added, 1);
    EXPECT_THAT(later.warnings.join(u' ').toStdString(), HasSubstr("line 2: differs"));
    EXPECT_EQ(trialsOf(study)[0].response, Response{.side = 0});
}

TEST_F(Sheets, MayGiveTheEndingsTextOrNA) {
    const Study study = create({.items = 3});
    const std::vector<Prompt> prompts =
        questionnaireFor(project, study, enrol(project, study, u"p"_s)).prompts;
    EXPECT_EQ(
        collectAnswers(project, study,
                       {filledIn(study, {prompts[0].endings[1], u"NA"_s, prompts[2].endings[0].toUpper()})})
            .added,
        2);
    EXPECT_EQ(trialsOf(study)[0].response, Response{.side = 1});
    EXPECT_EQ(trialsOf(study)[2].response, Response{.side = 0});
}

TEST_F(Sheets, FromACrowdPlatformLeaveOutRejectedWorkAndShowSharedSheets) {
    const Study study = create({.items = 3});
    const QByteArray file =
        u"WorkerId,AssignmentStatus,Input.sheet,Input.trial,Answer.choice.A,Answer.choice.B\n"
        "W1,Approved,%1,1,false,true\nW2,Rejected,%1,2,true,false\nW3,Approved,%1,3,true,false\n"_s
            .arg(enrol(project, study, u"p"_s).token)
            .toUtf8();
    const Collected collected = collectAnswers(project, study, {folder.write("batch.csv", file)});
    EXPECT_EQ(trialsOf(study)[0].response, Response{.side = 1});
    EXPECT_FALSE(trialsOf(study)[1].response);
    EXPECT_THAT(collected.warnings.join(u' ').toStdString(),
                AllOf(HasSubstr("line 3: left out, being rejected"), HasSubstr("2 workers")));
}

TEST_F(Sheets, AFilledInOneIsNotOverwrittenUntilItIsCollected) {
    const Study study = create({.items = 6});
    const QString path = filledIn(study, {u"A"_s, u"B"_s}, u';');
    const QByteArray valid = readFile(path);
    const auto expectProtected = [&](const QByteArray& sheet) {
        writeFile(path, sheet);
        for (const QString& participant : {u"p"_s, u"newcomer"_s}) {
            EXPECT_THAT(errorOf([&] { writeSheet(project, study, participant, path); }),
                        HasSubstr("not been collected"));
        }
        EXPECT_THROW(exportAnswers(project, study.id, path), Error);
        EXPECT_EQ(readFile(path), sheet);
    };
    expectProtected(valid);
    EXPECT_EQ(studyWithId(project, study.id).participants, 1);

    collectAnswers(project, study, {path});
    expectProtected(QByteArray(valid).replace(";B;;;", ";A;;;"));
    expectProtected(QByteArray(valid).replace(";B;;;", ";B;;;a later note"));
    expectProtected(QByteArray(valid).replace(";B;;;", ";maybe;;;"));
    expectProtected(QByteArray(valid).replace("choice", "answer"));

    for (const QByteArray& dispensable : {valid, QByteArray("name,age\nx,1\n"), QByteArray()}) {
        writeFile(path, dispensable);
        EXPECT_EQ(writeSheet(project, study, u"p"_s, path), 6);
    }
}

TEST_F(Sheets, DetailsThatComeLaterAreAdded) {
    const Study study = create({.items = 6});
    const QString first = filledIn(study, {u"A"_s});
    const QString second =
        folder.write("later.csv", readFile(first).replace(",A,,,", ",A,2,\"Negation, style\",odd"));
    EXPECT_THAT(collectAnswers(project, study, {first, second, first}).warnings, IsEmpty());
    EXPECT_EQ(trialsOf(study)[0].response,
              (Response{.confidence = 2, .tags = {u"negation"_s, u"style"_s}, .note = u"odd"_s}));
}

TEST_F(Sheets, MixedUpRowsAreNoticedInAnyScript) {
    const Study study =
        create({.dataset = add("zh", {{.id = u"1"_s, .endings = {u"好。"_s, u"坏。"_s}, .answer = 0},
                                      {.id = u"2"_s, .endings = {u"大。"_s, u"小。"_s}, .answer = 0}}),
                .items = 2});
    const QString sheet = filledIn(study, {u"A"_s});
    EXPECT_THROW(
        collectAnswers(project, study, {folder.write("mixed.csv", readFile(sheet).replace(",1,", ",2,"))}),
        Error);
    EXPECT_EQ(collectAnswers(project, study, {sheet}).added, 1);
}

TEST_F(Sheets, ABadOrForeignOneAddsNothing) {
    const Study study = create({.items = 6});
    const Study other = create({.items = 6}, u"other"_s);
    const auto error = [&](const QString& path) {
        return errorOf([&] { collectAnswers(project, study, {path}); });
    };
    EXPECT_THAT(error(filledIn(study, {u"A"_s, u"C"_s})), HasSubstr("line 3: the choice “C”"));
    EXPECT_THAT(error(filledIn(study, {u"A"_s, u"0"_s})), HasSubstr("line 3: the choice “0”"));
    EXPECT_THAT(error(filledIn(other, {u"A"_s})), HasSubstr("another study"));
    EXPECT_THAT(error(folder.write("mixed.csv", readFile(filledIn(study, {u"A"_s})).replace(",1,", ",2,"))),
                HasSubstr("sorted apart"));
    EXPECT_THAT(error(folder.write("cut.json", R"({"sheet": "s1", "answ)")), HasSubstr("incomplete"));
    writeSheet(project, study, u"p"_s, folder.path("sheet.html"));
    EXPECT_THAT(error(folder.path("sheet.html")), HasSubstr("Save answers"));
    EXPECT_EQ(studyWithId(project, study.id).answers, 0);
}

TEST_F(Sheets, TheHtmlOneWorksInARealBrowser) {
    if (Browser::program().isEmpty()) {
        GTEST_SKIP() << "Chromium is not installed";
    }
    for (Item& item : items) {
        item.endings[0] += u" </script><b>Zoë & @SHEET@</b>"_s;
    }
    const Study study = create({.dataset = add("marked up", items),
                                .items = 3,
                                .condition = Condition::Reveal,
                                .consent = u"May we?"_s});
    writeSheet(project, study, u"p"_s, folder.path("sheet.html"));
    const std::vector<Prompt> prompts =
        questionnaireFor(project, study, participantNamed(project, study, u"p"_s)).prompts;

    Browser browser(folder.path("profile"), folder.path("downloads"));
    const auto press = [&](const QString& keys) {
        std::ranges::for_each(keys.split(u' '), std::bind_front(&Browser::press, &browser));
    };
    browser.open(folder.path("sheet.html"));
    browser.click(u"#start"_s);
    EXPECT_EQ(browser.textOf(u".ending"_s), prompts[0].endings.join(QString()));
    EXPECT_EQ(browser.textOf(u"#plot, #tags"_s), QString());
    browser.click(u"#fits button"_s);
    press(u"1 e Backspace"_s);
    EXPECT_EQ(browser.textOf(u"#plot"_s), prompts[1].plot) << "the blind answer can no longer be changed";
    press(u"ArrowLeft q Backspace ArrowRight q"_s);

    browser.open(folder.path("sheet.html"));
    browser.click(u"#start"_s);
    EXPECT_EQ(browser.textOf(u"#count"_s), u"3 of 6"_s);
    press(u"2 w 7 w 2 Enter 1 w"_s);
    browser.click(u".ending"_s);
    browser.click(u".sure button"_s);
    browser.click(u"#cues button"_s);
    browser.click(u"#finish"_s);
    browser.click(u"#save"_s);
    const auto downloaded = [&] { return QDir(folder.path("downloads")).entryInfoList({u"*.json"_s}); };
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return !downloaded().isEmpty() && downloaded().front().size() > 0; }, 30'000));

    EXPECT_EQ(collectAnswers(project, study, {downloaded().front().filePath()}).added, 6);
    std::vector<Response> responses;
    std::ranges::transform(trialsOf(study), std::back_inserter(responses),
                           [](const Trial& trial) { return trial.response.value_or(Response()); });
    EXPECT_TRUE(std::ranges::equal(responses, std::array{0, 1, 1, 1, 0, 0}, {}, &Response::side));
    EXPECT_EQ(responses[0].confidence, 3);
    EXPECT_EQ(responses[0].fit, Fit::Neither);
    EXPECT_EQ(participantNamed(project, study, u"p"_s).debrief, Debrief{.tags = {u"sentiment"_s}});
    EXPECT_TRUE(responses[0].milliseconds);
    EXPECT_TRUE(participantNamed(project, study, u"p"_s).consented);
}

TEST_F(Sheets, ChecksMayBeInAnotherLanguage) {
    const Study study = create({.items = 2, .checks = 1});
    const QByteArray english = readFile(filledIn(study, {u"A"_s, u"A"_s, u"A"_s}));
    const QByteArray german = QByteArray(english).replace("choose", "wählen");
    ASSERT_NE(german, english);
    EXPECT_EQ(collectAnswers(project, study, {folder.write("german.csv", german)}).added, 3);
}

TEST_F(Sheets, TheReadersWarningsReachTheUser) {
    const Study study = create({.items = 2});
    const QString sheet =
        folder.write("old.csv", readFile(filledIn(study, {u"A"_s})).replace(",A,,,", ",A,,,caf\xE9"));
    EXPECT_THAT(collectAnswers(project, study, {sheet}).warnings.join(u' ').toStdString(), HasSubstr("1252"));
}

} // namespace
} // namespace epilogue::test
