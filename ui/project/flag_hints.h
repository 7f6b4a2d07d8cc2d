// The readers' messages name the command line's flags. The window has a control for each.
#pragma once

#include <QString>

namespace epilogue {

/// The message, and a line that says where the import dialog has each flag that it names.
[[nodiscard]] QString withFlagHints(const QString& message);

} // namespace epilogue
