#include "ui/runs/sweep_fields.h"

#include "core/project/run.h"
#include "core/runs/sweep_plan.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace epilogue {
namespace {

bool hasDecimalComma(const OptionSpec& option, const QLocale& locale) {
    return option.kind == OptionKind::Real && locale.decimalPoint() == ","_L1;
}

QString firstValuesFor(const OptionSpec& option, QString current, const QLocale& locale) {
    if (option.kind == OptionKind::Flag) {
        return listOfValues({settingText(false), settingText(true)});
    }
    if (option.kind == OptionKind::Choice) {
        QStringList keys;
        std::ranges::transform(option.choices, std::back_inserter(keys), &OptionChoice::key);
        keys.removeAll("auto"_L1);
        return listOfValues(keys);
    }
    return hasDecimalComma(option, locale) ? current.replace(u'.', u',') + "; "_L1
                                           : listOfValues({current}) + ", "_L1;
}

/// Numbers may also be set apart by semicolons or spaces. With a decimal comma they must be.
QStringList valuesTypedFor(const OptionSpec& option, const QLineEdit& field) {
    static const QRegularExpression besideDecimalCommas(uR"(,?[;\s]+|,$)"_s);
    static const QRegularExpression betweenNumbers(uR"([,;\s]+)"_s);
    if (hasDecimalComma(option, field.locale())) {
        return field.text().split(besideDecimalCommas, Qt::SkipEmptyParts).replaceInStrings(u","_s, u"."_s);
    }
    const bool numeric = option.kind == OptionKind::Real || option.kind == OptionKind::Integer;
    QStringList values = numeric ? field.text().split(betweenNumbers) : valuesInList(field.text());
    values.removeAll(QString());
    return values;
}

} // namespace

SweepFields::SweepFields(std::function<QString(const QString&)> currentValue)
    : m_currentValue(std::move(currentValue)), m_rows(column({}, space::tight)),
      m_adder(named(new QComboBox, "varyOption", tr("Try several values of an option"))) {
    m_adder->setPlaceholderText(tr("Try several values of…"));
    m_adder->setToolTip(
        plainTooltip(tr("Makes a sweep: a run for each combination and seed. The held-out folds choose the "
                        "best setting, and only that is scored on the test set.")));
    m_adder->setMaxVisibleItems(24);
    m_adder->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setLayout(withMargin(column({m_rows, m_adder}, space::tight), 0));
    setFocusProxy(m_adder);
    setFocusPolicy(Qt::TabFocus);
    connect(m_adder, &QComboBox::activated, this, [this](int index) {
        add(*std::ranges::find(m_options, m_adder->itemData(index).toString(), &OptionSpec::key));
    });
}

void SweepFields::setOptions(const std::vector<OptionSpec>& options) {
    m_options = options;
    std::erase_if(m_options, [](const OptionSpec& option) {
        return option.key == threadsKey || option.key == saveSecondsKey;
    });
    removeWhere([this](const List& list) {
        return std::ranges::count(m_options, list.option.key, &OptionSpec::key) == 0;
    });
}

void SweepFields::clear() {
    removeWhere([](const List& /*list*/) { return true; });
}

Grid SweepFields::grid() const {
    Grid grid;
    for (const List& list : m_lists) {
        grid.push_back({.key = list.option.key, .values = valuesTypedFor(list.option, *list.values)});
    }
    return grid;
}

void SweepFields::add(const OptionSpec& option) {
    auto* values = named(new QLineEdit(firstValuesFor(option, m_currentValue(option.key), locale())), "",
                         tr("Values of %1").arg(option.label));
    values->setObjectName("values_"_L1 + option.key);
    values->setToolTip(plainTooltip(tr("Each is %1.").arg(option.accepted())));
    auto* remove = named(new QToolButton, "stopVarying", tr("Take only one value of %1").arg(option.label));
    remove->setText(u"×"_s);
    remove->setToolTip(plainTooltip(remove->accessibleName()));
    auto* widget = new QWidget;
    widget->setLayout(withMargin(
        column({makeLabel(values->accessibleName(), Role::Muted), row({{values, 1}, remove}, space::tight)},
               0),
        0));
    m_rows->addWidget(widget);
    setTabOrder(m_adder->previousInFocusChain(), values);
    setTabOrder(values, remove);
    m_lists.push_back({.option = option, .widget = widget, .values = values});
    connect(values, &QLineEdit::textChanged, this, &SweepFields::changed);
    connect(remove, &QToolButton::clicked, this, [this, widget] {
        m_adder->setFocus();
        removeWhere([widget](const List& list) { return list.widget == widget; });
    });
    offerTheRest();
    values->setFocus();
}

void SweepFields::removeWhere(const std::function<bool(const List&)>& unwanted) {
    for (const List& list : m_lists) {
        if (unwanted(list)) {
            list.widget->hide();
            list.widget->deleteLater();
        }
    }
    std::erase_if(m_lists, unwanted);
    offerTheRest();
}

void SweepFields::offerTheRest() {
    m_adder->clear();
    for (const OptionSpec& option : m_options) {
        if (std::ranges::none_of(m_lists, [&](const List& list) { return list.option.key == option.key; })) {
            m_adder->addItem(u"%1 (%2)"_s.arg(option.label, option.key), option.key);
        }
    }
    m_adder->setCurrentIndex(-1);
    Q_EMIT changed();
}

} // namespace epilogue
