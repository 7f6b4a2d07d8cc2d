#include "core/atlas/theme_tree.h"

#include "core/clusters/quality.h"
#include "core/features/matrix.h"

#include <numbers>

namespace epilogue {
namespace {

ml::Array atUnitLength(Eigen::MatrixXf columns) {
    for (auto column : columns.colwise()) {
        column.normalize();
    }
    return rowsFrom(columns);
}

/// Nothing if the rows are too few or too alike to split.
std::optional<Consensus> splitTheme(const ml::Array& vectors, const std::vector<int>& rows,
                                    const ConsensusOptions& options, const Monitor& monitor) {
    constexpr int components = 20;
    if (options.groups < 2) {
        return std::nullopt;
    }
    const ml::Array own = rowsFrom(columnsOf(vectors)(Eigen::placeholders::all, rows));
    const std::optional<StorySpace> space = StorySpace::fit(own, 0, {.stop = monitor.stop});
    const Consensus found =
        space ? findConsensus(directionsIn(*space, own, components), options, monitor) : Consensus();
    return found.stability.size() > 1 ? std::optional(found) : std::nullopt;
}

} // namespace

int usualThemeCount(int stories) {
    return std::clamp(qRound(std::sqrt(stories / 10.0)), 2, 10);
}

ml::Array directionsIn(const StorySpace& space, ml::Array vectors, int most) {
    space.normalise(vectors);
    const ml::Array components = space.components(vectors);
    return atUnitLength(columnsOf(components).topRows(std::min<std::int64_t>(most, components.shape.back())));
}

std::vector<Theme> growThemes(const ml::Array& vectors, AtlasStories& stories,
                              const ConsensusOptions& options, const Monitor& monitor) {
    constexpr double smallestUsualTheme = 15;
    const double branching =
        std::clamp(std::sqrt(stories.count() / (options.groups * smallestUsualTheme)), 1.0, 5.0);
    std::vector<Theme> themes;
    stories.themes.assign(stories.count(), {noTheme, noTheme, noTheme});
    stories.firmness.resize(stories.count());
    const auto adopt = [&](const Consensus& found, std::span<const int> rows, int parent, int level) {
        const int first = static_cast<int>(themes.size());
        for (const double stability : found.stability) {
            themes.push_back({.level = level, .parent = parent, .stability = stability});
        }
        for (std::size_t member = 0; member < rows.size(); ++member) {
            ++themes[stories.themes[rows[member]].at(level) = first + found.labels[member]].size;
            stories.firmness[rows[member]].at(level) = found.firmness[member];
        }
    };
    adopt(findConsensus(stories.components, options, monitor.part(0, 0.4)), stories.rowsIn(noTheme), noTheme,
          0);

    Random seeds(~options.seed);
    double done = 0;
    for (int parent = 0; themes[parent].level + 1 < themeLevels; ++parent) {
        const Theme& whole = themes[parent]; // Not valid once its children are added.
        const std::vector<int> rows = stories.rowsIn(parent);
        const double share = fractionOf(whole.size, stories.count());
        ConsensusOptions within = options;
        within.groups =
            std::min(qRound(share * options.groups * std::pow(branching, whole.level + 1)), whole.size / 4);
        within.seed = seeds.below(std::numeric_limits<std::size_t>::max());
        Consensus unsplit{.labels = std::vector(rows.size(), 0), .stability = {whole.stability}};
        std::ranges::transform(rows, std::back_inserter(unsplit.firmness),
                               [&](int row) { return stories.firmness[row].at(whole.level); });
        const Monitor part = monitor.part(0.4 + (0.3 * done), 0.4 + (0.3 * (done + share)));
        adopt(splitTheme(vectors, rows, within, part).value_or(unsplit), rows, parent, whole.level + 1);
        done += share;
    }
    return themes;
}

double stabilityOfNoise(const ml::Array& components, const ConsensusOptions& options,
                        const Monitor& monitor) {
    const auto real = columnsOf(components);
    const Eigen::VectorXf spread = real.rowwise().norm();
    const Eigen::Index draws = std::clamp<Eigen::Index>(20'000 / real.cols(), 1, 19);
    Random random(options.seed);
    double highest = 0;
    for (int draw = 0; draw < draws; ++draw) {
        const Eigen::MatrixXf normal = Eigen::MatrixXf::NullaryExpr(real.rows(), real.cols(), [&] {
            const double radius = std::sqrt(-2 * std::log(1 - random.fraction()));
            return static_cast<float>(radius * std::cos(2 * std::numbers::pi * random.fraction()));
        });
        const Monitor part = monitor.part(fractionOf(draw, draws), fractionOf(draw + 1, draws));
        highest = std::max(
            highest,
            findConsensus(atUnitLength(spread.asDiagonal() * normal), options, part).meanStability());
    }
    return highest;
}

std::optional<int> steadierThemeCount(const ml::Array& components, ConsensusOptions options,
                                      const Monitor& monitor) {
    double highest = 0.85;
    std::optional<int> steadiest;
    constexpr int mostTried = 10;
    const ml::Array sample = rowsFrom(columnsOf(components)(
        Eigen::placeholders::all, sampleOf(static_cast<int>(components.shape.front()), 2000)));
    for (options.groups = std::min(options.groups - 1, mostTried); options.groups >= 2; --options.groups) {
        const double stability = findConsensus(sample, options, monitor.part(1, 1)).meanStability();
        if (stability > highest &&
            stability >= stabilityOfNoise(sample, options, monitor.part(1, 1)) + leadOverNoise) {
            highest = stability;
            steadiest = options.groups;
        }
    }
    return steadiest;
}

ml::Array themeMeans(const ml::Array& vectors, const Atlas& atlas, const AtlasStories& stories) {
    const auto all = columnsOf(vectors);
    Eigen::MatrixXf means = Eigen::MatrixXf::Zero(all.rows(), std::ssize(atlas.themes) + 1);
    for (int row = 0; row < stories.count(); ++row) {
        for (const int theme : stories.themes[row]) {
            means.col(theme) += all.col(row) / atlas.themes[theme].size;
        }
    }
    means.rightCols(1) = all.rowwise().mean();
    return rowsFrom(means);
}

std::vector<ByLevel<int>> nearestThemes(const ml::Array& vectors, const Atlas& atlas,
                                        const ml::Array& means) {
    if (means.shape != std::vector<std::int64_t>{std::ssize(atlas.themes) + 1, vectors.shape.back()}) {
        throw Error(Tr::tr("The stored weights are damaged."));
    }
    const auto meanOf = [&](int theme) {
        return columnsOf(means).col(theme == noTheme ? std::ssize(atlas.themes) : theme);
    };
    std::map<int, std::vector<int>> children;
    std::vector<Eigen::VectorXf> directions;
    for (const Theme& theme : atlas.themes) {
        const int index = static_cast<int>(directions.size());
        children[theme.parent].push_back(index);
        directions.emplace_back((meanOf(index) - meanOf(theme.parent)).normalized());
    }
    std::vector<ByLevel<int>> paths(vectors.shape.front());
    for (Eigen::Index story = 0; story < std::ssize(paths); ++story) {
        int parent = noTheme;
        for (int& theme : paths[story]) {
            const Eigen::VectorXf offset = columnsOf(vectors).col(story) - meanOf(parent);
            parent = theme = std::ranges::max(children.at(parent), {},
                                              [&](int child) { return directions[child].dot(offset); });
        }
    }
    return paths;
}

} // namespace epilogue
