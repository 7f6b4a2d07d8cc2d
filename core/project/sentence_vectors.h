// Stores the vectors of a dataset's sentences, in blocks of items, so that encoding can go on after a stop.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

#include <optional>
#include <span>
#include <vector>

namespace epilogue {

inline constexpr int itemsInAVectorBlock = 512;

/// Each item's plot sentences and then its endings, for consecutive items.
struct VectorBlock {
    int size = 0;
    std::vector<int> plots;    ///< How many sentences each item has.
    std::vector<int> endings;  ///< And how many endings.
    std::vector<float> values; ///< Stored with 16 bits each.
};

struct VectorKey {
    QString encoder;
    DatasetId dataset{};
    /// "fp32", "bf16" or "int8". Empty where it was not recorded: such vectors were computed in one of the
    /// first two.
    QString precision;
};

/// A block that is already there stays.
void saveVectorBlock(Project& project, const VectorKey& key, int block, const VectorBlock& vectors);
/// Throws if it is absent or damaged.
[[nodiscard]] VectorBlock loadVectorBlock(Project& project, const VectorKey& key, int block);
/// The blocks that the dataset needs and the project lacks.
[[nodiscard]] std::vector<int> missingVectorBlocks(Project& project, const VectorKey& key);
/// The keys that have any vectors of the dataset, the more exact first.
[[nodiscard]] std::vector<VectorKey> vectorKeysOf(Project& project, DatasetId dataset);

} // namespace epilogue
