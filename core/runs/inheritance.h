// Adds a version of a dataset, whose unchanged items keep the predictions that runs made for them.
#pragma once

#include "core/project/versions.h"

namespace epilogue {

struct NewVersion {
    DatasetId parent{};
    QString name;
    QString source;
    std::vector<Item> items;
    Reasons reasons;
};

/// All or nothing. A prediction is judged anew where only the answer has changed.
Dataset addVersion(Project& project, const NewVersion& version);

} // namespace epilogue
