// Computes vectors of a dataset's items once, in blocks that the project keeps.
#pragma once

#include "core/base/progress.h"
#include "core/data/item.h"
#include "core/ml/weights.h"
#include "core/pretrained/encoder_compute.h"
#include "core/project/sentence_vectors.h"

namespace epilogue {

/// The key of the dataset's vectors from this model, if the project has them all. The model's files are then
/// not needed. `use` tells apart the kinds of vector that one model gives. A run takes only its own
/// precision, so that its result does not depend on what was computed before. Anything else takes the most
/// exact.
[[nodiscard]] std::optional<VectorKey>
completeVectors(Project& project, DatasetId dataset, const QString& source, const QString& use = {},
                const std::optional<EncoderCompute>& ofRun = std::nullopt);
/// `pinned` is what fetch() gave.
[[nodiscard]] VectorKey vectorKeyOf(DatasetId dataset, const QString& pinned, const QString& use = {});

/// Gives `encode` the items of each missing block. What was done before a stop is kept.
void fillVectorBlocks(Project& project, const VectorKey& key,
                      const std::function<VectorBlock(std::span<const Item>, const Monitor&)>& encode,
                      const Monitor& monitor);
/// A block of the rows of sentencesOf(items, true).
[[nodiscard]] VectorBlock blockOfSentences(std::span<const Item> items, ml::Array rows);

/// Where an encoder works: as its run does or, outside one, in int8 on the CPU, which leaves each GPU to its
/// one worker.
class Workplace {
public:
    explicit Workplace(const std::optional<EncoderCompute>& ofRun);

    EncoderCompute encoding;

private:
    std::optional<ml::DeviceScope> m_scope;
};

} // namespace epilogue
