// The verbs of a repair, from the real program.
#include "core/data/item_writer.h"
#include "tests/app/program.h"

namespace epilogue::test {
namespace {

using RepairVerbs = Program;

TEST_F(RepairVerbs, ReviseDiffSuspectsProofAndRelease) {
    std::vector<Item> items = withRightEndingFirst(plantedItems(40, 1));
    writeItems(items, folder.path("a.csv"));
    QByteArray table = "id,choice\n";
    std::ranges::for_each(items, [&](const Item& item) { table += item.id.toUtf8() + ",1\n"; });
    folder.write("model.csv", table);
    folder.write("edits.jsonl", R"({"id": "item-3", "answer": 2})"
                                "\n"
                                R"({"id": "item-4", "drop": true})");
    ASSERT_EQ(run(u"import p.epilogue a.csv --as a --keep-order --answers-from 1"_s).code, 0);
    ASSERT_EQ(run(u"import-predictions p.epilogue model.csv --dataset a --answers-from 1"_s).code, 0);

    const QJsonObject revised =
        run(u"revise p.epilogue --dataset a --edits edits.jsonl --as b --json"_s).json();
    EXPECT_EQ(revised["parent"_L1].toString(), u"a"_s);
    EXPECT_EQ(revised["items"_L1].toInt(), 39);
    EXPECT_EQ(run(u"diff p.epilogue a b --json"_s).out,
              R"({"added":[],"dropped":["item-4"],"relabelled":["item-3"],"rewritten":[]})"
              "\n");
    const QByteArrayList suspects =
        run(u"suspects p.epilogue --dataset b --json"_s).out.trimmed().split('\n');
    EXPECT_EQ(suspects.size(), 39);
    EXPECT_EQ(QJsonDocument::fromJson(suspects.front())["id"_L1].toString(), u"item-3"_s);
    EXPECT_TRUE(run(u"proof p.epilogue --dataset b --json"_s).json()["after"_L1]["biased"_L1].toBool());
    EXPECT_THAT(run(u"proof p.epilogue --dataset a"_s).error, HasSubstr("not a version"));
    EXPECT_EQ(run(u"release p.epilogue --dataset b --out out --json"_s).json()["files"_L1].toArray().size(),
              7);
    const QJsonObject imported =
        run(u"import p.epilogue out/data/items.parquet --as c --version-of a --json"_s).json();
    EXPECT_EQ(imported["changes"_L1], revised["changes"_L1]);
}

} // namespace
} // namespace epilogue::test
