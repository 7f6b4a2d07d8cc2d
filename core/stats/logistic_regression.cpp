#include "core/stats/logistic_regression.h"

#include "core/base/error.h"

#include <Eigen/SparseCore>

namespace epilogue {
namespace {

using Matrix = Eigen::SparseMatrix<double, Eigen::RowMajor>;
using Vector = Eigen::VectorXd;

/// With a last column of ones, for the bias.
Matrix designOf(std::span<const SparseRow> rows, int columns) {
    Matrix design(std::ssize(rows), columns + 1);
    for (Eigen::Index row = 0; row < design.rows(); ++row) {
        design.startVec(row);
        for (const auto [column, value] : rows[row]) {
            design.insertBack(row, column) = value;
        }
        design.insertBack(row, columns) = 1;
    }
    design.finalize();
    return design;
}

struct Problem {
    Matrix design;
    Vector targets;
    Vector penalties;

    [[nodiscard]] double objective(const Vector& weights) const {
        const Eigen::ArrayXd logits = design * weights;
        const double entropy =
            (logits.max(0) + (-logits.abs()).exp().log1p() - (targets.array() * logits)).sum();
        return entropy + (penalties.dot(weights.cwiseAbs2()) / 2);
    }

    /// Newton's step, roughly, by conjugate gradients. The Hessian is only ever multiplied, never formed.
    [[nodiscard]] Vector step(const Vector& gradient, const Vector& curvatures,
                              const std::stop_token& stop) const {
        constexpr int mostIterations = 200;
        constexpr double residualShare = 0.01;
        Vector solution = Vector::Zero(gradient.size());
        Vector residual = -gradient;
        Vector direction = residual;
        for (int iteration = 0;
             iteration < mostIterations && residual.squaredNorm() > residualShare * gradient.squaredNorm();
             ++iteration) {
            throwIfStopped(stop);
            const Vector product = (design.transpose() * curvatures.cwiseProduct(design * direction)) +
                                   penalties.cwiseProduct(direction);
            const double before = residual.squaredNorm();
            const double length = before / direction.dot(product);
            solution += length * direction;
            residual -= length * product;
            direction = residual + ((residual.squaredNorm() / before) * direction);
        }
        return solution;
    }
};

} // namespace

LogisticFit fitLogistic(std::span<const SparseRow> rows, int columns, std::span<const double> targets,
                        double penalty, const std::stop_token& stop) {
    constexpr int mostSteps = 50;
    constexpr int mostHalvings = 30;
    constexpr double gradientPerRow = 1e-6;
    Problem problem{.design = designOf(rows, columns),
                    .targets = Vector::Map(targets.data(), std::ssize(targets)),
                    .penalties = Vector::Constant(columns + 1, penalty)};
    problem.penalties[columns] = 0;
    const auto count = static_cast<double>(rows.size());

    Vector weights = Vector::Zero(columns + 1);
    LogisticFit fit{.losses = {problem.objective(weights) / count}};
    for (int steps = 0; steps < mostSteps; ++steps) {
        const Vector chances = (1 + (-(problem.design * weights).array()).exp()).inverse();
        const Vector gradient = (problem.design.transpose() * (chances - problem.targets)) +
                                problem.penalties.cwiseProduct(weights);
        if (gradient.norm() <= gradientPerRow * count) {
            break;
        }
        Vector step = problem.step(gradient, chances.array() * (1 - chances.array()), stop);
        for (int halvings = 0;
             halvings < mostHalvings && problem.objective(weights + step) / count > fit.losses.back();
             ++halvings) {
            step /= 2;
        }
        weights += step;
        fit.losses.push_back(problem.objective(weights) / count);
    }
    fit.weights.assign(weights.begin(), weights.begin() + columns);
    fit.bias = weights[columns];
    return fit;
}

} // namespace epilogue
