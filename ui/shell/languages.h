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

/// Translates the program for as long as it lives. Widgets keep the language that they were made in.
class Translation {
public:
    /// An empty code follows the system.
    explicit Translation(const QString& code) { use(code); }

    /// Sets the default locale too, so no other thread may be at work.
    void use(const QString& code);

private:
    QTranslator m_qt;
    QTranslator m_own;
};

} // namespace epilogue
