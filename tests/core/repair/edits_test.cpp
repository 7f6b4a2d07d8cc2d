// Edits files, the items that edits give, and how two versions are compared.
#include "core/base/indices.h"
#include "core/data/edits_file.h"
#include "core/data/item_changes.h"
#include "core/data/kinship.h"
#include "core/data/mirrors.h"
#include "core/text/word_diff.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

std::vector<Item> threeItems() {
    return {{.id = u"1"_s, .plot = {u"Ana ran."_s}, .endings = {u"She won."_s, u"She slept."_s}, .answer = 0},
            {.id = u"2"_s, .plot = {u"Ben fell."_s}, .endings = {u"He flew."_s, u"He cried."_s}, .answer = 1},
            {.id = u"3"_s,
             .plot = {u"It rained."_s},
             .endings = {u"All got wet."_s, u"All dried."_s},
             .answer = 0}};
}

std::vector<Item> editedBy(const QByteArray& lines, const std::vector<Item>& items = threeItems()) {
    const Folder folder;
    return applyEdits(items, readEdits(folder.write("edits.jsonl", lines)).edits);
}

QStringList kindsOf(const std::vector<Item>& after) {
    QStringList kinds;
    for (const ItemChange& change : changesBetween(threeItems(), after)) {
        kinds += change.id + u' ' + change.kindsText();
    }
    return kinds;
}

TEST(Edits, RewriteRelabelDropAndAdd) {
    const std::vector<Item> items = editedBy("\xEF\xBB\xBF"
                                             R"({"id": 1, "plot": "Ana hid. Nobody came.", "answer": 2})"
                                             "\r\n\r\n"
                                             R"({"id": "2", "drop": true, "reason": "unclear"})"
                                             "\r\n"
                                             R"({"id": "3", "reason": "fine", "answer": null})"
                                             "\r\n"
                                             R"({"id": "new", "plot": ["P."], "endings": [" a ", 7]})");
    EXPECT_THAT(kindsOf(items), ElementsAre(u"1 rewritten, relabelled"_s, u"2 dropped"_s, u"new added"_s));
    EXPECT_THAT(items.front().plot, ElementsAre(u"Ana hid."_s, u"Nobody came."_s));
    EXPECT_EQ(items.front().answer, 1);
    EXPECT_EQ(items.back(), (Item{.id = u"new"_s, .plot = {u"P."_s}, .endings = {u"a"_s, u"7"_s}}));
}

TEST(Edits, ThatDoNotFitNameTheirCause) {
    for (const auto& [lines, cause] : std::vector<std::pair<QByteArray, const char*>>{
             {"", "no edits"},
             {"{\"id\": \"1\"}\n{\"id\": \"2\", \"ending\": \"x\"}", "line 2: an edit has no key “ending”"},
             {"{\"id\": \"1\"}\n{\"id\": 1}", "already edited"},
             {R"({"answer": 1})", "with an “id”"},
             {R"({"id": "1", "answer": 0})", "counting from 1"},
             {R"({"id": "1", "answer": true})", "counting from 1"},
             {R"({"id": "1", "answer": 3})", "has 2 endings"},
             {R"({"id": "1", "drop": "yes"})", "true or false"},
             {R"({"id": "1", "endings": "x"})", "a list of texts"},
             {R"({"id": "1", "endings": ["x", " "]})", "Ending 2 is empty"},
             {R"({"id": "1", "endings": ["x", "She won.", "y"]})", "give its answer too"},
             {R"({"id": "9", "answer": 1})", "no item with the id “9”"},
             {R"({"id": "9", "plot": [], "endings": ["x"]})", "2 to 26 endings"},
             {R"([{"id": 1, "drop": true}, {"id": 2, "drop": true}, {"id": 3, "drop": true}])",
              "drop every item"}}) {
        EXPECT_THAT(errorOf([&] { editedBy(lines); }), HasSubstr(cause)) << lines.constData();
    }
}

TEST(Edits, EndingsThatChangePlacesAreRelabelledOnlyIfTheAnswerStaysBehind) {
    EXPECT_THAT(kindsOf(editedBy(R"({"id": 1, "endings": ["She slept.", "She won."], "answer": 2})")),
                ElementsAre(u"1 rewritten"_s));
    EXPECT_THAT(kindsOf(editedBy(R"({"id": 1, "endings": ["She slept.", "She won."]})")),
                ElementsAre(u"1 rewritten, relabelled"_s));
    EXPECT_THAT(kindsOf(editedBy(R"({"id": 1, "endings": ["She came first.", "She slept."]})")),
                ElementsAre(u"1 rewritten"_s));
}

TEST(Edits, AMirrorKeepsItsOriginalsEndingsAndFold) {
    const std::vector<Item> mirrored =
        editedBy(R"({"id": "m", "plot": ["Ana lay down."], "answer": 2, "fields": {"mirror_of": "1"}})");
    ASSERT_EQ(mirrorPairs(mirrored).size(), 1);
    EXPECT_EQ(kinshipByPlot(mirrored).bundles, (std::vector{0, 1, 2, 0}));
    const std::vector<Item> later =
        editedBy(R"({"id": "m", "endings": ["She won.", "She dozed."]})", mirrored);
    EXPECT_THAT(later.front().endings, ElementsAre(u"She won."_s, u"She dozed."_s));
    EXPECT_THAT(errorOf([&] { editedBy(R"({"id": 1, "answer": 2})", mirrored); }),
                HasSubstr("another of the endings"));
}

TEST(Edits, RowNumbersThatHaveShiftedGiveWayToTheParentsIds) {
    std::vector<Item> file = selected(threeItems(), std::vector{1, 2});
    file[0].id = u"1"_s;
    file[1].id = u"2"_s;
    file[1].endings[1] = u"All stayed dry."_s;
    file.push_back({.id = u"3"_s, .plot = {u"New."_s}, .endings = {u"a"_s, u"b"_s}});
    EXPECT_EQ(adoptParentsIds(threeItems(), file), 3);
    EXPECT_THAT(kindsOf(file), ElementsAre(u"1 dropped"_s, u"3 rewritten"_s, u"3-new added"_s));

    std::vector<Item> stable = threeItems();
    stable[0].plot = stable[1].plot;
    EXPECT_EQ(adoptParentsIds(threeItems(), stable), 0);
}

TEST(WordDiff, MarksWholeWordsAndLosesNoText) {
    using enum DiffRun::Kind;
    EXPECT_EQ(wordDiff(u"She never won it."_s, u"She won a cup. "_s),
              (std::vector<DiffRun>{{Same, u"She"_s},
                                    {Removed, u" never"_s},
                                    {Same, u" won"_s},
                                    {Removed, u" it"_s},
                                    {Added, u" a cup"_s},
                                    {Same, u"."_s},
                                    {Added, u" "_s}}));
    EXPECT_EQ(wordDiff(u"他走了"_s, u"他来了"_s),
              (std::vector<DiffRun>{{Same, u"他"_s}, {Removed, u"走"_s}, {Added, u"来"_s}, {Same, u"了"_s}}));
}

} // namespace
} // namespace epilogue::test
