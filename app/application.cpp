#include "app/application.h"

#include "app/verbs/console.h"
#include "app/verbs/verb.h"
#include "core/catalogue/all_models.h"
#include "ui/shell/languages.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QLocale>

namespace epilogue {
namespace {

/// Qt would abort, with advice about plugins that hides the cause.
bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#endif
}

} // namespace

Application::Application(char* programName) : m_arguments{programName, nullptr} {
    useCatalogue(allModels);
    QCoreApplication::setOrganizationName(u"Epilogue"_s);
    QCoreApplication::setApplicationName(u"Epilogue"_s);
    QCoreApplication::setApplicationVersion(QString::fromLatin1(EPILOGUE_VERSION));
    // Scripts read what verbs print, so that is English everywhere.
    QLocale::setDefault(QLocale::English);
    become<QCoreApplication>();
}

template <class Kind>
void Application::become() {
    m_qt.reset();
    m_qt = std::make_unique<Kind>(m_count, m_arguments.data());
    QCoreApplication::installTranslator(&m_plurals);
}

void Application::loadFonts() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    become<QGuiApplication>();
}

int Application::runWindow(const QString& project) {
    if (!hasDisplay()) {
        console::reportError(
            Tr::tr("There is no display to open the window on. The verbs need none; see --help."));
        return static_cast<int>(ExitCode::Failed);
    }
    become<QApplication>();
    QApplication::setApplicationDisplayName(u"Epilogue"_s);
    QApplication::setDesktopFileName(u"epilogue"_s);
    Translation translation(preferences::language());
    applyTheme(preferences::theme());

    MainWindow window;
    window.offerLanguages(translation);
    window.show();
    if (const QString path = project.isEmpty() ? preferences::openProject() : project; !path.isEmpty()) {
        window.openProject(path);
    }
    return QApplication::exec();
}

} // namespace epilogue
