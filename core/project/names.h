// The rule for the names that users give to datasets, slices and runs.
#pragma once

#include "core/base/error.h"

namespace epilogue {

/// On one line and without outer spaces. Throws if nothing is left.
[[nodiscard]] inline QString tidyName(const QString& name) {
    QString tidy = name.simplified().normalized(QString::NormalizationForm_C);
    if (tidy.isEmpty()) {
        throw Error(Tr::tr("A name cannot be empty."));
    }
    return tidy;
}

} // namespace epilogue
