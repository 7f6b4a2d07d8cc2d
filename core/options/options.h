// A model's options as users see them. One description yields the form's field, the check of --set and the
// reference entry.
#pragma once

#include "core/base/error.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <span>
#include <vector>

namespace epilogue {

enum class OptionKind : std::uint8_t {
    Flag,
    Integer,
    Real,
    Choice,
    ChoiceOrFolder, ///< Or a Hub name.
    ChoiceOrFile,   ///< Or a folder, or a Hub name.
    File,
    Name, ///< The name of something in the project, or in a file.
    Text,
};

struct OptionChoice {
    QString key;
    QString label;
};

struct OptionSpec {
    QString key;
    QString label;
    QString help;
    OptionKind kind = OptionKind::Flag;
    QJsonValue fallback;
    double minimum = 0;
    double maximum = 0;
    QString minimumLabel; ///< What the minimum stands for, if it is special.
    std::vector<OptionChoice> choices;
    bool advanced = false;

    /// The values that it takes, in words.
    [[nodiscard]] QString accepted() const;
    /// Throws OptionError.
    [[nodiscard]] QJsonValue parse(const QString& text) const;
};

/// Options as users type them: text by key.
using Settings = QMap<QString, QString>;

class OptionError : public Error {
public:
    using Error::Error;
};

/// A value for every option: from `settings`, else its default. Throws OptionError.
[[nodiscard]] QJsonObject resolveOptions(std::span<const OptionSpec> specs, const Settings& settings);

/// The text that parses to this value.
[[nodiscard]] QString settingText(const QJsonValue& value);
[[nodiscard]] Settings settingsOf(const QJsonObject& options);

} // namespace epilogue
