#include "core/ml/internal/token_forest.h"

namespace epilogue::ml {

void TokenForest::add(const Continuations& story, int vocabulary) {
    const auto isUnknown = [vocabulary](std::int64_t id) { return id < 0 || id >= vocabulary; };
    if (story.context.empty() || std::ranges::any_of(story.context, isUnknown) ||
        std::ranges::any_of(story.endings,
                            [&](const WordIds& ending) { return std::ranges::any_of(ending, isUnknown); })) {
        throw std::invalid_argument("a context is empty, or a token is outside the vocabulary");
    }
    const std::int64_t first = std::ssize(ids);
    Indices parents; // Within the tree, and -1 for its root.
    const auto grow = [&](std::int64_t parent, std::int64_t id) {
        ids.push_back(id);
        positions.push_back(parent < 0 ? 0 : positions[first + parent] + 1);
        parents.push_back(parent);
    };
    std::ranges::for_each(story.context, [&](std::int64_t id) { grow(std::ssize(parents) - 1, id); });

    // The context's last token and all that grow from it are predictors, in the order of their rows.
    const std::int64_t fork = std::ssize(parents) - 1;
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> children;
    for (const WordIds& ending : story.endings) {
        for (std::int64_t node = fork, left = std::ssize(ending); const std::int64_t id : ending) {
            predictedFrom.push_back(std::ssize(predictors) + node - fork);
            targets.push_back(id);
            owners.push_back(endings);
            if (--left > 0) {
                const auto [child, fresh] = children.try_emplace({node, id}, std::ssize(parents));
                if (fresh) {
                    grow(node, id);
                }
                node = child->second;
            }
        }
        ++endings;
    }
    const std::int64_t size = std::ssize(parents);
    trees.push_back({.first = first, .hidden = at::full({size, size}, -INFINITY)});
    auto* hidden = trees.back().hidden.mutable_data_ptr<float>();
    for (std::int64_t node = 0; node < size; ++node) {
        if (node > 0) {
            std::copy_n(hidden + (parents[node] * size), node, hidden + (node * size));
        }
        hidden[(node * size) + node] = 0;
        if (node >= fork) {
            predictors.push_back(first + node);
        }
    }
}

} // namespace epilogue::ml
