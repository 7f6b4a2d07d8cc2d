// Stores sweeps: which options a group of runs varies, and which setting was chosen.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace epilogue {

struct SweptOption {
    QString key;
    QStringList values; ///< As --set takes them.

    bool operator==(const SweptOption&) const = default;
};

using Grid = std::vector<SweptOption>;

struct Sweep {
    SweepId id{};
    Grid grid;
    std::optional<QStringList> chosen; ///< A value for each option. Once set, it never changes.

    bool operator==(const Sweep&) const = default;
};

SweepId addSweep(Project& project, const Grid& grid);
/// Does nothing if the sweep has a chosen setting.
void chooseSetting(Project& project, SweepId id, const QStringList& values);

/// Those that still have a run.
[[nodiscard]] std::vector<Sweep> listSweeps(Project& project);
/// Throws if there is none.
[[nodiscard]] Sweep sweepWithId(Project& project, SweepId id);

} // namespace epilogue
