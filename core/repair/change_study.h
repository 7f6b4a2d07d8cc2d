// A human study of the items that a version has changed.
#pragma once

#include "core/project/project.h"
#include "core/project/study.h"

namespace epilogue {

/// People choose from the endings and then with the plot, which tests both aims of a repair. It takes one
/// item of each mirrored pair, by lot, since the first would give the second away. Throws if no item with an
/// answer has changed.
Study studyChangedItems(Project& project, DatasetId earlier, DatasetId version);

} // namespace epilogue
