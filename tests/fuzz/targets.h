// A fuzz target for each parser of strangers' files. One may throw Error, and must do nothing worse.
#pragma once

#include <QByteArrayList>

#include <functional>
#include <vector>

namespace epilogue::test {

struct FuzzTarget {
    const char* name;
    std::function<void(const QByteArray&)> parse;
    QByteArrayList seeds; ///< Each parses.
};

[[nodiscard]] const std::vector<FuzzTarget>& fuzzTargets();

} // namespace epilogue::test
