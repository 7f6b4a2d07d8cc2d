#include "core/atlas/story_arcs.h"

#include "core/features/vector_cache.h"
#include "core/project/datasets.h"
#include "core/stats/significance.h"

#include <numeric>

namespace epilogue {
namespace {

/// A value for each of sentencesOf(items, true).
std::vector<float> sentimentsOf(Project& project, DatasetId dataset, std::span<const Item> items,
                                const SentimentSource& source, const ml::Compute& compute,
                                const Monitor& monitor) {
    const Vectoriser sentiment = source.load(compute);
    const auto score = [&](std::span<const Item> some, const Monitor& part) {
        return blockOfSentences(some, sentiment(sentencesOf(some, true), part));
    };
    const VectorKey key =
        vectorKeyOf(dataset, source.isLexicon() ? QString() : source.checkpoint(), u"sentiment:"_s);
    const bool kept = !source.isLexicon() && std::ssize(items) == datasetWithId(project, dataset).items;
    if (kept) {
        fillVectorBlocks(project, key, score, monitor);
    }
    std::vector<float> values;
    for (std::size_t first = 0; first < items.size(); first += itemsInAVectorBlock) {
        monitor.report(kept ? 1 : fractionOf(first, items.size()));
        const auto some =
            items.subspan(first, std::min<std::size_t>(itemsInAVectorBlock, items.size() - first));
        const VectorBlock block =
            kept ? loadVectorBlock(project, key, static_cast<int>(first / itemsInAVectorBlock))
                 : score(some, {.stop = monitor.stop});
        if (std::ssize(block.values) != sentencesOf(some, true).size()) {
            throw Error(Tr::tr("The stored sentence vectors are damaged."));
        }
        values.insert(values.end(), block.values.begin(), block.values.end());
    }
    return values;
}

} // namespace

std::vector<StoryArc> arcsOfStories(Project& project, DatasetId dataset, std::span<const Item> items,
                                    const SentimentSource& source, const ml::Compute& compute,
                                    const Monitor& monitor) {
    const std::vector<float> values =
        sentimentsOf(project, dataset, items, source, compute,
                     monitor.part(0, 1, Tr::tr("Reading the sentences’ sentiment")));
    std::vector<StoryArc> arcs;
    Random random(1);
    for (std::span<const float> rest = values; const Item& item : items) {
        const std::vector<float> plot(rest.begin(), rest.begin() + item.plot.size());
        const auto with = [&](qsizetype ending) {
            std::vector<float> story = plot;
            story.insert(story.end() - (item.form == ItemForm::Middle && !plot.empty() ? 1 : 0),
                         rest[plot.size() + ending]);
            return story;
        };
        const std::vector<float> own =
            item.answer || item.endings.size() == 1 ? with(item.answer.value_or(0)) : plot;
        StoryArc& arc = arcs.emplace_back(arcOf(own), shuffledShapes(own, random));
        for (qsizetype ending = 0; item.endings.size() > 1 && ending < item.endings.size(); ++ending) {
            arc.byEnding.push_back(arcOf(with(ending)));
        }
        rest = rest.subspan(plot.size() + item.endings.size());
    }
    return arcs;
}

std::vector<ShapeSummary> summariseShapes(const AtlasStories& stories, std::span<const int> rows) {
    std::vector<ShapeSummary> summaries(stories.arcs.empty() ? 0 : shapeCount);
    for (int index = 0; ShapeSummary& summary : summaries) {
        summary.shape = static_cast<ArcShape>(index);
        double squares = 0;
        for (const int row : rows) {
            const bool has = stories.shapeAt(row) == summary.shape;
            const double shuffled = stories.arcs[row].shuffled.at(index);
            summary.shuffledShare += fractionOf(shuffled, rows.size());
            squares += std::pow((has ? 1 : 0) - shuffled, 2);
            if (has) {
                summary.rows.push_back(row);
                std::ranges::transform(summary.mean, stories.arcs[row].arc, summary.mean.begin(),
                                       std::plus());
            }
        }
        std::ranges::for_each(summary.mean, [&](float& sum) {
            sum = static_cast<float>(fractionOf(sum, summary.rows.size()));
        });
        summary.share = fractionOf(summary.rows.size(), rows.size());
        // Each story is paired with its own shuffles. Half a story is the usual allowance for counts.
        const double excess =
            std::abs(summary.share - summary.shuffledShare) * static_cast<double>(rows.size());
        const double variance = std::max(squares, summary.shuffledShare * (1 - summary.shuffledShare) *
                                                      static_cast<double>(rows.size()));
        if (std::erfc(fractionOf(excess - 0.5, std::sqrt(2 * variance))) < significanceLevel / shapeCount) {
            summary.verdict = summary.share > summary.shuffledShare ? 1 : -1;
        }
        ++index;
    }
    return summaries;
}

int compareShares(std::size_t count, std::size_t of, std::size_t otherCount, std::size_t otherOf,
                  std::size_t tests) {
    if (fisherExact(count, of, otherCount, otherOf) >= fractionOf(significanceLevel, tests)) {
        return 0;
    }
    return fractionOf(count, of) > fractionOf(otherCount, otherOf) ? 1 : -1;
}

std::vector<std::array<ShapeCell, shapeCount>> shapesByTheme(const AtlasStories& stories,
                                                             std::span<const int> themes) {
    std::vector<std::array<ShapeCell, shapeCount>> table(stories.arcs.empty() ? 0 : themes.size());
    std::array<std::size_t, shapeCount> totals{};
    std::vector<std::size_t> sizes(table.size());
    for (std::size_t index = 0; index < table.size(); ++index) {
        for (const int row : stories.rowsIn(themes[index])) {
            const int shape = static_cast<int>(stories.shapeAt(row));
            table[index].at(shape).rows.push_back(row);
            ++totals.at(shape);
            ++sizes[index];
        }
    }
    const std::size_t all = std::reduce(sizes.begin(), sizes.end());
    for (std::size_t index = 0; index < table.size(); ++index) {
        for (int shape = 0; ShapeCell& cell : table[index]) {
            const std::size_t count = cell.rows.size();
            cell.share = fractionOf(count, sizes[index]);
            cell.otherShare = fractionOf(totals.at(shape) - count, all - sizes[index]);
            cell.verdict = compareShares(count, sizes[index], totals.at(shape++) - count, all - sizes[index],
                                         table.size() * shapeCount);
        }
    }
    return table;
}

} // namespace epilogue
