// Brings another project's work into this one, without duplicates.
#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

#include <QStringList>

namespace epilogue {

/// How many of each were new.
struct Merged {
    int datasets = 0;
    int runs = 0;
    int studies = 0;
    int answers = 0;
    QStringList warnings;

    Merged& operator+=(const Merged& other);
    [[nodiscard]] QString summary() const;
};

/// All or nothing, and the other file is only read. A dataset is known by its items, a run and a study by
/// their UUID, and a participant by their token. Where both projects have something, this one's stays, unless
/// it is a run that the other has carried to its end.
Merged mergeProject(Project& project, const QString& otherPath, const Monitor& monitor = {});

} // namespace epilogue
