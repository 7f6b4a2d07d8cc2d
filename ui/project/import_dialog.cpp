#include "ui/project/import_dialog.h"

#include "core/data/predictions/logs.h"
#include "ui/project/columns_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QCheckBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace epilogue {

ImportDialog::ImportDialog(const QStringList& files, std::span<const Dataset> datasets, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout),
      m_combine(named(new QCheckBox(tr("&Join the files into one dataset")), "combine", {})),
      m_answersFrom(named(new Picker<int>, "answersFrom", tr("How answers count"))),
      m_shuffle(named(new Picker<bool>, "shuffle", tr("Order of the endings"))),
      m_parent(named(new Picker<DatasetId>, "versionOf", tr("A version of"))),
      m_renumber(new QCheckBox(tr("Use &row numbers as ids"))),
      m_endingsFromPlot(
          named(new QCheckBox(tr("The endings are only letters. &Take their texts from the plot")),
                "endingsFromPlot", {})),
      m_problem(named(makeParagraph({}, Role::Error), "importProblem", {})),
      m_import(makeButton("import", tr("Import"), Role::Primary)) {
    constexpr int width = 660;
    setWindowTitle(tr("Import Stories"));
    m_form->setContentsMargins({});
    std::ranges::for_each(files, std::bind_front(&ImportDialog::addFile, this));
    m_answersFrom->setEntries({{.label = tr("Work out how the answers count")},
                               {1, tr("Answer 1 is the first ending")},
                               {0, tr("Answer 0 is the first ending")}});
    m_shuffle->setEntries({{.label = tr("Shuffle the endings if the layout fixes the right one’s place")},
                           {true, tr("Shuffle the endings")},
                           {false, tr("Keep the endings in their order")}});
    std::vector<Picker<DatasetId>::Entry> parents{{.label = tr("A dataset of its own")}};
    for (const Dataset& dataset : datasets) {
        m_takenNames += dataset.name;
        parents.emplace_back(dataset.id, tr("A new version of “%1”").arg(dataset.name));
    }
    m_parent->setEntries(parents);
    m_endingsFromPlot->setChecked(true);
    QScrollArea* names = makeScrollArea(m_form);
    names->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    setLayout(withMargin(
        column({makeLabel(tr("Dataset names"), Role::Heading), names, m_combine, m_parent, m_answersFrom,
                m_shuffle, m_renumber, m_endingsFromPlot, m_problem, makeDialogButtons(this, m_import)}),
        space::wide));
    m_combine->setVisible(m_files.size() > 1);
    m_parent->setVisible(!datasets.empty());
    setMinimumWidth(width);

    connect(m_combine, &QCheckBox::toggled, this, &ImportDialog::check);
    check();
}

void ImportDialog::addFile(const QString& path) {
    constexpr int widestFileName = 200;
    const QString fileName = QDir(path).dirName();
    const std::size_t index = m_files.size();
    const File& file = m_files.emplace_back(
        path, named(new QLineEdit(bareNameOf(path)), "datasetName", tr("Name for %1").arg(fileName)),
        makeButton("chooseColumns", tr("Columns…")), makeButton("chooseAnswers", tr("Answers…")));
    file.columns->setAutoDefault(false);
    file.answers->setAutoDefault(false);
    file.answers->setToolTip(tr("Choose a second file that holds the answers."));
    m_form->addRow(makeLabel(fontMetrics().elidedText(fileName, Qt::ElideMiddle, widestFileName)),
                   row({{file.name, 1}, file.columns, file.answers}));
    connect(file.name, &QLineEdit::textChanged, this, &ImportDialog::check);
    connect(file.columns, &QPushButton::clicked, this, [this, index] { chooseColumns(index); });
    connect(file.answers, &QPushButton::clicked, this, [this, index] { chooseAnswers(index); });
    m_previews.post(
        this, [path] { return isLog(path) ? std::nullopt : std::optional(previewTable(path)); },
        [this, index, fileName](const std::optional<TablePreview>& table) {
            File& own = m_files[index];
            const TablePreview preview = table.value_or(TablePreview{.layout = TableLayout()});
            const bool needsHelp = !preview.layout && (preview.problem.isEmpty() || !preview.parts.isEmpty());
            own.problem = needsHelp ? tr("Choose the columns of %1.").arg(fileName) : preview.problem;
            own.onlyLetters = preview.onlyLetters;
            own.pending = false;
            own.columns->setEnabled(table.has_value()); // A log has its own items and answers.
            own.answers->setEnabled(table.has_value());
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
            each.options.table = dialog->tableOptions();
            each.options.columns = dialog->columns();
            each.problem.clear();
        }
        check();
    });
    showDialog(dialog);
}

void ImportDialog::chooseAnswers(std::size_t file) {
    askForFile(this, tr("Answers for %1").arg(QDir(m_files[file].path).dirName()), tr("All files (*)"),
               [this, file](const QString& path) {
                   constexpr int widestName = 140;
                   m_files[file].options.answersFile = path;
                   m_files[file].answers->setText(
                       fontMetrics()
                           .elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, widestName)
                           .replace(u'&', "&&"_L1));
               });
}

std::vector<ImportOrder> ImportDialog::orders() const {
    std::vector<ImportOrder> orders;
    for (const File& file : m_files) {
        if (orders.empty() || !m_combine->isChecked()) {
            ReadOptions& options = orders
                                       .emplace_back(QStringList(), file.name->text().simplified(),
                                                     file.options, m_parent->value())
                                       .options;
            options.answersFrom = m_answersFrom->value();
            options.renumber = m_renumber->isChecked();
            options.shuffle = m_shuffle->value();
            options.endingsFromPlot = file.onlyLetters && m_endingsFromPlot->isChecked();
        }
        orders.back().files.append(file.path);
    }
    return orders;
}

void ImportDialog::check() {
    QString problem;
    for (const File& file : m_files) {
        file.name->setEnabled(&file == m_files.data() || !m_combine->isChecked());
        file.answers->setVisible(file.name->isEnabled());
        problem = problem.isEmpty() ? file.problem : problem;
    }
    m_endingsFromPlot->setVisible(std::ranges::any_of(m_files, &File::onlyLetters));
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
