// A table with translated texts, made once for each language that the program is switched to.
#pragma once

#include <QLocale>

#include <map>
#include <mutex>

namespace epilogue {

/// Each lambda has a store of its own. Nothing is ever removed, so references outlive a change of language.
template <class Make>
[[nodiscard]] const auto& keptForEachLanguage(Make make) {
    static std::recursive_mutex mutex;
    static std::map<QLocale::Language, decltype(make())> kept;
    const QLocale::Language language = QLocale().language();
    const std::scoped_lock lock(mutex);
    if (!kept.contains(language)) {
        kept.emplace(language, make());
    }
    return kept.at(language);
}

} // namespace epilogue
