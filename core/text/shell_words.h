// Writes text as one word of a POSIX shell.
#pragma once

#include "core/base/tr.h"

#include <QRegularExpression>

namespace epilogue {

[[nodiscard]] inline QString shellWord(QString text) {
    static const QRegularExpression plain(uR"(\A[\w@%+=:,./-]+\z)"_s);
    return text.contains(plain) ? text : u'\'' + text.replace(u'\'', R"('\'')"_L1) + u'\'';
}

} // namespace epilogue
