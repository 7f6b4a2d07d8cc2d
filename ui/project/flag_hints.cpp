#include "ui/project/flag_hints.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace epilogue {

QString withFlagHints(const QString& message) {
    const std::array<std::pair<QString, QString>, 5> controls{
        {{u"encoding|part|plot|ending|answer|header-row"_s,
          Tr::tr("In the import dialog, %1 is under “Columns…”.")},
         {u"answers-from"_s, Tr::tr("In the import dialog, %1 is the list about how the answers count.")},
         {u"shuffle|keep-order"_s, Tr::tr("In the import dialog, %1 is in the list about shuffling.")},
         {u"renumber"_s, Tr::tr("In the import dialog, %1 is “Use row numbers as ids”.")},
         {u"endings-from-plot"_s, Tr::tr("In the import dialog, %1 is “Take their texts from the plot”.")}}};
    QStringList lines{message};
    for (const auto& [flags, hint] : controls) {
        if (const auto match = QRegularExpression(u"--(%1)(?![\\w-])"_s.arg(flags)).match(message);
            match.hasMatch()) {
            lines += hint.arg(match.captured());
        }
    }
    return lines.join(u'\n');
}

} // namespace epilogue
