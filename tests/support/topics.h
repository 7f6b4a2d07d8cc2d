// Made-up stories with known clusters, and NumPy files.
#pragma once

#include "core/data/item.h"
#include "core/ml/weights.h"
#include "core/options/options.h"

namespace epilogue::test {

/// Story i is about topic i % 3: pets, school or cooking. Each starts with one of a few names.
/// With two endings, the first is right and the second is of another topic.
[[nodiscard]] std::vector<Item> topicalStories(int count, std::uint64_t seed, int endings = 1);

/// The right ending is a word that only its own plot has. The answers alternate.
[[nodiscard]] std::vector<Item> echoingItems(int count);

/// Options under which three clusters of such stories are found in a second or two.
[[nodiscard]] Settings quickClusters(const Settings& changes = {});

/// Row i lies around centre i % `centres`, with unit noise.
[[nodiscard]] ml::Array blobs(int count, int size, int centres);

[[nodiscard]] QByteArray npyFile(const QByteArray& header, const QByteArray& body);
[[nodiscard]] QByteArray npyFile(const ml::Array& array);

} // namespace epilogue::test
