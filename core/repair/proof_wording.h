// A proof in words and tables, the same in the window, the terminal and the dataset card.
#pragma once

#include "core/data/tables/table.h"
#include "core/repair/proof.h"

namespace epilogue {

/// What the endings alone give now, and any new cue.
[[nodiscard]] QString proofHeadline(const Proof& proof);
/// What the probes that were held back find, and what reading the story gives.
[[nodiscard]] QString proofDetail(const Proof& proof);

/// "Forest probe (held back)"
[[nodiscard]] QString labelOf(const ProofRow& row);
[[nodiscard]] Table proofTable(const Proof& proof);
[[nodiscard]] Table cueChangesTable(std::span<const CueChange> cues);
[[nodiscard]] QString proofLegend();

} // namespace epilogue
