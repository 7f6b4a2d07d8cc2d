// The ways in which a user makes a version: from a list of edits, from the draft, or from a file.
#pragma once

#include "core/data/item_changes.h"
#include "core/project/importing.h"

namespace epilogue {

struct ItemEdit;

struct Revision {
    Dataset dataset;
    std::vector<ItemChange> changes;
    QStringList warnings;

    [[nodiscard]] QString summary() const;
};

/// Throws, and saves nothing, if an edit does not fit.
Revision reviseDataset(Project& project, DatasetId parent, std::span<const ItemEdit> edits,
                       const QString& name);
/// The stored draft becomes the version, and is gone once that is saved.
Revision saveDraftAsVersion(Project& project, DatasetId parent, const QString& name);
/// Throws if the sources have no item in common with the parent.
Revision importVersion(Project& project, DatasetId parent, const QStringList& sources, const QString& name,
                       const ReadOptions& options = {}, const Monitor& monitor = {});

/// "val-v2" for "val", and "val-v3" if that is taken.
[[nodiscard]] QString nameForNextVersion(std::span<const Dataset> datasets, const QString& parentName);

} // namespace epilogue
