// The main window's menus.
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/dialogs.h"
#include "ui/workspace/workspace.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>

namespace epilogue {
namespace {

void showText(QWidget* parent, const QString& title, const QString& html) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, html, QMessageBox::Close, parent);
    box->setTextFormat(Qt::RichText);
    showDialog(box);
}

/// Collected from the actions themselves, so that it cannot fall out of date.
QString shortcutTable(const QWidget& window) {
    QString rows;
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (!action->shortcuts().isEmpty()) {
            rows += "<tr><td>%1</td><td style='padding-left:24px'>%2</td></tr>"_L1.arg(
                action->iconText().toHtmlEscaped(),
                QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText).toHtmlEscaped());
        }
    }
    return "<table>%1</table><p>%2</p>"_L1.arg(
        rows,
        MainWindow::tr("In a chart, + and − zoom and 0 shows everything. In charts and heatmaps, the arrow "
                       "keys step through the values."));
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto add = [this, menu](const char* name, const QString& text, const QKeySequence& shortcut,
                                  auto slot) {
        QAction* action = menu->addAction(text, shortcut, this, slot);
        action->setObjectName(QLatin1StringView(name));
        return action;
    };
    add("newProject", tr("&New Project…"), QKeySequence::New, [this] { chooseNewProject(); });
    add("openProject", tr("&Open Project…"), QKeySequence::Open, &MainWindow::chooseProject);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentProjects"_L1);
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences::recentProjects()) {
            recent->addAction(QString(path).replace(u'&', "&&"_L1), this,
                              [this, path] { openProject(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    add("sampleProject", tr("Open the &Sample"), {}, &MainWindow::openSample);
    menu->addSeparator();
    m_projectActions = {
        add("importFiles", tr("&Import Stories…"), Qt::CTRL | Qt::Key_I,
            [this] { Q_EMIT workspace()->importRequested(); }),
        add("saveCopy", tr("Save a &Copy…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &MainWindow::saveCopy),
        add("closeProject", tr("C&lose Project"), Qt::CTRL | Qt::Key_W,
            [this] { whenFreeToLeave([this] { showWelcome(); }); })};
    menu->addSeparator();
    add("quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, &QWidget::close);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    auto* themes = new QActionGroup(menu);
    for (const auto& [choice, text] : {std::pair(ThemeChoice::System, tr("&System Theme")),
                                       std::pair(ThemeChoice::Light, tr("&Light Theme")),
                                       std::pair(ThemeChoice::Dark, tr("&Dark Theme"))}) {
        QAction* action = themes->addAction(menu->addAction(text, this, [choice] {
            preferences::setTheme(choice);
            applyTheme(choice);
        }));
        action->setCheckable(true);
        action->setChecked(choice == preferences::theme());
    }
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Keyboard Shortcuts"), Qt::Key_F1, this,
                    [this] { showText(this, tr("Keyboard Shortcuts"), shortcutTable(*this)); });
    menu->addAction(tr("&About Epilogue"), this, [this] {
        showText(this, tr("About Epilogue"),
                 tr("<h3>Epilogue %1</h3><p>A workbench for story-ending benchmarks.</p><p>Free software "
                    "under the "
                    "GNU General Public License, version 3. Built with Qt, LibTorch and SQLite.</p>")
                     .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace epilogue
