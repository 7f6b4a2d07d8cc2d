// The window's language, and its way of writing numbers.
#pragma once

#include <QTranslator>

#include <vector>

namespace epilogue {

struct Language {
    QString code;
    QString name; ///< In itself.
};

[[nodiscard]] std::vector<Language> languages();

/// Translates the program for as long as it lives. It must be made before any window.
class Translation {
public:
    /// An empty code follows the system.
    explicit Translation(const QString& code);

private:
    QTranslator m_qt;
    QTranslator m_own;
};

} // namespace epilogue
