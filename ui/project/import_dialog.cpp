#include "ui/project/import_dialog.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace epilogue {

ImportDialog::ImportDialog(QStringList files, QStringList takenNames, QWidget* parent)
    : QDialog(parent), m_files(std::move(files)), m_takenNames(std::move(takenNames)),
      m_form(new QFormLayout),
      m_combine(named(new QCheckBox(tr("&Join the files into one dataset")), "combine", {})),
      m_answersFrom(named(new Picker<int>, "answersFrom", tr("How answers count"))),
      m_renumber(new QCheckBox(tr("Use &row numbers as ids"))), m_problem(makeParagraph({}, Role::Error)),
      m_import(makeButton("import", tr("Import"), Role::Primary)) {
    constexpr int width = 460;
    constexpr int widestFileName = 200;
    setWindowTitle(tr("Import Stories"));
    m_form->setContentsMargins({});
    for (const QString& path : std::as_const(m_files)) {
        const QFileInfo file(path);
        QLineEdit* name = m_names.emplace_back(named(new QLineEdit(file.completeBaseName()), "datasetName",
                                                     tr("Name for %1").arg(file.fileName())));
        m_form->addRow(makeLabel(fontMetrics().elidedText(file.fileName(), Qt::ElideMiddle, widestFileName)),
                       name);
        connect(name, &QLineEdit::textChanged, this, &ImportDialog::check);
    }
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

std::vector<ImportOrder> ImportDialog::orders() const {
    const ReadOptions options{.answersFrom = m_answersFrom->value(), .renumber = m_renumber->isChecked()};
    std::vector<ImportOrder> orders;
    for (qsizetype index = 0; index < m_files.size(); ++index) {
        if (index == 0 || !m_combine->isChecked()) {
            orders.push_back({.name = m_names[index]->text().simplified(), .options = options});
        }
        orders.back().files.append(m_files[index]);
    }
    return orders;
}

void ImportDialog::check() {
    for (QLineEdit* name : std::span(m_names).subspan(1)) {
        name->setEnabled(!m_combine->isChecked());
    }
    QString problem;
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
    m_import->setEnabled(problem.isEmpty());
}

} // namespace epilogue
