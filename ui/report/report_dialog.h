// Shows the report's pages beside a checklist of datasets and sections, and saves what it shows.
#pragma once

class QWidget;

namespace epilogue {

class Workspace;

/// `parent` must live as long as the workspace's pages do.
void previewReport(Workspace& workspace, QWidget* parent);

} // namespace epilogue
