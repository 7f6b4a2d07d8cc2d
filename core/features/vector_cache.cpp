#include "core/features/vector_cache.h"

#include "core/ml/cpu.h"
#include "core/options/placement.h"
#include "core/pretrained/checkpoint.h"
#include "core/project/datasets.h"

#include <QFileInfo>

#include <numeric>

namespace epilogue {

VectorKey vectorKeyOf(DatasetId dataset, const QString& pinned, const QString& use) {
    // A folder's weights can be replaced, so its key says which they were.
    const QFileInfo folder(pinned);
    return {.encoder = use + (folder.isDir() ? folder.absoluteFilePath() + u'@' +
                                                   Checkpoint(pinned).weights.fingerprint()
                                             : pinned),
            .dataset = dataset};
}

std::optional<VectorKey> completeVectors(Project& project, DatasetId dataset, const QString& source,
                                         const QString& use, const std::optional<EncoderCompute>& ofRun) {
    const QString wanted = vectorKeyOf(dataset, source, use).encoder;
    for (const VectorKey& key : vectorKeysOf(project, dataset)) {
        const bool suits =
            !ofRun || key.precision == ofRun->precision() || (key.precision.isEmpty() && !ofRun->factors);
        if (suits && (key.encoder == wanted || key.encoder.startsWith(wanted + u'@')) &&
            missingVectorBlocks(project, key).empty()) {
            return key;
        }
    }
    return std::nullopt;
}

void fillVectorBlocks(Project& project, const VectorKey& key,
                      const std::function<VectorBlock(std::span<const Item>, const Monitor&)>& encode,
                      const Monitor& monitor) {
    const int count = datasetWithId(project, key.dataset).items;
    const std::vector<int> missing = missingVectorBlocks(project, key);
    for (std::size_t done = 0; done < missing.size(); ++done) {
        const int first = missing[done] * itemsInAVectorBlock;
        std::vector<int> positions(std::min(itemsInAVectorBlock, count - first));
        std::iota(positions.begin(), positions.end(), first);
        saveVectorBlock(
            project, key, missing[done],
            encode(loadItems(project, key.dataset, positions),
                   monitor.part(fractionOf(done, missing.size()), fractionOf(done + 1, missing.size()))));
    }
}

VectorBlock blockOfSentences(std::span<const Item> items, ml::Array rows) {
    VectorBlock block{.size = static_cast<int>(rows.shape.back()), .values = std::move(rows.values)};
    for (const Item& item : items) {
        block.plots.push_back(static_cast<int>(item.plot.size()));
        block.endings.push_back(static_cast<int>(item.endings.size()));
    }
    return block;
}

Workplace::Workplace(const std::optional<EncoderCompute>& ofRun)
    : encoding(ofRun.value_or(EncoderCompute{.factors = ml::Factors::Int8})) {
    if (!ofRun) {
        ml::useThreads(automaticThreads());
        m_scope.emplace(encoding.compute.device);
    }
}

} // namespace epilogue
