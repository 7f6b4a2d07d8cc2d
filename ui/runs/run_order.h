// What the form asks for when Start is pressed.
#pragma once

#include "core/runs/run_request.h"

namespace epilogue {

struct RunOrder {
    /// One for each seed and swept setting, or for each seed with its twin or its conditions.
    std::vector<RunRequest> requests;
    std::optional<Grid> grid; ///< Present for a sweep.
    bool forSlurm = false;
};

} // namespace epilogue
