#include "core/stats/mutual_information.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <vector>

namespace epilogue {

double adjustedMutualInformation(std::span<const int> first, std::span<const int> second) {
    const int count = static_cast<int>(first.size());
    if (count == 0) {
        return 0;
    }
    Eigen::ArrayXXi table = Eigen::ArrayXXi::Zero(std::ranges::max(first) + 1, std::ranges::max(second) + 1);
    std::vector<double> logFactorial(count + 1);
    for (int point = 0; point < count; ++point) {
        ++table(first[point], second[point]);
        logFactorial[point + 1] = logFactorial[point] + std::log(point + 1);
    }
    const auto logChoose = [&](int all, int some) {
        return logFactorial[all] - logFactorial[some] - logFactorial[all - some];
    };
    const auto information = [count](double both, double one, double other) {
        return both > 0 ? both / count * std::log(count * both / (one * other)) : 0;
    };
    const Eigen::ArrayXi rows = table.rowwise().sum();
    const Eigen::ArrayXi columns = table.colwise().sum();
    double shared = 0;
    double expected = 0;
    for (Eigen::Index row = 0; row < rows.size(); ++row) {
        for (Eigen::Index column = 0; column < columns.size(); ++column) {
            const int one = rows[row];
            const int other = columns[column];
            shared += information(table(row, column), one, other);
            for (int both = std::max(1, one + other - count); both <= std::min(one, other); ++both) {
                expected += information(both, one, other) *
                            std::exp(logChoose(one, both) + logChoose(count - one, other - both) -
                                     logChoose(count, other));
            }
        }
    }
    const auto entropy = [&](const Eigen::ArrayXi& sizes) {
        return sizes.unaryExpr([&](int size) { return information(size, size, size); }).sum();
    };
    const double room = ((entropy(rows) + entropy(columns)) / 2) - expected;
    return room > 1e-9 ? (shared - expected) / room : 0;
}

} // namespace epilogue
