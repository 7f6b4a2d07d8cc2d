#include "core/stats/forest.h"

#include "core/base/progress.h"
#include "core/stats/random.h"

namespace epilogue {
namespace {

constexpr int treesInAForest = 25;
constexpr int deepestSplit = 60;
constexpr int smallestLeaf = 3;
constexpr std::size_t flagsForOneCandidate = 8;

using Rows = std::vector<const ForestRow*>;

class TreeGrower {
public:
    TreeGrower(int flagCount, Random& random) : m_tallies(flagCount), m_random(random) {}

    std::vector<Forest::Node> grow(Rows rows) {
        m_nodes.assign(1, {});
        m_branches = {{.rows = std::move(rows)}};
        while (!m_branches.empty()) {
            Branch branch = std::move(m_branches.back());
            m_branches.pop_back();
            follow(std::move(branch));
        }
        return m_nodes;
    }

private:
    struct Tally {
        int rows = 0;
        double sum = 0;

        [[nodiscard]] double explained() const { return sum * sum / rows; }
    };
    struct Branch {
        std::size_t node = 0;
        int depth = 0;
        Rows rows;
    };

    void count(std::span<const ForestRow* const> rows, int sign) {
        for (const ForestRow* row : rows) {
            m_total = {.rows = m_total.rows + sign,
                       .sum = m_total.sum + (static_cast<float>(sign) * row->target)};
            for (const int flag : row->flags) {
                Tally& tally = m_tallies[flag];
                tally = {.rows = tally.rows + sign,
                         .sum = tally.sum + (static_cast<float>(sign) * row->target)};
                if (sign > 0 && tally.rows == smallestLeaf) {
                    m_candidates.push_back(flag);
                }
            }
        }
    }

    /// Or -1.
    int bestSplit() {
        constexpr double rounding = 1e-6;
        int best = -1;
        double most = m_total.explained() + rounding;
        for (std::size_t tried = 0; tried * flagsForOneCandidate < m_candidates.size(); ++tried) {
            const int flag = m_candidates[m_random.below(m_candidates.size())];
            const Tally with = m_tallies[flag];
            const Tally without{.rows = m_total.rows - with.rows, .sum = m_total.sum - with.sum};
            if (std::min(with.rows, without.rows) >= smallestLeaf &&
                with.explained() + without.explained() > most) {
                most = with.explained() + without.explained();
                best = flag;
            }
        }
        return best;
    }

    /// Flags are sparse, so the rows without one are followed here, and their tallies only lose the few with
    /// it.
    void follow(Branch branch) {
        auto& [node, depth, rows] = branch;
        m_candidates.clear();
        count(rows, 1);
        for (int flag = bestSplit(); flag >= 0 && depth < deepestSplit; flag = bestSplit()) {
            const auto with = std::ranges::stable_partition(
                rows, [flag](const ForestRow* row) { return !std::ranges::binary_search(row->flags, flag); });
            count(with, -1);
            m_nodes[node] = {.flag = flag, .with = static_cast<int>(m_nodes.size())};
            m_branches.push_back(
                {.node = m_nodes.size(), .depth = ++depth, .rows = {with.begin(), with.end()}});
            rows.erase(with.begin(), with.end());
            node = m_nodes.size() + 1;
            m_nodes.resize(node + 1);
        }
        m_nodes[node].value = fractionOf(m_total.sum, m_total.rows);
        count(rows, -1);
    }

    std::vector<Tally> m_tallies;
    Tally m_total;
    std::vector<int> m_candidates;
    std::vector<Forest::Node> m_nodes;
    std::vector<Branch> m_branches;
    Random& m_random;
};

} // namespace

Forest::Forest(std::span<const std::vector<ForestRow>> groups, int flagCount, std::uint64_t seed,
               const std::stop_token& stop) {
    Random random(seed);
    TreeGrower grower(flagCount, random);
    for (int tree = 0; tree < treesInAForest; ++tree) {
        throwIfStopped(stop);
        Rows rows;
        for (const std::vector<ForestRow>& group : groups) {
            if (random.below(2) == 0) {
                std::ranges::transform(group, std::back_inserter(rows),
                                       [](const ForestRow& row) { return &row; });
            }
        }
        m_trees.push_back(grower.grow(std::move(rows)));
    }
}

double Forest::predict(std::span<const int> flags) const {
    double sum = 0;
    for (const std::vector<Node>& tree : m_trees) {
        const Node* node = tree.data();
        while (node->flag >= 0) {
            node = &tree[node->with + (std::ranges::binary_search(flags, node->flag) ? 0 : 1)];
        }
        sum += node->value;
    }
    return fractionOf(sum, m_trees.size());
}

} // namespace epilogue
