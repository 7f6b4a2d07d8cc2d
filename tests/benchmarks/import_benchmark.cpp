// Imports by the real program, and searches in what they made.
#include "core/base/files.h"
#include "core/data/item_reader.h"
#include "core/data/item_writer.h"
#include "core/project/item_search.h"
#include "core/stats/random.h"
#include "tests/benchmarks/command.h"
#include "tests/benchmarks/report.h"
#include "tests/support/fixtures.h"

#include <QUuid>

#include <cmath>
#include <numeric>

namespace epilogue::test {
namespace {

/// Of ROCStories' shape: random ids, and 45 words with Zipf's frequencies from 30,000. The commonest is "w1".
void writeStories(QIODevice& file, int count) {
    Random random(1);
    file.write("storyid,sentence1,sentence2,sentence3,sentence4,sentence5\n");
    for (int story = 0; story < count; ++story) {
        QByteArray line =
            QUuid::createUuidV5(QUuid(), QByteArray::number(story)).toByteArray(QUuid::WithoutBraces);
        for (int word = 0; word < 45; ++word) {
            line += (word % 9 == 0 ? ",w" : " w") +
                    QByteArray::number(static_cast<int>(std::pow(30'000, random.fraction())));
        }
        file.write(line + '\n');
    }
}

/// The peer is another build of Epilogue.
void compareImports(const Folder& folder) {
    constexpr int rounds = 5;
    const QStringList arguments{u"import"_s, folder.path("turn.epilogue"), folder.path("in.csv"), u"--as"_s,
                                u"d"_s};
    std::vector<double> own;
    std::vector<double> peer;
    for (int round = 0; round < rounds; ++round) {
        peer.push_back(millisecondsOf([&] { runCommand(peerCommand() + arguments); }));
        QFile::remove(folder.path("turn.epilogue"));
        own.push_back(millisecondsOf([&] { runEpilogue(arguments); }));
        QFile::remove(folder.path("turn.epilogue"));
    }
    report("  the same, in turn with the peer", own);
    report("  the peer", peer);
    reportRatio(own, peer);
}

} // namespace

void benchmarkImport() {
    for (const int count : {100'000, 1'000'000}) {
        const Folder folder;
        folder.write("in.csv", bytesWrittenBy([&](QIODevice& file) { writeStories(file, count); }));
        writeItems(readItems({folder.path("in.csv")}).items, folder.path("in.parquet"));
        for (const char* file : {"in.parquet", "in.csv"}) {
            QFile::remove(folder.path("p.epilogue"));
            CommandResult result;
            measure(std::format("import {} stories from {}", count, file), 1, [&](int) {
                result = runEpilogue(
                    {u"import"_s, folder.path("p.epilogue"), folder.path(file), u"--as"_s, u"d"_s});
            });
            std::cout << std::format("  peak memory {:.0f} MB\n", result.peakMegabytes);
        }
        if (count == 100'000 && !peerCommand().isEmpty()) {
            compareImports(folder);
        }
        Project project = Project::open(folder.path("p.epilogue"));
        measure("  index its words afterwards", 1, [&](int) {
            while (indexMoreWords(project, DatasetId{1}) > 0) {
            }
        });
        for (const char* words : {"w1", "w100 w20", "\"w3 w4\""}) {
            measure(std::format("  search for {}", words), 5, [&](int) {
                std::ignore =
                    findItems(project, {.dataset = DatasetId{1}, .text = QString::fromLatin1(words)});
            });
        }
        measure("  load 64 rows", 20, [&](int round) {
            std::vector<int> rows(64);
            std::iota(rows.begin(), rows.end(), count / 20 * round);
            std::ignore = loadItems(project, DatasetId{1}, rows);
        });
    }
}

} // namespace epilogue::test
