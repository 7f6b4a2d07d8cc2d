#include "ui/widgets/dialogs.h"

#include "core/base/error.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace epilogue {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filters,
                            const std::function<void(const QStringList&)>& then) {
    constexpr QLatin1StringView lastFolder("lastFolder");
    auto* dialog = new QFileDialog(
        parent, title, QSettings().value(lastFolder, documentsFolder().path()).toString(), filters);
    dialog->setViewMode(QFileDialog::List); // The columns of the other mode are too narrow for the theme.
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        QSettings().setValue(lastFolder, QFileInfo(dialog->selectedFiles().value(0)).absolutePath());
        then(dialog->selectedFiles());
    });
    return dialog;
}

auto withFirst(const TextCallback& then) {
    return [then](const QStringList& paths) { then(paths.value(0)); };
}

} // namespace

QDir documentsFolder() {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return documents.exists() ? documents : QDir::home();
}

void showDialog(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void askForName(QWidget* parent, const QString& title, const QString& suggestion, const TextCallback& then) {
    askForText(parent, title, Tr::tr("&Name:"), suggestion, then);
}

void askForText(QWidget* parent, const QString& title, const QString& label, const QString& suggestion,
                const TextCallback& then) {
    constexpr int width = 380;
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(suggestion);
    dialog->resize(width, 0);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, then);
    showDialog(dialog);
}

void choose(QWidget* parent, const QString& question, const QString& consequence,
            const std::vector<Answer>& answers) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(), {},
                                QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n"_L1 + consequence);
    for (const auto& [objectName, text, then] : answers) {
        QPushButton* button = box->addButton(text, QMessageBox::DestructiveRole);
        button->setObjectName(QLatin1StringView(objectName));
        QObject::connect(button, &QPushButton::clicked, parent, then, Qt::QueuedConnection);
    }
    box->setDefaultButton(QMessageBox::Cancel);
    showDialog(box);
}

void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
             const std::function<void()>& then) {
    choose(parent, question, consequence, {{.objectName = "confirm", .text = verb, .then = then}});
}

void reportingFailure(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(), {},
                                    QMessageBox::Close, parent);
        box->setTextFormat(Qt::PlainText);
        box->setText(messageOf(error));
        showDialog(box);
    }
}

void askForFile(QWidget* parent, const QString& title, const QString& filters, const TextCallback& then) {
    QFileDialog* dialog = makeFileDialog(parent, title, filters, withFirst(then));
    dialog->setFileMode(QFileDialog::ExistingFile);
    showDialog(dialog);
}

void askForFolder(QWidget* parent, const QString& title, const TextCallback& then) {
    QFileDialog* dialog = makeFileDialog(parent, title, {}, withFirst(then));
    dialog->setFileMode(QFileDialog::Directory);
    showDialog(dialog);
}

void askForFiles(QWidget* parent, const QString& title, const QString& filters,
                 const std::function<void(const QStringList&)>& then) {
    QFileDialog* dialog = makeFileDialog(parent, title, filters, then);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    showDialog(dialog);
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestion,
                    Existing existing, const TextCallback& then) {
    QFileDialog* dialog = makeFileDialog(parent, title, filters, withFirst(then));
    const auto useSuffixOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*."_L1, 1, 1).section(u')', 0, 0).trimmed());
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    useSuffixOf(filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, existing == Existing::LeaveToCaller);
    dialog->selectFile(QString(suggestion).replace(u'/', u'-') + u'.' + dialog->defaultSuffix());
    showDialog(dialog);
}

} // namespace epilogue
