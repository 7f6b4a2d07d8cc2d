#include "core/project/sentence_vectors.h"

#include "core/base/indices.h"
#include "core/project/datasets.h"
#include "core/project/sqlite.h"

#include <QFloat16>
#include <QtEndian>

#include <array>
#include <numeric>

namespace epilogue {
namespace {

constexpr std::array exactFirst{"fp32"_L1, ""_L1, "bf16"_L1, "int8"_L1};

QString storedPrefixFor(const QString& precision) {
    return precision.isEmpty() ? QString() : precision + u'|';
}

QString storedEncoder(const VectorKey& key) {
    return storedPrefixFor(key.precision) + key.encoder;
}

} // namespace

void saveVectorBlock(Project& project, const VectorKey& key, int block, const VectorBlock& vectors) {
    std::vector<qfloat16> halves(vectors.values.size());
    qFloatToFloat16(halves.data(), vectors.values.data(), std::ssize(halves));
    QByteArray bytes(2 * std::ssize(halves), Qt::Uninitialized);
    qToLittleEndian<quint16>(halves.data(), std::ssize(halves), bytes.data());
    project.database().run(
        "INSERT OR IGNORE INTO sentence_vectors VALUES (?, ?, ?, ?, ?, ?, ?)",
        {key.dataset, storedEncoder(key), block, vectors.size, vectors.plots, vectors.endings, bytes});
}

VectorBlock loadVectorBlock(Project& project, const VectorKey& key, int block) {
    sql::Statement row = project.database().query("SELECT size, plots, endings, bytes FROM sentence_vectors "
                                                  "WHERE dataset = ? AND encoder = ? AND block = ?",
                                                  {key.dataset, storedEncoder(key), block});
    if (row.next()) {
        VectorBlock vectors{.size = row.whole(0), .plots = row.integers(1), .endings = row.integers(2)};
        const QByteArray bytes = row.blob(3);
        const auto sum = [](const std::vector<int>& counts) {
            return std::accumulate(counts.begin(), counts.end(), 0.0,
                                   [](double total, int count) { return count < 0 ? NAN : total + count; });
        };
        const int items = std::min(itemsInAVectorBlock,
                                   datasetWithId(project, key.dataset).items - (block * itemsInAVectorBlock));
        if (std::ssize(vectors.plots) == items && std::ssize(vectors.endings) == items && vectors.size > 0 &&
            2 * (sum(vectors.plots) + sum(vectors.endings)) * vectors.size ==
                static_cast<double>(bytes.size())) {
            std::vector<qfloat16> halves(bytes.size() / 2);
            qFromLittleEndian<quint16>(bytes.data(), std::ssize(halves), halves.data());
            vectors.values.resize(halves.size());
            qFloatFromFloat16(vectors.values.data(), halves.data(), std::ssize(halves));
            return vectors;
        }
    }
    throw Error(Tr::tr("The stored sentence vectors are damaged."));
}

std::vector<int> missingVectorBlocks(Project& project, const VectorKey& key) {
    const std::vector<int> present =
        project.database()
            .query("SELECT block FROM sentence_vectors WHERE dataset = ? AND encoder = ? ORDER BY block",
                   {key.dataset, storedEncoder(key)})
            .collect([](const sql::Statement& row) { return row.whole(0); });
    std::vector<int> blocks = allIndices(
        (datasetWithId(project, key.dataset).items + itemsInAVectorBlock - 1) / itemsInAVectorBlock);
    std::erase_if(blocks, [&](int block) { return std::ranges::binary_search(present, block); });
    return blocks;
}

std::vector<VectorKey> vectorKeysOf(Project& project, DatasetId dataset) {
    std::vector<VectorKey> keys =
        project.database()
            .query("SELECT DISTINCT encoder FROM sentence_vectors WHERE dataset = ?", {dataset})
            .collect([&](const sql::Statement& row) {
                const QString stored = row.text(0);
                const QString first = stored.section(u'|', 0, 0);
                const QString precision = std::ranges::count(exactFirst, first) > 0 ? first : QString();
                return VectorKey{.encoder = stored.mid(storedPrefixFor(precision).size()),
                                 .dataset = dataset,
                                 .precision = precision};
            });
    std::ranges::stable_sort(
        keys, {}, [](const VectorKey& key) { return std::ranges::find(exactFirst, key.precision); });
    return keys;
}

} // namespace epilogue
