// The main window's menus.
#include "ui/project/dataset_commands.h"
#include "ui/project/upkeep_commands.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/languages.h"
#include "ui/shell/main_window.h"
#include "ui/shell/message_bar.h"
#include "ui/shell/preferences.h"
#include "ui/shell/workbench.h"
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

} // namespace

void MainWindow::addMenus() {
    menuBar()->clear();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addFileMenu();
    addViewMenu();
    addHelpMenu();
    for (QAction* action : std::as_const(m_projectActions)) {
        action->setEnabled(m_workbench != nullptr);
    }
}

void MainWindow::offerLanguages(Translation& translation) {
    m_translation = &translation;
    addMenus();
}

void MainWindow::changeLanguage() {
    disconnect(m_languageWait);
    if (m_takeover || (workspace() != nullptr && !workspace()->jobs().idle())) {
        // Queued, since the change destroys the queue that announces its chance.
        m_languageWait = connect(&workspace()->jobs(), &JobQueue::changed, this, &MainWindow::changeLanguage,
                                 Qt::QueuedConnection);
        return;
    }
    whenFreeToLeave([this] {
        const QString path = windowFilePath();
        setContents(new QWidget);
        m_translation->use(preferences::language());
        setLocale(QLocale());
        addMenus();
        showWelcome();
        if (!path.isEmpty()) {
            openProject(path);
        }
    });
}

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
        add("importFolder", tr("Import a &Folder…"), {}, [this] { importFolder(*workspace(), m_workbench); }),
        add("importHubDataset", tr("Get from &Hugging Face…"), {},
            [this] { importFromHub(*workspace(), m_workbench); }),
        add("saveCopy", tr("Save a &Copy…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
            [this] { askToSaveCopy(*workspace(), m_workbench); }),
        add("mergeProjects", tr("&Merge Projects…"), {}, [this] { askToMerge(*workspace(), m_workbench); }),
        add("reclaimSpace", tr("R&eclaim Space…"), {},
            [this] { askToReclaimSpace(*workspace(), m_workbench); }),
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
    menu->addSeparator();
    QMenu* languageMenu = menu->addMenu(tr("L&anguage"));
    languageMenu->setEnabled(m_translation != nullptr);
    auto* choices = new QActionGroup(menu);
    std::vector<Language> offered = languages();
    offered.insert(offered.begin(), {.name = tr("The System’s Language")});
    for (const Language& language : offered) {
        QAction* action = choices->addAction(languageMenu->addAction(language.name, this, [this, language] {
            preferences::setLanguage(language.code);
            if (workspace() != nullptr && !workspace()->jobs().idle()) {
                m_messages->showNotice(tr("The language changes as soon as the jobs have ended."));
            }
            // Later, since the change destroys this menu.
            QMetaObject::invokeMethod(this, &MainWindow::changeLanguage, Qt::QueuedConnection);
        }));
        action->setCheckable(true);
        action->setObjectName("language_"_L1 + language.code);
        action->setChecked(language.code == preferences::language());
    }
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    QAction* commands = menu->addAction(tr("&Commands and Shortcuts"), this,
                                        [this] { showDialog(new CommandPalette(this)); });
    commands->setObjectName("showCommands"_L1);
    commands->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::Key_F1});
    menu->addAction(tr("&About Epilogue"), this, [this] {
        showText(this, tr("About Epilogue"),
                 tr("<h3>Epilogue %1</h3><p>A workbench for story-ending benchmarks.</p><p>Free software "
                    "under the "
                    "GNU General Public License, version 3. Built with Qt, LibTorch and SQLite.</p><p>The "
                    "German and Chinese texts are model-translated.</p>")
                     .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace epilogue
