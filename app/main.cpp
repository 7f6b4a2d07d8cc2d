#include "app/command_line.h"
#include "app/console.h"
#include "core/base/english_plurals.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QLocale>

namespace {

using namespace epilogue;

/// Qt would abort, with advice about plugins that hides the cause.
bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

int runWindow(char** programName, const QString& project) {
    if (!hasDisplay()) {
        console::reportError(
            Tr::tr("There is no display to open the window on. The verbs need none; see --help."));
        return static_cast<int>(ExitCode::Failed);
    }
    int count = 1;
    const QApplication application(count, programName);
    QApplication::setApplicationDisplayName(u"Epilogue"_s);
    EnglishPlurals plurals;
    QCoreApplication::installTranslator(&plurals);
    if (QLocale().language() == QLocale::C) {
        QLocale::setDefault(QLocale::English); // For its digit groups.
    }
    applyTheme(preferences::theme());

    MainWindow window;
    window.show();
    if (!project.isEmpty()) {
        window.openProject(project);
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName(u"Epilogue"_s);
    QCoreApplication::setApplicationName(u"Epilogue"_s);
    QCoreApplication::setApplicationVersion(QString::fromLatin1(EPILOGUE_VERSION));

    // Verbs must work without a display, so the application that needs one is made only for the window.
    int count = 1;
    std::optional<QCoreApplication> headless(std::in_place, count, argv);
    EnglishPlurals plurals;
    QCoreApplication::installTranslator(&plurals);
    return runCommandLine(std::span(argv, argc), [&](const QString& project) {
        headless.reset();
        return runWindow(argv, project);
    });
}
