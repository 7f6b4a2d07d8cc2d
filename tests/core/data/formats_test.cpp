#include "core/base/limits.h"
#include "core/data/item_rows.h"
#include "core/data/item_writer.h"
#include "core/data/tables/delimited.h"
#include "core/data/tables/workbook_writer.h"
#include "core/stats/random.h"
#include "core/text/sentences.h"
#include "tests/support/reading.h"

namespace epilogue::test {
namespace {

/// Without what a layout adds to an item's texts and answer.
std::vector<Item> bare(std::vector<Item> items) {
    for (Item& item : items) {
        item.fields.clear();
        item.form = ItemForm::Story;
    }
    return items;
}

const Item twoSentences{
    .id = u"1"_s, .plot = {u"Mr. Li ran."_s, u"He won."_s}, .endings = {u"Yes."_s, u"No."_s}, .answer = 1};

TEST(Layouts, TheUsualOnesNeedNoQuestion) {
    for (
        const char* file :
        {R"({"story_id":"1","input_sentence_1":"Mr. Li ran.","input_sentence_2":"He won.","sentence_quiz1":"Yes.","sentence_quiz2":"No.","answer_right_ending":2})",
         R"({"ind":7,"ctx":"Mr. Li ran. He won.","endings":["Yes.","No."],"label":"1"})",
         R"([{"query":"Mr. Li ran. He won.","choices":["Yes.","No."],"gold":1}])",
         R"({"data": [{"question":"Mr. Li ran. He won.","choices":{"text":["Yes.","No."]},"answerKey":"B"}]})",
         ",sent1,sent2,ending0,ending1,label\n0,Mr. Li ran.,He won.,Yes.,No.,1\n",
         "My stories;;\n\n Context ; CHOICES ;Answer\nMr. Li ran. He won.;['Yes.', 'No.'];No.\n;;\n",
         "label|ending2|ending1|plot\n2,0|No.|Yes.|Mr. Li ran. He won.\n"}) {
        for (const QByteArray& bytes : {QByteArray(file), gzipped(file), zipOf({{"folder/in.txt", file}})}) {
            EXPECT_THAT(bare(read(bytes).items), ElementsAre(twoSentences)) << file;
        }
    }
}

TEST(Layouts, CopaAsksItsQuestionInEitherFormat) {
    const Item expected{
        .id = u"9"_s, .plot = {u"A & B fell."_s, copaCause}, .endings = {u"C."_s, u"D."_s}, .answer = 0};
    EXPECT_THAT(
        read(
            R"(<?xml version="1.0"?><!DOCTYPE copa-corpus SYSTEM "copa.dtd"><copa-corpus><item id="9" asks-for="cause"
                        most-plausible-alternative="1"><p>A &amp; B fell.</p><a1>C.</a1><a2>D.</a2></item></copa-corpus>)")
            .items,
        ElementsAre(expected));
    EXPECT_THAT(
        read(
            R"({"premise":"A & B fell.","choice1":"C.","choice2":"D.","question":"cause","label":0,"idx":9})")
            .items,
        ElementsAre(expected));
}

TEST(Layouts, PlainTextHasAStoryOnEachLine) {
    const ReadItems stories =
        read("Ann, Bo and Cy ran. They won.\n\nIt rained, so we left. \"Oh!\" he said.\n");
    ASSERT_EQ(stories.items.size(), 2);
    EXPECT_EQ(stories.items[0].plot, QStringList{u"Ann, Bo and Cy ran."_s});
    EXPECT_EQ(stories.items[1].endings, QStringList{u"\"Oh!\" he said."_s});
    EXPECT_EQ(splitSentences(u"他走了。她笑了！"_s).size(), 2);
    EXPECT_EQ(splitSentences(u"he ran at 5 p.m. today . she won ."_s).size(), 2);
    EXPECT_EQ(splitSentences(u"I met J. K. Rowe. She got a B. So did I. Good."_s).size(), 4);
    EXPECT_THAT(splitSentences(u"Mira planted beans.She watered them."_s),
                ElementsAre(u"Mira planted beans."_s, u"She watered them."_s));
    EXPECT_THAT(splitSentences(u"The U.S. Navy left the U.S. It sailed."_s),
                ElementsAre(u"The U.S. Navy left the U.S."_s, u"It sailed."_s));
}

TEST(Layouts, AnythingElseIsMappedByNameOrNumber) {
    const QByteArray file = "story,good,bad,k\nMr. Li ran. He won.,Yes.,No.,B\n";
    EXPECT_THAT(errorReading(file), HasSubstr("--plot"));
    EXPECT_THAT(
        read(file, {.columns = {.plot = {u"Story"_s}, .endings = {u"good"_s, u"3"_s}, .answer = u"k"_s}})
            .items,
        ElementsAre(twoSentences));
    EXPECT_EQ(
        read(file, {.columns = {.plot = {u"1"_s}, .endings = {u"2"_s, u"3"_s}, .headerRow = 0}}).items.size(),
        2);
    EXPECT_THAT(errorReading(file, {.columns = {.plot = {u"tale"_s}}}), HasSubstr("no column “tale”"));
    EXPECT_THAT(errorReading("PAR1...."), AllOf(HasSubstr("Parquet"), HasSubstr("damaged")));
}

TEST(Layouts, WhatIsAmbiguousNamesItsFlag) {
    EXPECT_THAT(warningsOf(read("plot,ending1,ending2,answer\nA.,B.,C.,1\n")), HasSubstr("--answers-from 0"));
    EXPECT_THAT(warningsOf(read(R"({"ctx":"A.","endings":["B.","C."],"label":1})")),
                HasSubstr("--answers-from 1"));
    const QByteArray two = zipOf({{"a.txt", "One ran. Two won.\n"}, {"b.txt", "Three ran. Four won.\n"}});
    EXPECT_THAT(errorReading(two, {.table = {.part = u"c.txt"_s}}), HasSubstr("a.txt, b.txt"));
    EXPECT_EQ(read(two, {.table = {.part = u"b.txt"_s}}).items.at(0).endings.front(), u"Four won."_s);
}

TEST(Layouts, NothingIsMisreadInSilence) {
    QByteArray damaged = gzipped("One ran. Two won.\n");
    damaged[damaged.size() - 6] ^= 1;
    for (const auto& [file, cause] : std::vector<std::pair<QByteArray, const char*>>{
             {"id,s1,s2,ending1,ending2\n1,A.,B.,C.,D.\n", "not recognised"},
             {"context,choices\nA.,Yes; No\n", "not a list"},
             {R"({"plot":["A.","B."],"ending1":["C.","D."],"ending2":["E.","F."]})", "by columns"},
             {R"({"plot":{"0":"A."},"ending1":{"0":"C."},"ending2":{"0":"E."}})", "by columns"},
             {damaged, "checksum"}}) {
        EXPECT_THAT(errorReading(file), HasSubstr(cause));
    }
    EXPECT_THAT(warningsOf(read("plot,,ending1,ending2\nA.,B.,C.,D.\n")), HasSubstr("left out: #2"));
    const ReadItems sums = read(R"({"question":"1+1?","choices":["2","1"],"answer":"2"})");
    EXPECT_EQ(sums.items.at(0).answer, 0);
    EXPECT_THAT(warningsOf(sums), HasSubstr("--answers-from"));
    EXPECT_EQ(read("Title,Sentence 1\nplot,choices,label\n\"Oh, well, so,\nyes.\",\"['a\\xa0b', 'c']\",NA\n")
                  .items.at(0)
                  .endings.front(),
              u"a\u00a0b"_s);
    EXPECT_THAT(
        read("My title\n\nq,a,b,k\nMr. Li ran. He won.,Yes.,No.,2\n",
             {.columns = {.plot = {u"1"_s}, .endings = {u"2"_s, u"3"_s}, .answer = u"4"_s, .headerRow = 3}})
            .items,
        ElementsAre(twoSentences));
}

TEST(Streaming, ALongFileReadsAsAShortOneDoes) {
    QByteArray table = "plot,ending1,ending2,label\r\n";
    for (int row = 0; row < 30'000; ++row) {
        table += "\"Zoë ran " + QByteArray::number(row) + " miles\r\nand went on and on and on.\",Yes.,No.," +
                 QByteArray::number(row % 2) + "\r\n";
    }
    const std::vector<Item> items = read(table).items;
    ASSERT_EQ(items.size(), 30'000);
    for (int row = 0; row < 30'000; ++row) {
        ASSERT_EQ(items[row].plot, QStringList{u"Zoë ran %1 miles\nand went on and on and on."_s.arg(row)});
        ASSERT_EQ(items[row].answer, row % 2);
    }
    EXPECT_THAT(errorReading(table + "A.,B.,C.,2\n"),
                AllOf(HasSubstr("line 60002"), HasSubstr("--answers-from")));
    const Folder folder;
    for (const char* name : {"long.json", "long.xlsx"}) {
        writeItems(items, folder.path(name));
        EXPECT_TRUE(readItems({folder.path(name)}).items == items) << name;
    }
}

TEST(Limits, AreNamedInTheRefusal) {
    const QByteArray endless(limits::rowCharacters + 1, 'a');
    for (const auto& [file, cause] : std::vector<std::pair<QByteArray, const char*>>{
             {"plot,ending1,ending2\n" + endless, "1,000,000 characters"},
             {R"({"plot":")" + endless, "1,000,000 characters"},
             {"<copa-corpus><item><p>" + endless + "</p></item></copa-corpus>", "1,000,000 characters"},
             {QByteArray("Go on. ").repeated(1002), "1,000 sentences"},
             {R"({"endings":[)" + QByteArray("\"a\",").repeated(26) + "\"b\"]}", "26 endings"},
             {QByteArray(R"({"a":)").repeated(100), "64 levels"},
             {"<copa-corpus>" + QByteArray("<a>").repeated(100), "64 levels"},
             {zipOf({{"a.txt", QByteArray(70 * limits::megabyte, '\n')}}), "200 times its size"}}) {
        EXPECT_THAT(errorReading(file), HasSubstr(cause));
    }
}

TEST(Limits, XmlReadsNoOtherFileAndExpandsNothing) {
    const Folder folder;
    const QByteArray secret = folder.write("secret", "Hidden.").toUtf8();
    for (const QByteArray& entity : {"SYSTEM \"file://" + secret + '"', QByteArray("\"Much.\"")}) {
        EXPECT_THAT(errorReading("<!DOCTYPE c [<!ENTITY e " + entity +
                                 ">]><copa-corpus><item><p>&e;</p><a1>A</a1><a2>B</a2></item></copa-corpus>"),
                    HasSubstr("entities"));
    }
}

TEST(Workbooks, HaveSharedStringsGapsAndSeveralSheets) {
    const QByteArray book = zipOf(
        {{"xl/workbook.xml",
          R"(<workbook xmlns:r="r"><sheets><sheet name="Notes" r:id="a"/><sheet name="Data" r:id="b"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<Relationships><Relationship Id="b" Target="/xl/two.xml"/></Relationships>)"},
         {"xl/sharedStrings.xml", "<sst><si><t>plot</t></si><si><r><t>Mr. Li ran. </t></r><r><t>He "
                                  "won.</t></r><rPh><t>no</t></rPh></si></sst>"},
         {"xl/two.xml",
          R"(<worksheet><sheetData><row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="str"><f>1+1</f><v>ending1</v></c>
            <c t="str"><v>ending2</v></c><c t="str"><v>answer</v></c></row><row r="4"/><row r="5"><c r="B5" t="s"><v>1</v></c>
            <c r="D5" t="str"><v>Yes.</v></c><c t="str"><v>No_x002E_</v></c><c><v>2</v></c></row></sheetData></worksheet>)"}});
    EXPECT_THAT(read(book, {.table = {.part = u"Data"_s}}).items, ElementsAre(twoSentences));
    EXPECT_THAT(errorReading(book, {.table = {.part = u"Other"_s}}), HasSubstr("Notes, Data"));
}

std::vector<Item> awkwardItems(std::uint64_t seed, bool corpus) {
    const QStringList pieces{u"a"_s,    u"Zoë"_s, u"你好"_s, u"😀"_s,  u"שלום"_s,  u","_s,
                             u";"_s,    u"\t"_s,  u"\""_s,   u"'"_s,   u"\n"_s,    u" "_s,
                             u"="_s,    u"-"_s,   u"\\"_s,   u"<b>"_s, u"&amp;"_s, u"_x0041_"_s,
                             u"\x01"_s, u"[1]"_s, u"."_s,    u"|"_s};
    Random random(seed);
    const auto texts = [&](std::size_t count) {
        QStringList made(static_cast<qsizetype>(count));
        for (QString& text : made) {
            for (std::size_t left = random.below(4); left > 0; --left) {
                text += pieces[static_cast<qsizetype>(random.below(pieces.size()))];
            }
            text = (text + u'w').trimmed();
        }
        return made;
    };
    std::vector<Item> items(1 + random.below(6));
    for (int row = 0; Item& item : items) {
        item = {.id = texts(1).front() + QString::number(++row),
                .title = texts(random.below(2)).value(0),
                .plot = texts(random.below(5)),
                .endings = texts(corpus ? 1 : 2 + random.below(3))};
        if (!corpus && random.below(4) > 0) {
            item.answer = static_cast<int>(random.below(item.endings.size()));
            item.form = static_cast<ItemForm>(random.below(4));
        }
        for (const QString& name : {u"subject"_s, u"label"_s, u"B"_s, u"a.b c"_s}) {
            if (random.below(3) == 0) {
                item.fields.insert(name, texts(1).front());
            }
        }
    }
    return items;
}

TEST(RoundTrip, ExportAndImportGiveTheSameItems) {
    const Folder folder;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const std::vector<Item> items = awkwardItems(seed, seed % 3 == 0);
        for (const char* name : {"a.csv", "a.tsv", "a.xlsx", "a.json", "a.jsonl", "a.csv.gz", "a.xlsx.zip",
                                 "a.parquet", "a.parquet.gz"}) {
            writeItems(items, folder.path(name));
            std::vector<Item> again;
            EXPECT_EQ(errorOf([&] { again = readItems({folder.path(name)}).items; }), "");
            ASSERT_TRUE(again == items) << name << ", seed " << seed << ":\n"
                                        << readFile(folder.path(name)).toStdString();
        }
    }
}

TEST(RoundTrip, NarrowFormatsHoldWhatTheyCanAndRefuseTheRest) {
    const Folder folder;
    const std::vector<Item> copa{
        {.id = u"<1>"_s, .plot = {u"A & B."_s, copaEffect}, .endings = {u"C"_s, u"D"_s}, .answer = 1}};
    const std::vector<Item> corpus{{.id = u"1"_s, .plot = {u"One ran."_s}, .endings = {u"Two won."_s}}};
    for (const auto& [name, items] : {std::pair("a.xml", copa), {"a.txt", corpus}}) {
        writeItems(items, folder.path(name));
        EXPECT_EQ(readItems({folder.path(name)}).items, items);
        EXPECT_THAT(errorOf([&] { writeItems(std::vector{twoSentences}, folder.path(name)); }),
                    HasSubstr("Choose JSON Lines"));
    }
}

TEST(RealFiles, GiveTheirKnownResults) {
    if (realData("").isEmpty()) {
        GTEST_SKIP() << "EPILOGUE_DATA is not set";
    }
    for (const auto& [name, count, labelled, endings] :
         {std::tuple("wild/val-tabs.tsv", 1871, 1871, 2),
          {"wild/test-extra-columns.tsv", 1871, 1871, 2},
          {"wild/test-bom.csv", 1871, 1871, 2},
          {"wild/test2018-no-id.csv", 1571, 0, 2},
          {"wild/no-header-bad-bytes.csv", 2343, 0, 2},
          {"wild/rocstories-official-head.csv", 29, 0, 1},
          {"wild/stories-unsplit.json", 5000, 0, 1},
          {"other/copa-dev.xml", 500, 500, 2},
          {"other/llm-foundry-copa.jsonl", 100, 100, 2},
          {"other/llm-foundry-hellaswag_small.jsonl", 4, 4, 4},
          {"other/superglue-fewglue-train.jsonl", 32, 32, 2},
          {"other/superglue-fewglue-unlabeled.jsonl", 400, 0, 2},
          {"other/swag-sample.json", 10, 10, 4},
          {"other/xstorycloze-es.tsv", 360, 360, 2},
          {"other/xstorycloze-zh.tsv", 360, 360, 2}}) {
        const std::vector<Item> items = readItems({realData(name)}).items;
        EXPECT_EQ(items.size(), count) << name;
        EXPECT_EQ(count - std::ranges::count(items, std::optional<int>(), &Item::answer), labelled) << name;
        EXPECT_EQ(items.back().endings.size(), endings) << name;
    }
    const ReadItems renamed = readItems({realData("wild/val-renamed-zero-based.csv")});
    EXPECT_TRUE(std::ranges::equal(renamed.items, readItems({realData("storycloze/val2016.csv")}).items, {},
                                   &Item::answer, &Item::answer));
    EXPECT_THAT(warningsOf(renamed), HasSubstr("so 0 is the first ending"));
    EXPECT_THAT(warningsOf(readItems({realData("wild/no-header-bad-bytes.csv")})),
                AllOf(HasSubstr("lines"), HasSubstr("UTF-8")));
    EXPECT_THAT(errorOf([] { std::ignore = readItems({realData("wild/one-row-per-ending.csv")}); }),
                HasSubstr("one row per ending"));
}

TEST(Delimited, GuardsFormulasButNotNumbers) {
    EXPECT_EQ(delimitedLine({u"-1.25"_s, u"+3"_s, u"-1+A1"_s, u"=2"_s}, u','), u"-1.25,+3,'-1+A1,'=2\n"_s);
}

} // namespace
} // namespace epilogue::test
