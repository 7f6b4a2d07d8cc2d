// What Epilogue does on the cluster's side.
#pragma once

#include "core/base/progress.h"
#include "core/project/run.h"

namespace epilogue {

/// Two programs that agree in it read each other's projects, and have the same models, options and defaults.
[[nodiscard]] QString programFingerprint();

/// Downloads what a job array's runs need, since compute nodes often have no network. Returns a note for
/// whatever could not be had; its run then fails or does without, as it would anywhere.
QStringList prepareBatch(const QString& folder, const Monitor& monitor = {});

/// Carries out one task in a project of its own, or goes on with it. Returns its run as it ended.
Run executeTask(const QString& folder, int task, const Monitor& monitor = {});

} // namespace epilogue
