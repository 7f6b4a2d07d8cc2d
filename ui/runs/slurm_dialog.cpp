#include "ui/runs/slurm_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QProcess>
#include <QSettings>

namespace epilogue {
namespace {

constexpr const char* lastHostKey = "slurm/lastHost";
constexpr const char* sitesKey = "slurm/sites";

QLineEdit* addSiteField(QFormLayout* form, const char* name, const QString& label,
                        const QString& placeholder) {
    auto* field = named(new QLineEdit, name, QString(label).remove(u'&'));
    field->setPlaceholderText(placeholder);
    form->addRow(label, field);
    return field;
}

} // namespace

void askForSlurmSite(QWidget* parent, const SlurmQuestion& question) {
    constexpr int width = 560;
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Send to Slurm"));
    auto* form = new QFormLayout;
    QLineEdit* host =
        addSiteField(form, "slurmHost", Tr::tr("&Host"), Tr::tr("USER@NAME for ssh; empty for this machine"));
    const std::array fields{addSiteField(form, "slurmOptions", Tr::tr("&Options for sbatch"),
                                         u"--time=2:00:00 --cpus-per-task=4 --gres=gpu:1"_s),
                            addSiteField(form, "slurmProgram", Tr::tr("&Epilogue there"),
                                         Tr::tr("Its path, unless it is on the PATH")),
                            addSiteField(form, "slurmFolder", Tr::tr("Job &folder"), SlurmSite().folder)};
    QObject::connect(host, &QLineEdit::textChanged, dialog, [fields](const QString& name) {
        const QStringList remembered =
            QSettings().value(sitesKey).toMap().value(name.trimmed()).toStringList();
        for (qsizetype index = 0; QLineEdit* field : fields) {
            if (!field->isModified()) {
                field->setText(remembered.value(index));
            }
            ++index;
        }
    });
    host->setText(question.host.value_or(QSettings().value(lastHostKey).toString()));
    Q_EMIT host->textChanged(host->text());

    QPushButton* here = makeButton("resumeHere", Tr::tr("Resume on This Computer"));
    here->setAutoDefault(false);
    QLabel* explanation = makeParagraph(Tr::tr(
        "%n run(s) and their datasets go to the cluster as one job array. Curves appear here while they run, "
        "and you may "
        "close Epilogue meanwhile. Your own ssh makes the connection, and must get in without a password.",
        nullptr, question.runs));
    QLabel* problem = named(makeParagraph(question.problem, Role::Error), "slurmProblem", {});
    dialog->setLayout(withMargin(
        column(
            {explanation, form, problem,
             row({here,
                  {makeDialogButtons(dialog, makeButton("sendToSlurm", Tr::tr("Send"), Role::Primary)), 1}})},
            space::wide),
        space::wide));
    problem->setVisible(!question.problem.isEmpty());
    here->setVisible(question.runHere != nullptr);
    dialog->setMinimumWidth(width);
    QObject::connect(here, &QPushButton::clicked, dialog, [dialog, runHere = question.runHere] {
        dialog->reject();
        runHere();
    });
    QObject::connect(dialog, &QDialog::accepted, parent, [host, fields, send = question.send] {
        const auto& [options, program, folder] = fields;
        SlurmSite site{.host = host->text().trimmed(),
                       .program = program->text().trimmed(),
                       .options = QProcess::splitCommand(options->text())};
        site.folder = folder->text().trimmed().isEmpty() ? site.folder : folder->text().trimmed();
        QVariantMap sites = QSettings().value(sitesKey).toMap();
        sites[site.host] = QStringList{options->text(), program->text(), folder->text()};
        QSettings().setValue(sitesKey, sites);
        QSettings().setValue(lastHostKey, site.host);
        send(site);
    });
    showDialog(dialog);
}

} // namespace epilogue
