// What is remembered between starts. None of it belongs to a project.
#pragma once

#include "ui/widgets/theme.h"

#include <QStringList>

namespace epilogue::preferences {

/// The latest first.
[[nodiscard]] QStringList recentProjects();
void noteRecentProject(const QString& path);

[[nodiscard]] ThemeChoice theme();
void setTheme(ThemeChoice choice);

[[nodiscard]] QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);

} // namespace epilogue::preferences
