// Asks what to call the files that are about to be imported, and how to read them.
#pragma once

#include "core/data/item_reader.h"
#include "ui/widgets/picker.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace epilogue {

struct ImportOrder {
    QStringList files;
    QString name;
    ReadOptions options;
};

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QStringList files, QStringList takenNames, QWidget* parent);

    /// One for each dataset to be made.
    [[nodiscard]] std::vector<ImportOrder> orders() const;

private:
    void check();

    QStringList m_files;
    QStringList m_takenNames;
    QFormLayout* m_form;
    std::vector<QLineEdit*> m_names;
    QCheckBox* m_combine;
    Picker<int>* m_answersFrom;
    QCheckBox* m_renumber;
    QLabel* m_problem;
    QPushButton* m_import;
};

} // namespace epilogue
