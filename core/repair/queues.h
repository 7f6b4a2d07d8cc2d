// Lists of items that need a look, each with the reason.
#pragma once

#include "core/bias/audit.h"

namespace epilogue {

struct QueuedItem {
    int position = 0;
    QString why;
};

struct RepairQueue {
    QString title;
    QString basis; ///< How the items were chosen, or why there are none.
    std::vector<QueuedItem> items;

    [[nodiscard]] static RepairQueue of(const QString& title, std::span<const int> positions);
};

/// The items whose endings give them away, the suspect answers, the flaws, and what a version has changed.
/// Items that were kept in an earlier version come last. The audit is of a whole dataset.
[[nodiscard]] std::vector<RepairQueue> queuesFor(Project& project, const Audit& audit,
                                                 const std::stop_token& stop = {});

} // namespace epilogue
