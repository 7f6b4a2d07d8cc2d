// A dataset's sentence vectors, encoded once, and the stories that they show to be alike.
#pragma once

#include "core/base/progress.h"
#include "core/pretrained/encoder_compute.h"
#include "core/project/sentence_vectors.h"

namespace epilogue {

inline constexpr QLatin1StringView defaultSentenceEncoder("sentence-transformers/all-MiniLM-L6-v2");

/// The key of the dataset's vectors, if the project has them all. The checkpoint is then not needed.
[[nodiscard]] std::optional<VectorKey>
storedSentenceVectors(Project& project, DatasetId dataset, const QString& encoder,
                      const std::optional<EncoderCompute>& ofRun = std::nullopt);
/// Downloads the encoder if need be, and encodes what is missing. What was done before a stop is kept.
/// Outside a run, it works on the CPU, which leaves each GPU to its one worker.
VectorKey encodeDataset(Project& project, DatasetId dataset, const QString& encoder,
                        const Monitor& monitor = {},
                        const std::optional<EncoderCompute>& ofRun = std::nullopt);

struct Neighbour {
    int position = 0;
    float cosine = 0;
};

/// All other items, the most alike first. A story is the mean of its sentences, its endings counting as one.
[[nodiscard]] std::vector<Neighbour> rankBySimilarity(Project& project, const VectorKey& key, int position,
                                                      const Monitor& monitor = {});
/// All items, in the same way.
[[nodiscard]] std::vector<Neighbour> rankByCosine(Project& project, const VectorKey& key,
                                                  const std::vector<float>& unitVector,
                                                  const Monitor& monitor = {});

} // namespace epilogue
