#include "tests/fuzz/targets.h"

#include "core/base/packing.h"
#include "core/data/edits_file.h"
#include "core/data/item_reader.h"
#include "core/data/npy.h"
#include "core/data/predictions/prediction_files.h"
#include "core/data/tables/parquet_writer.h"
#include "core/data/tables/workbook_writer.h"
#include "core/data/treebank.h"
#include "core/pretrained/safetensors.h"
#include "core/study/answer_files.h"
#include "core/study/link_requests.h"
#include "core/text/sentences.h"
#include "core/text/tokenizer.h"
#include "core/text/word_vectors.h"

#include <QTemporaryDir>

namespace epilogue::test {
namespace {

QString fileWith(const QByteArray& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(u"input"_s));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error("cannot write the input");
    }
    return file.fileName();
}

void readStories(const QByteArray& bytes) {
    for (const Item& item : readItems({fileWith(bytes)}).items) {
        if (item.endings.isEmpty() || item.answer >= item.endings.size() || item.answer.value_or(0) < 0) {
            throw std::logic_error("an impossible item was read");
        }
    }
}

/// A checksum would keep changed bytes from ever reaching the XML.
void readSheet(const QByteArray& xml) {
    readStories(zipped({{u"xl/workbook.xml"_s, R"(<workbook><sheet name="s" id="1"/></workbook>)"},
                        {u"xl/_rels/workbook.xml.rels"_s, R"(<r><l Id="1" Target="s.xml"/></r>)"},
                        {u"xl/sharedStrings.xml"_s, xml},
                        {u"xl/s.xml"_s, xml}}));
}

void readOutsidePredictions(const QByteArray& bytes) {
    const std::vector<Item> items{{.id = u"a"_s, .endings = {u"x"_s, u"y"_s}, .answer = 0},
                                  {.id = u"2"_s, .endings = {u"x"_s, u"y"_s, u"z"_s}}};
    std::ignore = readPredictions(fileWith(bytes), items);
}

void readMatrix(const QByteArray& bytes) {
    const NpyArray array(fileWith(bytes), 2);
    std::ignore = array.read(0, std::min<qint64>(array.rows(), 4));
}

QByteArray npyOf(const QByteArray& header, const QByteArray& values) {
    return QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header + values;
}

} // namespace

const std::vector<FuzzTarget>& fuzzTargets() {
    static const QByteArray table =
        "id,sentence1,ending1,ending2,label\r\na,\"One, \"\"two\"\".\",Yes.,No.,2\n";
    static const std::vector<FuzzTarget> targets{
        {"tables",
         readStories,
         {table, "Mr. Li ran. He won!\nIt rained. Zo\xeb left.\n", "plot\tendings\nA. B.\t['x', \"y\"]\n"}},
        {"json",
         readStories,
         {R"({"ctx": "A b. C d.", "endings": ["x", "y\u00e9"], "label": "0", "meta": {"k": [1, {}]}})",
          R"({"version": 1, "data": [{"premise": "p", "question": "cause", "choice1": "a", "choice2": "b"}]})",
          R"(["A b. C d.", "E f."])"}},
        {"copa",
         readStories,
         {R"(<?xml version="1.0"?><!DOCTYPE c SYSTEM "c.dtd"><copa-corpus><item id="1" asks-for="cause" )"
          R"(most-plausible-alternative="2"><p>A &amp; B.</p><a1>C.</a1><a2><![CDATA[D.]]></a2></item></copa-corpus>)"}},
        {"sheets",
         readSheet,
         {R"(<w><si><r><t>story</t></r><rPh><t>x</t></rPh></si><row r="2"><c r="A2" t="s"><v>0</v></c></row>)"
          R"(<row><c t="inlineStr"><is><t>A_x0020_b. C d.</t></is></c></row></w>)"}},
        {"archives",
         readStories,
         {gzipped(table), zipped({{u"a.csv"_s, table}}),
          workbookOf(std::vector<QStringList>{{u"story"_s}, {u"A b. C d."_s}})}},
        {"parquet",
         readStories,
         {parquetOf({{.name = u"endings"_s, .values = std::vector<QStringList>{{u"x"_s, u"y"_s}}},
                     {.name = u"answer"_s, .values = std::vector<std::optional<int>>{2}}})}},
        {"predictions",
         readOutsidePredictions,
         {"id;choice\na;2\n2;C\n",
          R"({"doc_id": 0, "target": "0", "filtered_resps": [["-1.5", "False"], [-2, false]]})",
          R"({"doc": {"ctx": "p", "endings": ["y", "x"]}, "arguments": [["A. y\nB. x", " A"], ["", " B"]], "filtered_resps": [-1, -Infinity]})",
          R"({"eval": {}, "samples": [{"input": "p", "choices": ["x", "y"], "target": "A", "scores": {"c": {"answer": "B"}}}]})",
          "A\nC\n", "id,scores\na,[1. 2.]\n"}},
        {"answers",
         [](const QByteArray& bytes) {
             FileReport report(u"input"_s);
             std::ignore = readAnswerFile(fileWith(bytes), report);
         },
         {"sheet,trial,choice,tags\nabc,1,A,x;y\n",
          R"({"sheet": "abc", "answers": [{"trial": 1, "choice": "A", "tags": ["x"]}]})"}},
        {"edits",
         [](const QByteArray& bytes) {
             const std::vector<Item> items{{.id = u"a"_s, .endings = {u"x"_s, u"y"_s}, .answer = 0}};
             std::ignore = applyEdits(items, readEdits(fileWith(bytes)).edits);
         },
         {R"({"id": "a", "endings": ["x", "z", 3], "answer": 2, "reason": "r", "drop": false})"
          "\n"
          R"({"id": "m", "plot": "A b. C d.", "answer": 1, "fields": {"mirror_of": "a"}})"}},
        {"requests",
         [](const QByteArray& bytes) {
             if (const LinkRequest request = readLinkRequest(bytes);
                 request.trial < 0 || request.response.side < 0) {
                 throw std::logic_error("an impossible request was read");
             }
         },
         {R"({"action": "answer", "token": "s1", "trial": 2, "side": 1, "confidence": null, "fit": "both", "tags": ["a"], "note": "é", "milliseconds": 900})"}},
        {"vectors",
         [](const QByteArray& bytes) { std::ignore = readWordVectors(fileWith(bytes), {u"cat"_s}, 5); },
         {"2 3\ncat 1 2 3\nnew york 0.5 -1e-2 4\n"}},
        {"treebank",
         [](const QByteArray& bytes) { std::ignore = readTreebank(fileWith(bytes)); },
         {"(3 (2 A) (4 delight))\n", "__label__4 A delight\n"}},
        {"npy",
         readMatrix,
         {npyOf("{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2), }\n", QByteArray(16, '\0')),
          npyOf("{'descr': '|O', 'fortran_order': False, 'shape': (1,), }\n",
                QByteArray("\x80\x02U\x08\0\0\0\0\0\0\0\0.", 13))}},
        {"safetensors",
         [](const QByteArray& bytes) { std::ignore = fromSafetensors(bytes); },
         {toSafetensors({{"w", {.shape = {2, 2}, .values = {1, 2, 3, 4}}}}),
          toSafetensors({{"w", {.shape = {2, 2}, .values = {1, 2, 3, 4}}}}, Storage::MatricesAsBytes)}},
        {"text",
         [](const QByteArray& bytes) {
             std::ignore = tokenize(withWordBreaks(splitSentences(QString::fromUtf8(bytes)).join(u' ')));
         },
         {"“Don’t!” said Dr. İ. 他走了。😀 e\xcc\x81"}}};
    return targets;
}

} // namespace epilogue::test
