#include "core/atlas/shuffled_words.h"

#include "core/features/content_words.h"
#include "core/stats/random.h"

namespace epilogue {
namespace {

/// Each text keeps its number of content words.
QStringList withWordsShuffled(const QStringList& texts, Random random, const Monitor& monitor) {
    std::vector<Item> stories(texts.size());
    std::ranges::transform(texts, stories.begin(),
                           [](const QString& text) { return Item{.endings = {text}}; });
    const ContentWords content(stories, monitor);
    std::vector<QString> words;
    std::vector<qsizetype> lengths;
    for (const QString& text : texts) {
        const QStringList own = content.of(text);
        words.insert(words.end(), own.begin(), own.end());
        lengths.push_back(own.size());
    }
    random.shuffle(words);
    QStringList shuffled;
    for (auto next = words.begin(); const qsizetype length : lengths) {
        shuffled += QStringList(next, next + length).join(u' ');
        next += length;
    }
    return shuffled;
}

} // namespace

double stabilityOfShuffledWords(const QStringList& texts, const AtlasOptions& options, int components,
                                const ConsensusOptions& firstLevel, const Monitor& monitor) {
    const QStringList shuffled = withWordsShuffled(texts, Random(firstLevel.seed), monitor.part(0, 0.1));
    const Artifacts fitted = fitAtlasFeatures(options, shuffled, monitor.part(0.1, 0.4));
    const ml::Array vectors =
        featureKindOf(options.features).load(options.features, fitted, {})(shuffled, monitor.part(0.4, 0.5));
    const std::optional<StorySpace> space = StorySpace::fit(vectors, 0, monitor.part(0.5, 0.5));
    return space ? findConsensus(directionsIn(*space, vectors, components), firstLevel, monitor.part(0.5, 1))
                       .meanStability()
                 : 0;
}

} // namespace epilogue
