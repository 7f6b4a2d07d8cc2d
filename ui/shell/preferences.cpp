#include "ui/shell/preferences.h"

#include <QFileInfo>
#include <QSettings>

#include <algorithm>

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

QString openProject() {
    const QString path = QSettings().value("openProject").toString();
    return QFileInfo::exists(path) ? path : QString();
}

void setOpenProject(const QString& path) {
    QSettings().setValue("openProject", path);
}

Layout layout() {
    const QSettings settings;
    return {.project = settings.value("layout/project").toString(),
            .page = settings.value("layout/page").toInt(),
            .splitter = settings.value("layout/splitter").toByteArray()};
}

void setLayout(const Layout& layout) {
    QSettings settings;
    settings.setValue("layout/project", layout.project);
    settings.setValue("layout/page", layout.page);
    settings.setValue("layout/splitter", layout.splitter);
}

QString language() {
    return QSettings().value("language").toString();
}

void setLanguage(const QString& code) {
    QSettings().setValue("language", code);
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
