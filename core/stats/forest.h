// A random forest of regression trees over flags. Unlike a linear model, it finds cues that work only
// together.
#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

namespace epilogue {

struct ForestRow {
    std::span<const int> flags; ///< Ascending, and below the count that the forest is given.
    float target = 0;
};

class Forest {
public:
    /// Each tree learns from a random half of the groups of rows. Throws Stopped.
    Forest(std::span<const std::vector<ForestRow>> groups, int flagCount, std::uint64_t seed,
           const std::stop_token& stop = {});

    [[nodiscard]] double predict(std::span<const int> flags) const;

    struct Node {
        int flag =
            -1; ///< None in a leaf. The rows that have it go to the node `with`, and the others to the next.
        int with = 0;
        double value = 0;
    };

private:
    std::vector<std::vector<Node>> m_trees;
};

} // namespace epilogue
