#include "core/options/options.h"

#include "core/hub/repository.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace epilogue {
namespace {

QJsonValue flagIn(const QString& text) {
    if (QStringList{u"true"_s, u"yes"_s, u"on"_s, u"1"_s}.contains(text, Qt::CaseInsensitive)) {
        return true;
    }
    if (QStringList{u"false"_s, u"no"_s, u"off"_s, u"0"_s}.contains(text, Qt::CaseInsensitive)) {
        return false;
    }
    return {};
}

QJsonValue numberIn(const QString& text, const OptionSpec& spec) {
    bool valid = false;
    const double number = text.toDouble(&valid);
    const bool fits = valid && number >= spec.minimum && number <= spec.maximum &&
                      (spec.kind == OptionKind::Real || number == std::floor(number));
    return fits ? QJsonValue(number) : QJsonValue();
}

QJsonValue choiceIn(const QString& text, const OptionSpec& spec) {
    for (const OptionChoice& choice : spec.choices) {
        if (choice.key.compare(text, Qt::CaseInsensitive) == 0) {
            return choice.key;
        }
    }
    if (spec.kind == OptionKind::Choice) {
        return {};
    }
    const bool takesFiles = spec.kind == OptionKind::ChoiceOrFile;
    const QString place = takesFiles && !QFileInfo::exists(text) ? text.section(u'#', 0, 0) : text;
    if (const QFileInfo found(place); found.isDir() || (takesFiles && found.isFile())) {
        return QDir::cleanPath(found.absoluteFilePath()) + text.mid(place.size());
    }
    // "vectors/glove.txt" has the form of a Hub name, but is far likelier a mistyped path.
    static const QRegularExpression fileName(uR"(\.(txt|vec|gz|zip|safetensors)$)"_s);
    if (const auto address = hub::Address::parse(place); address && !address->name.contains(fileName)) {
        return text;
    }
    // A bad path is bad input, not bad usage, so this is no OptionError.
    throw Error((takesFiles ? Tr::tr("There is no file “%1”. The option %2 takes %3.")
                            : Tr::tr("There is no folder “%1”. The option %2 takes %3."))
                    .arg(text, spec.key, spec.accepted()));
}

} // namespace

QString OptionSpec::accepted() const {
    QStringList keys;
    std::ranges::transform(choices, std::back_inserter(keys), &OptionChoice::key);
    switch (kind) {
    case OptionKind::Flag:
        return Tr::tr("true or false");
    case OptionKind::Integer:
        return Tr::tr("a whole number from %1 to %2").arg(qRound64(minimum)).arg(qRound64(maximum));
    case OptionKind::Real:
        return Tr::tr("a number from %1 to %2").arg(minimum).arg(maximum);
    case OptionKind::File:
        return Tr::tr("a file");
    case OptionKind::Text:
        return Tr::tr("a text");
    case OptionKind::Name:
        return Tr::tr("a name");
    case OptionKind::ChoiceOrFile:
        keys << Tr::tr("a file") << Tr::tr("a folder") << Tr::tr("a Hub name, ORG/NAME");
        break;
    case OptionKind::ChoiceOrFolder:
        keys.removeIf([](const QString& each) { return each.contains(u'/'); }); // Those are Hub names.
        keys << Tr::tr("a folder") << Tr::tr("a Hub name, ORG/NAME");
        break;
    case OptionKind::Choice:
        break;
    }
    const QString last = keys.takeLast();
    return keys.isEmpty() ? last : Tr::tr("%1 or %2").arg(keys.join(", "_L1), last);
}

QJsonValue OptionSpec::parse(const QString& text) const {
    QJsonValue value;
    if (kind == OptionKind::Flag) {
        value = flagIn(text.trimmed());
    } else if (kind == OptionKind::Integer || kind == OptionKind::Real) {
        value = numberIn(text, *this);
    } else if (kind == OptionKind::File || kind == OptionKind::Name || kind == OptionKind::Text) {
        value = kind == OptionKind::File && !text.isEmpty() ? QFileInfo(text).absoluteFilePath() : text;
    } else {
        value = choiceIn(text, *this);
    }
    if (value.isNull()) {
        throw OptionError(Tr::tr("The option %1 takes %2, not “%3”.").arg(key, accepted(), text));
    }
    return value;
}

QJsonObject resolveOptions(std::span<const OptionSpec> specs, const Settings& settings) {
    QJsonObject options;
    for (const OptionSpec& spec : specs) {
        options.insert(spec.key,
                       settings.contains(spec.key) ? spec.parse(settings[spec.key]) : spec.fallback);
    }
    for (const QString& key : settings.keys()) {
        if (!options.contains(key)) {
            throw OptionError(Tr::tr("This model has no option “%1”. Its options are: %2.")
                                  .arg(key, options.keys().join(", "_L1)));
        }
    }
    return options;
}

QString settingText(const QJsonValue& value) {
    return value.isDouble() ? QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest)
                            : value.toVariant().toString();
}

Settings settingsOf(const QJsonObject& options) {
    Settings settings;
    for (auto option = options.begin(); option != options.end(); ++option) {
        settings.insert(option.key(), settingText(option.value()));
    }
    return settings;
}

} // namespace epilogue
