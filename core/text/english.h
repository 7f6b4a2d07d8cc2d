// What Epilogue knows about English: its function words, and whether a text seems to be in it.
#pragma once

#include <QStringList>

namespace epilogue {

/// `token` is lower-cased.
[[nodiscard]] bool isEnglishFunctionWord(const QString& token);
[[nodiscard]] bool looksEnglish(const QStringList& texts);

} // namespace epilogue
