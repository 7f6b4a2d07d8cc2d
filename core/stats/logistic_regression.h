// Logistic regression with an L2 penalty, on sparse rows.
#pragma once

#include <span>
#include <stop_token>
#include <vector>

namespace epilogue {

struct SparseValue {
    int column = 0;
    float value = 0;

    bool operator==(const SparseValue&) const = default;
};

/// In ascending order of column.
using SparseRow = std::vector<SparseValue>;

struct LogisticFit {
    std::vector<double> weights;
    double bias = 0;
    std::vector<double> losses; ///< The objective for each row, before the first step and after each.
};

/// Minimises the summed cross-entropy plus penalty/2 times the squared weights; the bias is free. That is
/// scikit-learn's objective with C = 1/penalty. Targets may lie anywhere from 0 to 1. Throws Stopped.
[[nodiscard]] LogisticFit fitLogistic(std::span<const SparseRow> rows, int columns,
                                      std::span<const double> targets, double penalty,
                                      const std::stop_token& stop = {});

} // namespace epilogue
