// The control for one option, chosen by the option's kind.
#pragma once

#include "core/options/options.h"

#include <functional>

class QObject;
class QWidget;

namespace epilogue {

/// Speaks in the text that --set takes, so the form and the command line share every check.
struct OptionField {
    QWidget* widget = nullptr;
    std::function<QString()> text;
    std::function<void(const QString&)> setText;

    /// For a text, a flag or a choice.
    void onEdited(QObject* receiver, const std::function<void()>& slot) const;
};

/// The field starts with the option's default.
[[nodiscard]] OptionField makeOptionField(const OptionSpec& spec);

} // namespace epilogue
