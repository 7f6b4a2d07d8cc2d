#include "core/clusters/corpus_vectors.h"

#include "core/clusters/story_space.h"
#include "core/data/npy.h"
#include "core/features/matrix.h"
#include "core/features/similar_stories.h"
#include "core/options/placement.h"

namespace epilogue {
namespace {

constexpr qint64 storiesAtOnce = 256;

void fillFromCache(StoryMatrix& matrix, Project& project, const RunSpec& spec, const FeatureOptions& features,
                   std::span<const Item> corpus, const Monitor& monitor) {
    const VectorKey key =
        encodeDataset(project, spec.train, sourceOf(features), monitor, features.encodingOn(computeOf(spec)));
    for (int index = 0; matrix.count() < std::ssize(corpus); ++index) {
        monitor.report(1, Tr::tr("Joining sentence vectors"));
        const VectorBlock block = loadVectorBlock(project, key, index);
        ml::Array stories{.shape = {std::ssize(block.plots), std::int64_t{block.size} * storyPositions}};
        auto next = block.values.begin();
        const auto after = [&](std::ptrdiff_t sentences) { return next + (sentences * block.size); };
        for (std::size_t item = 0; item < block.plots.size(); ++item) {
            const int plot = block.plots[item];
            const int ending = corpus[matrix.count() + item].answer.value_or(0);
            if (ending >= block.endings[item]) {
                throw Error(Tr::tr("The stored sentence vectors are damaged."));
            }
            std::vector<float> sentences(next, after(plot));
            sentences.insert(sentences.end(), after(plot + ending), after(plot + ending + 1));
            std::ranges::copy(storyVector(sentences, block.size), std::back_inserter(stories.values));
            next = after(plot + block.endings[item]);
        }
        matrix.append(stories);
    }
}

/// Centred and scaled first, since 16 bits would lose values that are huge, tiny or far from 0.
void fillFromFile(StoryMatrix& matrix, const QString& path, qint64 count, const Monitor& monitor) {
    const NpyArray file(path);
    if (file.rows() != count) {
        throw Error(
            Tr::tr("%1 has %2 rows, but the dataset has %3 stories. It needs one for each, in their order.")
                .arg(path)
                .arg(file.rows())
                .arg(count));
    }
    const std::vector<float> first = file.read(0);
    const auto forEachBlock = [&](const Monitor& part, const std::function<void(ml::Array&)>& use) {
        for (qint64 row = 0; row < count; row += storiesAtOnce) {
            part.report(fractionOf(row, count), Tr::tr("Reading the matrix"));
            const qint64 rows = std::min(storiesAtOnce, count - row);
            ml::Array block{.shape = {rows, file.width()}, .values = file.read(row, rows)};
            columnsOf(block).colwise() -= Eigen::VectorXf::Map(first.data(), file.width());
            use(block);
        }
    };
    float largest = std::numeric_limits<float>::min();
    forEachBlock(monitor.part(0, 0.5), [&](ml::Array& block) {
        largest = std::max(largest, columnsOf(block).cwiseAbs().maxCoeff());
    });
    forEachBlock(monitor.part(0.5, 1), [&](ml::Array& block) {
        columnsOf(block) /= largest;
        matrix.append(block);
    });
}

} // namespace

void fillStoryMatrix(StoryMatrix& matrix, Project& project, const RunSpec& spec,
                     const FeatureOptions& features, std::span<const Item> corpus, const Artifacts& fitted,
                     const Monitor& monitor) {
    const FeatureKind& kind = featureKindOf(features);
    if (kind.download == Pretrained::Kind::SentenceEncoder && !kind.readsWholeStories) {
        fillFromCache(matrix, project, spec, features, corpus, monitor);
        return;
    }
    if (kind.load == nullptr) {
        fillFromFile(matrix, sourceOf(features), std::ssize(corpus), monitor);
        return;
    }
    const StoryVectoriser vectoriser = loadStoryVectoriser(features, fitted, computeOf(spec));
    while (matrix.count() < std::ssize(corpus)) {
        monitor.report(fractionOf(matrix.count(), corpus.size()), Tr::tr("Encoding sentences"));
        std::vector<QStringList> stories(
            std::min(storiesAtOnce, qint64{std::ssize(corpus)} - matrix.count()));
        std::ranges::transform(corpus.subspan(matrix.count(), stories.size()), stories.begin(), storyOf);
        matrix.append(vectoriser(stories, {.stop = monitor.stop}));
    }
}

} // namespace epilogue
