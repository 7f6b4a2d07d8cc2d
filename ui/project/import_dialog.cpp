#include "ui/project/import_dialog.h"

#include "ui/project/columns_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollArea>

namespace epilogue {

ImportDialog::ImportDialog(const QStringList& files, QStringList takenNames, QWidget* parent)
    : QDialog(parent), m_takenNames(std::move(takenNames)), m_form(new QFormLayout),
      m_combine(named(new QCheckBox(tr("&Join the files into one dataset")), "combine", {})),
      m_answersFrom(named(new Picker<int>, "answersFrom", tr("How answers count"))),
      m_renumber(new QCheckBox(tr("Use &row numbers as ids"))),
      m_problem(named(makeParagraph({}, Role::Error), "importProblem", {})),
      m_import(makeButton("import", tr("Import"), Role::Primary)) {
    constexpr int width = 560;
    setWindowTitle(tr("Import Stories"));
    m_form->setContentsMargins({});
    std::ranges::for_each(files, std::bind_front(&ImportDialog::addFile, this));
    m_answersFrom->setEntries({{.label = tr("Work out how the answers count")},
                               {1, tr("Answer 1 is the first ending")},
                               {0, tr("Answer 0 is the first ending")}});
    QScrollArea* names = makeScrollArea(m_form);
    names->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    setLayout(withMargin(column({makeLabel(tr("Dataset names"), Role::Heading), names, m_combine,
                                 m_answersFrom, m_renumber, m_problem, makeDialogButtons(this, m_import)}),
                         space::wide));
    m_combine->setVisible(m_files.size() > 1);
    setMinimumWidth(width);

    connect(m_combine, &QCheckBox::toggled, this, &ImportDialog::check);
    check();
}

void ImportDialog::addFile(const QString& path) {
    constexpr int widestFileName = 200;
    const QString fileName = QFileInfo(path).fileName();
    static const QRegularExpression suffixes(uR"((\.\w+)?\.(gz|zip)$|\.\w+$)"_s);
    const std::size_t index = m_files.size();
    const File& file = m_files.emplace_back(path,
                                            named(new QLineEdit(QString(fileName).remove(suffixes)),
                                                  "datasetName", tr("Name for %1").arg(fileName)),
                                            makeButton("chooseColumns", tr("Columns…")));
    file.columns->setAutoDefault(false);
    m_form->addRow(makeLabel(fontMetrics().elidedText(fileName, Qt::ElideMiddle, widestFileName)),
                   row({{file.name, 1}, file.columns}));
    connect(file.name, &QLineEdit::textChanged, this, &ImportDialog::check);
    connect(file.columns, &QPushButton::clicked, this, [this, index] { chooseColumns(index); });
    m_previews.post(
        this, [path] { return previewTable(path); },
        [this, index](const TablePreview& preview) {
            const bool needsHelp = !preview.layout && (preview.problem.isEmpty() || !preview.parts.isEmpty());
            m_files[index].problem =
                needsHelp ? tr("Choose the columns of %1.").arg(QFileInfo(m_files[index].path).fileName())
                          : preview.problem;
            m_files[index].pending = false;
            check();
            if (needsHelp && m_files.size() == 1) {
                chooseColumns(index);
            }
        });
}

void ImportDialog::chooseColumns(std::size_t file) {
    auto* dialog = new ColumnsDialog(m_files[file].path, m_previews, this);
    connect(dialog, &QDialog::accepted, this, [this, file, dialog] {
        // Files that are joined are read alike.
        for (File& each : m_combine->isChecked() ? std::span(m_files) : std::span(m_files).subspan(file, 1)) {
            each.options = {.table = dialog->tableOptions(), .columns = dialog->columns()};
            each.problem.clear();
        }
        check();
    });
    showDialog(dialog);
}

std::vector<ImportOrder> ImportDialog::orders() const {
    std::vector<ImportOrder> orders;
    for (const File& file : m_files) {
        if (orders.empty() || !m_combine->isChecked()) {
            ReadOptions& options =
                orders.emplace_back(QStringList(), file.name->text().simplified(), file.options).options;
            options.answersFrom = m_answersFrom->value();
            options.renumber = m_renumber->isChecked();
        }
        orders.back().files.append(file.path);
    }
    return orders;
}

void ImportDialog::check() {
    QString problem;
    for (const File& file : m_files) {
        file.name->setEnabled(&file == m_files.data() || !m_combine->isChecked());
        problem = problem.isEmpty() ? file.problem : problem;
    }
    QStringList taken = m_takenNames;
    for (const ImportOrder& order : orders()) {
        if (order.name.isEmpty()) {
            problem = tr("Each dataset needs a name.");
        } else if (taken.contains(order.name)) {
            problem = tr("The name “%1” is taken.").arg(order.name);
        }
        taken.append(order.name);
    }
    m_problem->setText(problem);
    m_import->setEnabled(problem.isEmpty() && std::ranges::none_of(m_files, &File::pending));
}

} // namespace epilogue
