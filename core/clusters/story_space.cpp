#include "core/clusters/story_space.h"

#include "core/features/matrix.h"
#include "core/features/principal_axes.h"

namespace epilogue {

std::vector<float> storyVector(std::span<const float> sentences, int size) {
    const Eigen::Map<const Eigen::MatrixXf> given(sentences.data(), size, std::ssize(sentences) / size);
    const Eigen::Index count = given.cols();
    std::vector<float> story(static_cast<std::size_t>(size) * storyPositions);
    Eigen::Map<Eigen::MatrixXf> positions(story.data(), size, storyPositions);
    // In these units a sentence is five long, and a position as long as there are sentences.
    for (Eigen::Index position = 0; position < storyPositions; ++position) {
        for (Eigen::Index sentence = 0; sentence < count; ++sentence) {
            const Eigen::Index overlap = std::min((position + 1) * count, (sentence + 1) * storyPositions) -
                                         std::max(position * count, sentence * storyPositions);
            if (overlap > 0) {
                positions.col(position) +=
                    static_cast<float>(fractionOf(overlap, count)) * given.col(sentence);
            }
        }
    }
    return story;
}

std::optional<StorySpace> StorySpace::fit(ml::Array sample, int dropped, const Monitor& monitor) {
    constexpr int keptComponents = 50;
    constexpr double rounding = 2e-3; // The error of storing the vectors in 16 bits.
    auto columns = columnsOf(sample);
    const double before = columns.cast<double>().norm();
    const Eigen::VectorXf mean = columns.cast<double>().rowwise().mean().cast<float>();
    columns.colwise() -= mean;
    const Eigen::MatrixXf axes = principalAxes(columns, dropped + keptComponents, [&] {
        monitor.report(0, Tr::tr("Finding principal components"));
    });
    if (dropped >= axes.cols()) {
        return std::nullopt;
    }
    columns -= axes.leftCols(dropped) * (axes.leftCols(dropped).transpose() * columns);
    const double after = columns.cast<double>().norm();
    if (!(after > rounding * before)) {
        return std::nullopt;
    }
    return StorySpace(
        {{"mean", rowsFrom(mean)},
         {"dropped", rowsFrom(axes.leftCols(dropped))},
         {"axes", rowsFrom(axes.rightCols(axes.cols() - dropped))},
         {"scale", {.shape = {1, 1}, .values = {static_cast<float>(std::sqrt(columns.size()) / after)}}}});
}

StorySpace::StorySpace(ml::Weights weights) : m_weights(std::move(weights)) {
    const auto has = [&](const char* name) {
        const std::vector<std::int64_t>& shape = m_weights[name].shape;
        return shape.size() == 2 && shape.back() == m_weights["mean"].shape.back();
    };
    if (!has("mean") || !has("dropped") || !has("axes") || m_weights["mean"].shape.front() != 1 ||
        m_weights["scale"].values.size() != 1) {
        throw Error(Tr::tr("The stored weights are damaged."));
    }
}

void StorySpace::normalise(ml::Array& rows) const {
    if (rows.shape.back() != m_weights.at("mean").shape.back()) {
        throw Error(
            Tr::tr("The story vectors no longer have the size that they had when they were clustered."));
    }
    auto columns = columnsOf(rows);
    const auto dropped = columnsOf(m_weights.at("dropped"));
    columns.colwise() -= columnsOf(m_weights.at("mean")).col(0);
    columns -= dropped * (dropped.transpose() * columns);
    columns *= m_weights.at("scale").values.front();
}

ml::Array StorySpace::components(const ml::Array& rows) const {
    return rowsFrom(columnsOf(m_weights.at("axes")).transpose() * columnsOf(rows));
}

namespace {

ml::Array wholeStoryVectors(const Vectoriser& vectoriser, std::span<const QStringList> stories,
                            const Monitor& monitor) {
    QStringList texts;
    std::ranges::transform(stories, std::back_inserter(texts),
                           [](const QStringList& story) { return story.join(u' '); });
    return vectoriser(texts, monitor);
}

ml::Array joinedSentenceVectors(const Vectoriser& vectoriser, std::span<const QStringList> stories,
                                const Monitor& monitor) {
    QStringList distinct;
    QHash<QString, qsizetype> rows;
    for (const QStringList& story : stories) {
        for (const QString& sentence : story) {
            if (rows.tryEmplace(sentence, distinct.size()).inserted) {
                distinct.append(sentence);
            }
        }
    }
    const ml::Array sentences = vectoriser(distinct, monitor);
    const int size = static_cast<int>(sentences.shape.back());
    ml::Array vectors{.shape = {std::ssize(stories), qsizetype{size} * storyPositions}};
    for (const QStringList& story : stories) {
        std::vector<float> own;
        for (const QString& sentence : story) {
            std::copy_n(sentences.values.begin() + (rows[sentence] * size), size, std::back_inserter(own));
        }
        std::ranges::copy(storyVector(own, size), std::back_inserter(vectors.values));
    }
    return vectors;
}

} // namespace

StoryVectoriser loadStoryVectoriser(const FeatureOptions& options, const Artifacts& artifacts,
                                    const ml::Compute& compute) {
    const FeatureKind& kind = featureKindOf(options);
    return std::bind_front(kind.readsWholeStories ? wholeStoryVectors : joinedSentenceVectors,
                           kind.load(options, artifacts, compute));
}

} // namespace epilogue
