// Tells runs of one name apart by the options in which they differ.
#pragma once

#include "core/project/project.h"
#include "core/project/run.h"

#include <span>

namespace epilogue {

/// Fills in Run::distinctions, by comparing with all of the project's runs.
void addDistinctions(Project& project, std::span<Run> runs);

} // namespace epilogue
