// The words in which two texts differ.
#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace epilogue {

struct DiffRun {
    enum class Kind : std::uint8_t { Same, Removed, Added };

    Kind kind = Kind::Same;
    QString text;

    bool operator==(const DiffRun&) const = default;
};

/// The runs that are not added make up `before`, and those that are not removed make up `after`.
[[nodiscard]] std::vector<DiffRun> wordDiff(const QString& before, const QString& after);

} // namespace epilogue
