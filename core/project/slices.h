// Stores slices: named sets of a dataset's items.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

#include <span>
#include <vector>

namespace epilogue {

struct Slice {
    SliceId id{};
    DatasetId dataset{};
    QString name;
    int items = 0;

    bool operator==(const Slice&) const = default;
};

SliceId addSlice(Project& project, DatasetId dataset, const QString& name, std::span<const int> positions);
void deleteSlice(Project& project, SliceId id);
[[nodiscard]] std::vector<Slice> listSlices(Project& project);
/// Throws if there is none.
[[nodiscard]] Slice sliceNamed(Project& project, DatasetId dataset, const QString& name);

} // namespace epilogue
