// Lists of numbers in JSON, where null stands for NaN.
#pragma once

#include <QJsonArray>

#include <algorithm>
#include <limits>
#include <vector>

namespace epilogue {

template <class Number>
[[nodiscard]] QJsonArray jsonOf(const std::vector<Number>& numbers) {
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

[[nodiscard]] inline std::vector<double> numbersIn(const QJsonArray& array) {
    std::vector<double> numbers;
    for (const auto number : array) {
        numbers.push_back(number.toDouble(std::numeric_limits<double>::quiet_NaN()));
    }
    return numbers;
}

} // namespace epilogue
