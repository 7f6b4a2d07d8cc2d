#include "ui/shell/languages.h"

#include "core/base/tr.h"

#include <QLibraryInfo>
#include <QLocale>

namespace epilogue {

std::vector<Language> languages() {
    return {{u"en"_s, u"English"_s}, {u"de"_s, u"Deutsch"_s}, {u"zh_CN"_s, u"简体中文 (Chinese)"_s}};
}

void Translation::use(const QString& code) {
    QCoreApplication::removeTranslator(&m_qt);
    QCoreApplication::removeTranslator(&m_own);
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    // The C locale has no digit groups.
    QLocale::setDefault(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);
    // With no file of its own, English would be passed over for a language that the user ranks lower.
    if (locale.uiLanguages().value(0).startsWith("en"_L1) ||
        !m_own.load(locale, u"epilogue"_s, u"_"_s, u":/translations"_s)) {
        return;
    }
    QCoreApplication::installTranslator(&m_own);
    if (m_qt.load(locale, u"qtbase"_s, u"_"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qt);
    }
}

} // namespace epilogue
