// Splits text into the words that a reader sees, in scripts without spaces too.
#pragma once

#include <QStringList>

#include <memory>

struct UBreakIterator;

namespace epilogue {

/// By ICU's rules and dictionaries. One object serves one thread.
class DictionaryWords {
public:
    DictionaryWords();

    /// Lower-cased, with punctuation marks and without spaces.
    [[nodiscard]] QStringList of(const QString& text);

private:
    std::shared_ptr<UBreakIterator> m_breaks;
};

} // namespace epilogue
