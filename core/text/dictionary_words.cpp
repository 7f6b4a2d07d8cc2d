#include "core/text/dictionary_words.h"

#include <unicode/ubrk.h>

#include <stdexcept>

namespace epilogue {

DictionaryWords::DictionaryWords() {
    UErrorCode status = U_ZERO_ERROR;
    m_breaks = {ubrk_open(UBRK_WORD, "", nullptr, 0, &status), ubrk_close};
    if (U_FAILURE(status) != 0) {
        throw std::runtime_error(u_errorName(status));
    }
}

QStringList DictionaryWords::of(const QString& text) {
    const QString lowered = text.toLower().normalized(QString::NormalizationForm_C).replace(u'’', u'\'');
    UErrorCode status = U_ZERO_ERROR;
    ubrk_setText(m_breaks.get(), QStringView(lowered).utf16(), static_cast<int>(lowered.size()), &status);
    QStringList words;
    for (int start = 0, end = 0; (end = ubrk_next(m_breaks.get())) != UBRK_DONE; start = end) {
        if (!lowered[start].isSpace()) {
            words.append(lowered.sliced(start, end - start));
        }
    }
    return words;
}

} // namespace epilogue
