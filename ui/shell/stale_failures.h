// Takes an error off the screen once its cause has gone.
#pragma once

namespace epilogue {

class MessageBar;
class Workspace;

/// A run's failure goes when that run is resumed or deleted. Any other goes when the user has gone on to add
/// a dataset, a slice, a run or a study, since the try that failed has then been made good or given up.
void dropStaleFailures(Workspace& workspace, MessageBar& messages);

} // namespace epilogue
