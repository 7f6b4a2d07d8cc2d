// Whether a version is better than an earlier one, by probes that are trained afresh on each.
#pragma once

#include "core/data/item_changes.h"
#include "core/project/versions.h"
#include "core/repair/cue_changes.h"

namespace epilogue {

/// One system on both versions.
struct ProofRow {
    QString name;
    QString key;
    bool readsPlot = false;
    bool heldBack = false;  ///< The editor never shows it.
    bool findsBias = false; ///< In the later version.
    Accuracy before;
    Accuracy after;
    Accuracy changedBefore; ///< On the items that were rewritten, relabelled or mirrored.
    Accuracy changedAfter;
};

struct Proof {
    Dataset before;
    Dataset after;
    std::vector<ItemChange> changes;
    Reasons reasons;
    Depth depth = Depth::Quick;
    QString probeCheckpoint; ///< The one that a deeper proof would use.
    Finding findingBefore;
    Finding findingAfter;
    std::vector<ProofRow> rows; ///< Those that see only the endings come first.
    std::vector<CueChange> cues;
    QStringList notes;
};

struct ProofRequest {
    DatasetId version{};
    std::optional<DatasetId> against; ///< Its parent if absent.
    std::optional<Depth> depth;       ///< If absent, the deepest that both have been audited at.

    bool operator==(const ProofRequest&) const = default;
};

/// Has the ending-only runs, and the two best that read the plot, score the changed items first. Throws if
/// the dataset is no version, or of another lineage than `against`.
[[nodiscard]] Proof proveRepair(Project& project, const ProofRequest& request, const Monitor& monitor = {});

/// Ascending positions in `after`. Both items of a pair count if either has changed.
[[nodiscard]] std::vector<int> changedPositions(std::span<const ItemChange> changes,
                                                std::span<const Item> after);

} // namespace epilogue
