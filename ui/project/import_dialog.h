// Asks what to call the files that are about to be imported, and how to read them.
#pragma once

#include "core/data/item_reader.h"
#include "core/jobs/serial_worker.h"
#include "core/project/datasets.h"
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
    std::optional<DatasetId> parent; ///< The dataset that the files are a version of.
};

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QStringList& files, std::span<const Dataset> datasets, QWidget* parent);

    /// One for each dataset to be made.
    [[nodiscard]] std::vector<ImportOrder> orders() const;

private:
    struct File {
        QString path;
        QLineEdit* name = nullptr;
        QPushButton* columns = nullptr;
        QPushButton* answers = nullptr;
        QString problem; ///< Why it cannot be read without help.
        bool pending = true;
        bool onlyLetters = false;
        ReadOptions options;
    };

    void addFile(const QString& path);
    void chooseColumns(std::size_t file);
    void chooseAnswers(std::size_t file);
    void check();

    std::vector<File> m_files;
    QStringList m_takenNames;
    QFormLayout* m_form;

    QCheckBox* m_combine;
    Picker<int>* m_answersFrom;
    Picker<bool>* m_shuffle;
    Picker<DatasetId>* m_parent;
    QCheckBox* m_renumber;
    QCheckBox* m_endingsFromPlot;
    QLabel* m_problem;
    QPushButton* m_import;
    SerialWorker m_previews;
};

} // namespace epilogue
