// The part of the form that gives options several values.
#pragma once

#include "core/options/options.h"
#include "core/project/sweeps.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace epilogue {

class SweepFields : public QWidget {
    Q_OBJECT

public:
    /// `currentValue` gives an option's value in the rest of the form, which a new list starts from.
    explicit SweepFields(std::function<QString(const QString& key)> currentValue);

    /// Keeps the lists of the options that the new model has too.
    void setOptions(const std::vector<OptionSpec>& options);
    void clear();
    [[nodiscard]] Grid grid() const;

Q_SIGNALS:
    void changed();

private:
    struct List {
        OptionSpec option;
        QWidget* widget;
        QLineEdit* values;
    };

    void add(const OptionSpec& option);
    void removeWhere(const std::function<bool(const List&)>& unwanted);
    void offerTheRest();

    std::function<QString(const QString&)> m_currentValue;
    std::vector<OptionSpec> m_options;
    std::vector<List> m_lists;
    QBoxLayout* m_rows;
    QComboBox* m_adder;
};

} // namespace epilogue
