// Stores which dataset is a version of which, the reasons for its changes, and the draft of the next one.
#pragma once

#include "core/data/item_edit.h"
#include "core/project/datasets.h"

namespace epilogue {

/// By item id. An item that was kept without a reason has an empty one.
using Reasons = QMap<QString, QString>;

/// The parent first, and the original last.
[[nodiscard]] std::vector<DatasetId> ancestorsOf(std::span<const Dataset> datasets, DatasetId dataset);
/// Whether two different datasets go back to one original.
[[nodiscard]] bool shareLineage(std::span<const Dataset> datasets, DatasetId first, DatasetId second);

/// The version also counts every time that its parent was tested on, since it has largely the same items.
void recordParent(Project& project, DatasetId version, DatasetId parent, const Reasons& reasons);
[[nodiscard]] Reasons loadReasons(Project& project, DatasetId version);

/// Each edit replaces the draft's edit of the same item, and an empty one removes it.
void saveDraftEdits(Project& project, DatasetId dataset, std::span<const ItemEdit> edits);
[[nodiscard]] std::vector<ItemEdit> loadDraftEdits(Project& project, DatasetId dataset);
void discardDraft(Project& project, DatasetId dataset);

} // namespace epilogue
