#include "core/features/similar_stories.h"

#include "core/features/vector_cache.h"
#include "core/pretrained/downloads.h"
#include "core/pretrained/sentence_encoder.h"
#include "core/project/datasets.h"

#include <Eigen/Core>

namespace epilogue {
namespace {

/// A column of unit length for each item.
Eigen::MatrixXf storyVectors(const VectorBlock& block) {
    const Eigen::Map<const Eigen::MatrixXf> sentences(block.values.data(), block.size,
                                                      std::ssize(block.values) / block.size);
    Eigen::MatrixXf stories(block.size, block.plots.size());
    Eigen::Index next = 0;
    for (Eigen::Index item = 0; item < stories.cols(); ++item) {
        const int plot = block.plots[item];
        const int endings = block.endings[item];
        stories.col(item) =
            (sentences.middleCols(next, plot).rowwise().sum() +
             (sentences.middleCols(next + plot, endings).rowwise().sum() / std::max(endings, 1)))
                .normalized();
        next += plot + endings;
    }
    return stories;
}

/// Version 0.1.0 averaged the states of every encoder, so the vectors that it stored may not be the
/// encoder's.
void requireSupportedIfCached(const QString& encoder) {
    try {
        hub::Repository repository(encoder, hub::Reach::CacheOnly);
        std::ignore = poolingOf(repository);
    } catch (const hub::Unavailable&) {
        return; // Stored vectors need no checkpoint.
    }
}

} // namespace

std::optional<VectorKey> storedSentenceVectors(Project& project, DatasetId dataset, const QString& encoder,
                                               const std::optional<EncoderCompute>& ofRun) {
    std::optional<VectorKey> key = completeVectors(project, dataset, encoder, {}, ofRun);
    if (key) {
        requireSupportedIfCached(encoder);
    }
    return key;
}

VectorKey encodeDataset(Project& project, DatasetId dataset, const QString& encoder, const Monitor& monitor,
                        const std::optional<EncoderCompute>& ofRun) {
    if (const auto stored = storedSentenceVectors(project, dataset, encoder, ofRun)) {
        return *stored;
    }
    const QString pinned = fetch({.kind = Pretrained::Kind::SentenceEncoder, .source = encoder}, monitor);
    VectorKey key = vectorKeyOf(dataset, pinned);
    const Workplace workplace(ofRun);
    const SentenceEncoder model(pinned, workplace.encoding);
    key.precision = model.precision();
    fillVectorBlocks(
        project, key,
        [&](std::span<const Item> items, const Monitor& part) {
            return blockOfSentences(items, model.encode(sentencesOf(items, true), part));
        },
        monitor.part(0, 1, Tr::tr("Encoding sentences")));
    return key;
}

std::vector<Neighbour> rankBySimilarity(Project& project, const VectorKey& key, int position,
                                        const Monitor& monitor) {
    const Eigen::VectorXf story = storyVectors(loadVectorBlock(project, key, position / itemsInAVectorBlock))
                                      .col(position % itemsInAVectorBlock);
    std::vector<Neighbour> ranking = rankByCosine(project, key, {story.begin(), story.end()}, monitor);
    std::erase_if(ranking, [&](const Neighbour& other) { return other.position == position; });
    return ranking;
}

std::vector<Neighbour> rankByCosine(Project& project, const VectorKey& key,
                                    const std::vector<float>& unitVector, const Monitor& monitor) {
    const auto story = Eigen::VectorXf::Map(unitVector.data(), std::ssize(unitVector));
    const int count = datasetWithId(project, key.dataset).items;
    std::vector<Neighbour> ranking;
    for (int block = 0; block * itemsInAVectorBlock < count; ++block) {
        monitor.report(fractionOf(ranking.size(), count), Tr::tr("Comparing stories"));
        const Eigen::MatrixXf stories = storyVectors(loadVectorBlock(project, key, block));
        if (stories.rows() != story.size() || !stories.allFinite()) {
            throw Error(Tr::tr("The stored sentence vectors are damaged."));
        }
        for (const auto other : stories.colwise()) {
            ranking.push_back({.position = static_cast<int>(ranking.size()), .cosine = other.dot(story)});
        }
    }

    std::ranges::stable_sort(ranking, std::greater{}, &Neighbour::cosine);
    return ranking;
}

} // namespace epilogue
