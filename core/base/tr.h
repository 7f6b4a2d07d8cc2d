// The translation context for text that is produced outside a QObject.
#pragma once

#include <QCoreApplication>
#include <QString>

namespace epilogue {

// NOLINTNEXTLINE(google-global-names-in-headers): "text"_L1 and u"text"_s are used throughout.
using namespace Qt::StringLiterals;

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(epilogue)
};

} // namespace epilogue
