#include "ui/runs/option_field.h"

#include "core/pretrained/downloads.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/rich_text.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace epilogue {
namespace {

OptionField flagField() {
    auto* box = new QCheckBox;
    return {.widget = box,
            .text = [box] { return settingText(box->isChecked()); },
            .setText = [box](const QString& text) { box->setChecked(text == settingText(true)); }};
}

OptionField integerField(const OptionSpec& spec) {
    auto* box = new QSpinBox;
    box->setRange(static_cast<int>(spec.minimum), static_cast<int>(spec.maximum));
    box->setSpecialValueText(spec.minimumLabel);
    return {.widget = box,
            .text = [box] { return QString::number(box->value()); },
            .setText = [box](const QString& text) { box->setValue(qRound(text.toDouble())); }};
}

/// A spin box could not take 1e-5.
OptionField realField() {
    auto* edit = new QLineEdit;
    return {.widget = edit,
            .text = [edit] { return edit->text().replace(edit->locale().decimalPoint(), "."_L1); },
            .setText =
                [edit](QString text) { edit->setText(text.replace(u'.', edit->locale().decimalPoint())); }};
}

OptionField textField(bool isName) {
    auto* edit = new QLineEdit;
    return {.widget = edit,
            .text = [edit, isName] { return isName ? edit->text().simplified() : edit->text(); },
            .setText =
                [edit](const QString& text) {
                    edit->setText(text);
                    edit->home(false);
                }};
}

/// Entries that ask for a value. No path or name can be one of them.
constexpr QLatin1StringView fromFile("?file");
constexpr QLatin1StringView fromFolder("?folder");
constexpr QLatin1StringView fromHub("?hub");

OptionField choiceField(const OptionSpec& spec) {
    auto* picker = new Picker<QString>(1);
    const auto setText = [picker, spec](const QString& text) {
        std::vector<Picker<QString>::Entry> entries;
        entries.reserve(spec.choices.size());
        for (const auto& [key, label] : spec.choices) {
            entries.emplace_back(key, label);
        }
        if (spec.kind != OptionKind::Choice) {
            if (std::ranges::count(spec.choices, text, &OptionChoice::key) == 0) {
                entries.emplace_back(text, shortSourceName(text));
            }
            if (spec.kind != OptionKind::ChoiceOrFolder) {
                entries.emplace_back(fromFile, Tr::tr("From a file…"));
            }
        }
        if (spec.kind != OptionKind::Choice && spec.kind != OptionKind::File) {
            entries.emplace_back(fromFolder, Tr::tr("From a folder…"));
            entries.emplace_back(fromHub, Tr::tr("From the Hub…"));
        }
        picker->setEntries(entries);
        picker->setValue(text);
        picker->setProperty("accepted", text);
    };
    picker->onPicked(picker, [picker, setText, title = spec.label](const std::optional<QString>& value) {
        const bool asks = value == fromFile || value == fromFolder || value == fromHub;
        setText(value && !asks ? *value : picker->property("accepted").toString());
        if (value == fromFile) {
            askForFile(picker, title, Tr::tr("All files (*)"), setText);
        } else if (value == fromFolder) {
            askForFolder(picker, title, setText);
        } else if (value == fromHub) {
            askForText(picker, title, Tr::tr("Its name on the Hugging Face Hub, as ORG/NAME:"), {},
                       [setText](const QString& name) { setText(name.trimmed()); });
        }
    });
    return {.widget = picker,
            .text = [picker] { return picker->value().value_or(QString()); },
            .setText = setText};
}

OptionField fieldOfKind(const OptionSpec& spec) {
    switch (spec.kind) {
    case OptionKind::Flag:
        return flagField();
    case OptionKind::Integer:
        return integerField(spec);
    case OptionKind::Real:
        return realField();
    case OptionKind::Name:
    case OptionKind::Text:
        return textField(spec.kind == OptionKind::Name);
    case OptionKind::File:
    case OptionKind::Choice:
    case OptionKind::ChoiceOrFolder:
    case OptionKind::ChoiceOrFile:
        break;
    }
    return choiceField(spec);
}

} // namespace

OptionField makeOptionField(const OptionSpec& spec) {
    OptionField field = fieldOfKind(spec);
    field.widget->setObjectName(spec.key);
    field.widget->setAccessibleName(spec.label);
    field.widget->setToolTip(plainTooltip(spec.help));
    field.setText(settingText(spec.fallback));
    return field;
}

void OptionField::onEdited(QObject* receiver, const std::function<void()>& slot) const {
    if (auto* edit = qobject_cast<QLineEdit*>(widget)) {
        QObject::connect(edit, &QLineEdit::textChanged, receiver, slot);
    } else if (auto* box = qobject_cast<QCheckBox*>(widget)) {
        QObject::connect(box, &QCheckBox::toggled, receiver, slot);
    } else if (auto* picker = qobject_cast<QComboBox*>(widget)) {
        QObject::connect(picker, &QComboBox::activated, receiver, slot);
    }
}

} // namespace epilogue
