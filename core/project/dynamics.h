// Stores how sure a run was of each held-out item's answer, epoch by epoch.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

#include <map>
#include <vector>

namespace epilogue {

/// By position in the training set: the right ending's probability after each epoch.
using Dynamics = std::map<int, std::vector<double>>;

void saveDynamics(Project& project, RunId run, const Dynamics& dynamics);
[[nodiscard]] Dynamics loadDynamics(Project& project, RunId run);

} // namespace epilogue
