// The Qt application. Verbs must work without a display, so it starts as the kind that needs none.
#pragma once

#include "core/base/english_plurals.h"

#include <QCoreApplication>

#include <array>
#include <memory>

namespace epilogue {

class Application {
public:
    explicit Application(char* programName);

    /// Lets a verb lay out text, still without a display.
    void loadFonts();
    /// Returns the exit code once the window has closed. Without a project, it opens the one that was left
    /// open.
    int runWindow(const QString& project);

private:
    template <class Kind>
    void become();

    int m_count = 1;
    std::array<char*, 2> m_arguments;
    std::unique_ptr<QCoreApplication> m_qt;
    EnglishPlurals m_plurals;
};

} // namespace epilogue
