// The form for a study's design, with the interval that it will give.
#pragma once

#include "core/project/overview.h"
#include "ui/widgets/picker.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace epilogue {

class DesignDialog : public QDialog {
    Q_OBJECT

public:
    /// A study that has answers is shown but cannot be changed.
    DesignDialog(const Study& initial, Overview overview, QWidget* parent);

    [[nodiscard]] QString name() const;
    [[nodiscard]] StudyDesign design() const;

private:
    void fill();
    void offerSlices();
    void check();

    Study m_initial;
    Overview m_overview;
    QLineEdit* m_name;
    Picker<DatasetId>* m_dataset;
    Picker<QString>* m_slice;
    Picker<Condition>* m_condition;
    QSpinBox* m_items;
    QSpinBox* m_seed;
    QSpinBox* m_people;
    QSpinBox* m_each;
    QSpinBox* m_checks;
    QSpinBox* m_practice;
    Picker<QString>* m_language;
    QCheckBox* m_confidence;
    QCheckBox* m_tagsPerTrial;
    QLineEdit* m_tags;
    QPlainTextEdit* m_instructions;
    QPlainTextEdit* m_consent;
    QLabel* m_plan;
    QPushButton* m_save;
};

} // namespace epilogue
