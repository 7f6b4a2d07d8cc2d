#include "core/atlas/consensus.h"

#include "core/base/indices.h"
#include "core/clusters/kmeans.h"
#include "core/features/matrix.h"
#include "core/stats/random.h"

#include <future>

namespace epilogue {
namespace {

using Labels = std::vector<int>;

/// Fits the centres to half of the points, and labels all.
Labels trial(const ml::Array& points, int groups, std::uint64_t seed, const std::stop_token& stop) {
    constexpr double tolerance = 2e-5; // Themes shade into each other, so their centres settle slowly.
    constexpr Eigen::Index mostFitted = 25'000;
    const auto all = columnsOf(points);
    const std::vector<int> half = Random(seed).sample(
        allIndices(all.cols()), std::clamp<Eigen::Index>(all.cols() / 2, groups, mostFitted));
    const ml::Array centres =
        kMeans(rowsFrom(all(Eigen::placeholders::all, half)),
               {.clusters = groups, .restarts = 1, .seed = ~seed, .tolerance = tolerance}, {.stop = stop})
            .centres;
    Eigen::MatrixXf costs = -2 * columnsOf(centres).transpose() * all;
    costs.colwise() += columnsOf(centres).colwise().squaredNorm().transpose();
    Labels labels(all.cols());
    for (Eigen::Index point = 0; point < all.cols(); ++point) {
        costs.col(point).minCoeff(&labels[point]);
    }
    return labels;
}

std::vector<Labels> runTrials(const ml::Array& points, const ConsensusOptions& options,
                              const Monitor& monitor) {
    Random seeds(options.seed);
    std::vector<Labels> trials;
    while (std::ssize(trials) < options.trials) {
        monitor.report(fractionOf(trials.size(), options.trials));
        std::vector<std::future<Labels>> running(
            std::min<std::size_t>(options.threads, options.trials - trials.size()));
        std::ranges::generate(running, [&] {
            return std::async(std::launch::async, trial, std::cref(points), options.groups,
                              seeds.below(std::numeric_limits<std::size_t>::max()), monitor.stop);
        });
        std::ranges::transform(running, std::back_inserter(trials), &std::future<Labels>::get);
    }
    return trials;
}

/// A row for each of the first partition's groups, and a column for each of the second's.
Eigen::ArrayXXf crossTable(const Labels& first, const Labels& second, int groups) {
    Eigen::ArrayXXf table = Eigen::ArrayXXf::Zero(groups, groups);
    for (std::size_t point = 0; point < first.size(); ++point) {
        ++table(first[point], second[point]);
    }
    return table;
}

/// k-means in which a point is its labels in all trials (Topchy, Jain and Punch 2003), so that two points
/// are as near as they are often together. Returns the cost, up to a constant.
double settle(Labels& labels, std::span<const Labels> trials, int groups, const std::stop_token& stop) {
    constexpr int mostRounds = 15;
    double cost = 0;
    for (int round = 0; round < mostRounds; ++round) {
        throwIfStopped(stop);
        Eigen::ArrayXXf centres(groups, groups * trials.size());
        for (Eigen::Index index = 0; index < std::ssize(trials); ++index) {
            const Eigen::ArrayXXf table = crossTable(labels, trials[index], groups);
            centres.middleCols(index * groups, groups) = table.colwise() / table.rowwise().sum().max(1);
        }
        const Eigen::ArrayXf halfSquares = centres.square().rowwise().sum() / 2;
        const Labels before = labels;
        Eigen::ArrayXf costs(groups);
        cost = 0;
        for (std::size_t point = 0; point < labels.size(); ++point) {
            costs = halfSquares;
            for (Eigen::Index index = 0; index < std::ssize(trials); ++index) {
                costs -= centres.col((index * groups) + trials[index][point]);
            }
            cost += costs.minCoeff(&labels[point]);
        }
        if (labels == before) {
            break;
        }
    }
    return cost;
}

/// Returns how many groups have members.
int numberBySize(Labels& labels, int groups) {
    std::vector<int> sizes(groups);
    std::ranges::for_each(labels, [&](int label) { ++sizes[label]; });
    std::vector<int> order = allIndices(groups);
    std::ranges::stable_sort(order, std::greater{}, [&](int group) { return sizes[group]; });
    for (int& label : labels) {
        label = static_cast<int>(std::ranges::find(order, label) - order.begin());
    }
    return groups - static_cast<int>(std::ranges::count(sizes, 0));
}

} // namespace

double Consensus::meanStability() const {
    double sum = 0;
    std::ranges::for_each(labels, [&](int label) { sum += stability[label]; });
    return fractionOf(sum, labels.size());
}

Consensus findConsensus(const ml::Array& points, const ConsensusOptions& options, const Monitor& monitor) {
    constexpr int starts = 10;
    const std::vector<Labels> trials = runTrials(points, options, monitor);
    Consensus found{.firmness = std::vector<float>(points.shape.front())};
    double least = INFINITY;
    for (Labels labels : trials | std::views::take(starts)) {
        if (const double cost = settle(labels, trials, options.groups, monitor.stop); cost < least) {
            least = cost;
            found.labels = std::move(labels);
        }
    }
    found.stability.resize(numberBySize(found.labels, options.groups));
    for (const Labels& labels : trials) {
        const Eigen::ArrayXXf both = crossTable(found.labels, labels, options.groups);
        std::vector<int> likest(found.stability.size());
        for (int group = 0; group < std::ssize(likest); ++group) {
            found.stability[group] +=
                (both.row(group) / (both.row(group).sum() + both.colwise().sum() - both.row(group)))
                    .maxCoeff(&likest[group]);
        }
        for (std::size_t point = 0; point < labels.size(); ++point) {
            found.firmness[point] += labels[point] == likest[found.labels[point]] ? 1 : 0;
        }
    }
    std::ranges::for_each(found.stability, [&](double& sum) { sum /= options.trials; });
    std::ranges::for_each(found.firmness, [&](float& sum) { sum /= static_cast<float>(options.trials); });
    return found;
}

} // namespace epilogue
