#include "core/clusters/kmeans.h"

#include "core/features/matrix.h"
#include "core/stats/random.h"

namespace epilogue {
namespace {

using Points = Eigen::Map<const Eigen::MatrixXf>;

/// The members of each cluster, added up.
struct Totals {
    explicit Totals(const Eigen::MatrixXf& centres)
        : sums(Eigen::MatrixXd::Zero(centres.rows(), centres.cols())), counts(centres.cols()) {}

    void add(const Points& points, int point, int cluster, int sign) {
        sums.col(cluster) += sign * points.col(point).cast<double>();
        counts[cluster] += sign;
    }

    /// A centre with no members stays where it is.
    void moveToMeans(Eigen::MatrixXf& centres) const {
        for (Eigen::Index cluster = 0; cluster < centres.cols(); ++cluster) {
            if (counts[cluster] > 0) {
                centres.col(cluster) = (sums.col(cluster) / counts[cluster]).cast<float>();
            }
        }
    }

    Eigen::MatrixXd sums;
    std::vector<int> counts;
};

Eigen::MatrixXf startingCentres(const Points& points, const KMeansOptions& options, Random& random) {
    Eigen::MatrixXf centres = Eigen::MatrixXf::Zero(points.rows(), options.clusters);
    Totals seeds(centres);
    std::ranges::for_each(options.pinned,
                          [&](const auto& pin) { seeds.add(points, pin.first, pin.second, 1); });
    seeds.moveToMeans(centres);
    Eigen::RowVectorXf nearest = Eigen::RowVectorXf::Ones(points.cols());
    for (int cluster = 0; cluster < options.clusters; ++cluster) {
        if (seeds.counts[cluster] == 0) {
            double left = random.fraction() * nearest.cast<double>().sum();
            Eigen::Index chosen = 0;
            for (; chosen + 1 < points.cols() && left >= nearest[chosen]; ++chosen) {
                left -= nearest[chosen];
            }
            centres.col(cluster) = points.col(chosen);
        }
        const Eigen::RowVectorXf distances =
            (points.colwise() - centres.col(cluster)).colwise().squaredNorm();
        nearest = cluster == 0 ? distances : nearest.cwiseMin(distances);
    }
    return centres;
}

KMeans descend(const Points& points, Eigen::MatrixXf centres, const KMeansOptions& options,
               const std::stop_token& stop) {
    constexpr int mostRounds = 100;
    Totals totals(centres);
    KMeans result{.labels = std::vector(points.cols(), 0), .inertia = INFINITY};
    const double squares = points.cast<double>().squaredNorm();
    for (int round = 0; round < mostRounds; ++round) {
        throwIfStopped(stop);
        const Eigen::MatrixXf costs = -2 * centres.transpose() * points;
        const Eigen::VectorXf lengths = centres.colwise().squaredNorm();
        const double earlier = std::exchange(result.inertia, squares);
        for (int point = 0; point < points.cols(); ++point) {
            // Few points change cluster in a round, so starting from the old one spares the branch predictor.
            int nearest = result.labels[point];
            float least = costs(nearest, point) + lengths[nearest];
            for (int cluster = 0; cluster < costs.rows(); ++cluster) {
                if (const float cost = costs(cluster, point) + lengths[cluster]; cost < least) {
                    least = cost;
                    nearest = cluster;
                }
            }
            if (const auto pin = options.pinned.find(point); pin != options.pinned.end()) {
                nearest = pin->second;
            }
            result.inertia += costs(nearest, point) + lengths[nearest];
            if (const int before = std::exchange(result.labels[point], nearest);
                round == 0 || before != nearest) {
                totals.add(points, point, before, round == 0 ? 0 : -1);
                totals.add(points, point, nearest, 1);
            }
        }
        totals.moveToMeans(centres);
        if (earlier - result.inertia <= options.tolerance * std::abs(result.inertia)) {
            break;
        }
    }
    result.centres = rowsFrom(centres);
    return result;
}

} // namespace

KMeans kMeans(const ml::Array& points, const KMeansOptions& options, const Monitor& monitor) {
    // Centred, since distances are found as differences of squares.
    ml::Array centred = points;
    const Eigen::VectorXf mean = columnsOf(points).rowwise().mean();
    columnsOf(centred).colwise() -= mean;
    const Points columns = columnsOf(std::as_const(centred));
    Random random(options.seed);
    KMeans best;
    for (int restart = 0; restart < options.restarts; ++restart) {
        monitor.report(fractionOf(restart, options.restarts), Tr::tr("k-means"));
        KMeans tried = descend(columns, startingCentres(columns, options, random), options, monitor.stop);
        if (restart == 0 || tried.inertia < best.inertia) {
            best = std::move(tried);
        }
    }
    columnsOf(best.centres).colwise() += mean;
    return best;
}

} // namespace epilogue
