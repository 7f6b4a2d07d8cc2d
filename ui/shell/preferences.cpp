#include "ui/shell/preferences.h"

#include <QSettings>

namespace epilogue::preferences {

QStringList recentProjects() {
    return QSettings().value("recentProjects").toStringList();
}

void noteRecentProject(const QString& path) {
    constexpr int remembered = 8;
    QStringList paths = recentProjects();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recentProjects", paths.mid(0, remembered));
}

ThemeChoice theme() {
    return static_cast<ThemeChoice>(
        std::clamp(QSettings().value("theme").toInt(), 0, static_cast<int>(ThemeChoice::Dark)));
}

void setTheme(ThemeChoice choice) {
    QSettings().setValue("theme", static_cast<int>(choice));
}

QByteArray windowGeometry() {
    return QSettings().value("geometry").toByteArray();
}

void setWindowGeometry(const QByteArray& geometry) {
    QSettings().setValue("geometry", geometry);
}

} // namespace epilogue::preferences
