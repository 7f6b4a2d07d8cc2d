#include "ui/shell/main_window.h"

#include "ui/project/dataset_commands.h"
#include "ui/project/upkeep_commands.h"
#include "ui/shell/message_bar.h"
#include "ui/shell/preferences.h"
#include "ui/shell/sample_project.h"
#include "ui/shell/stale_failures.h"
#include "ui/shell/welcome_page.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/glossary.h"
#include "ui/widgets/layouts.h"

#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace epilogue {
namespace {

QStringList localFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.append(url.toLocalFile());
        }
    }
    return files;
}

/// Names and notes are saved when their field loses the focus.
void finishEditing(const QWidget& window) {
    if (QWidget* focused = window.focusWidget()) {
        focused->clearFocus();
    }
}

/// The frame's size is unknown until the window shows, so a tight screen is left to the window manager.
void giveFirstSize(QWidget& window) {
    constexpr QSize firstSize(1280, 720);
    constexpr QMargins generousFrame(8, 48, 8, 8);
    window.resize(firstSize);
    const QSize room = window.screen()->availableSize().shrunkBy(generousFrame);
    if (firstSize.boundedTo(room) != firstSize) {
        window.setWindowState(Qt::WindowMaximized);
    }
}

} // namespace

MainWindow::MainWindow() : m_messages(new MessageBar(this)), m_layout(column({}, 0)) {
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(m_layout);
    setWindowIcon(themedIcon(u"epilogue"_s));
    setAcceptDrops(true);
    explainTermsOnHover(this);
    addMenus();
    connect(&m_opener, &SerialWorker::failed, m_messages, &MessageBar::showFailure);
    if (!restoreGeometry(preferences::windowGeometry())) {
        giveFirstSize(*this);
    }
    showWelcome();
}

MainWindow::~MainWindow() {
    delete m_takeover; // Deleting the takeover restores the window, which must still be whole.
}

Workspace* MainWindow::workspace() const {
    return m_workbench != nullptr ? &m_workbench->workspace() : nullptr;
}

void MainWindow::setContents(QWidget* contents) {
    finishEditing(*this);
    delete std::exchange(m_contents, contents);
    m_workbench = qobject_cast<Workbench*>(contents);
    m_layout->addWidget(contents, 1);
    m_messages->clear();
    for (QAction* action : std::as_const(m_projectActions)) {
        action->setEnabled(m_workbench != nullptr);
    }
    setWindowFilePath(m_workbench != nullptr ? workspace()->path() : QString());
}

// Hidden and disabled widgets answer no shortcut, and show no tooltip.
void MainWindow::takeOver(QWidget* screen) {
    if (m_takeover) {
        delete screen;
        return;
    }
    const auto showUsualParts = [this](bool shown) {
        for (QWidget* part : std::initializer_list<QWidget*>{menuBar(), m_contents}) {
            part->setVisible(shown);
            part->setEnabled(shown);
        }
        m_messages->setEnabled(shown);
        setAcceptDrops(shown);
    };
    showUsualParts(false);
    m_takeover = screen;
    m_layout->addWidget(screen, 1);
    connect(screen, &QObject::destroyed, this, [this, screen, showUsualParts] {
        m_layout->removeWidget(screen); // Or the window would grow to hold both.
        showUsualParts(true);
    });
}

void MainWindow::showWelcome() {
    auto* welcome = new WelcomePage;
    connect(welcome, &WelcomePage::sampleRequested, this, &MainWindow::openSample);
    connect(welcome, &WelcomePage::newRequested, this, [this] { chooseNewProject(); });
    connect(welcome, &WelcomePage::benchmarkRequested, this,
            [this] { chooseNewProject([this] { importFromHub(*workspace(), m_workbench); }); });
    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::chooseProject);
    connect(welcome, &WelcomePage::recentRequested, this, &MainWindow::openProject);
    setContents(welcome);
}

void MainWindow::load(const std::function<Project()>& open, const std::function<void()>& then) {
    const auto read = [open] {
        Project project = open();
        return std::pair(project.path(), readOverview(project));
    };
    const auto present = [this, then](std::pair<QString, Overview> opened) {
        preferences::noteRecentProject(opened.first);
        setContents(new Workbench(opened.first, std::move(opened.second)));
        connect(workspace(), &Workspace::failed, m_messages, &MessageBar::showFailure);
        connect(workspace(), &Workspace::noticed, m_messages, &MessageBar::showNotice);
        connect(workspace(), &Workspace::pageChanged, m_messages, &MessageBar::letNoticesGo);
        connect(workspace(), &Workspace::takeoverRequested, this, &MainWindow::takeOver);
        dropStaleFailures(*workspace(), *m_messages);
        if (then) {
            then();
        }
    };
    whenFreeToLeave([=, this] { m_opener.request(m_opening, read, present); });
}

void MainWindow::whenFreeToLeave(const std::function<void()>& leave) {
    if (workspace() == nullptr || workspace()->unsavedStories() == 0) {
        whenJobsMayStop(leave);
        return;
    }
    confirm(this, tr("Discard %n edited item(s)?", nullptr, workspace()->unsavedStories()),
            tr("Save Edits, on the Attention page, keeps them as a dataset."), tr("Discard and Leave"),
            [this, leave] { whenJobsMayStop(leave); });
}

void MainWindow::whenJobsMayStop(const std::function<void()>& leave) {
    if (workspace() == nullptr || workspace()->jobs().idle()) {
        leave();
        return;
    }
    const bool serves = std::ranges::any_of(
        workspace()->jobs().statuses(), [](const JobStatus& job) { return job.route.lane == Lane::Serving; });
    confirm(
        this,
        tr("Stop %n unfinished job(s)?", nullptr, static_cast<int>(workspace()->jobs().statuses().size())),
        serves ? tr("A study’s link stops working until you serve it again. Its answers are saved, and "
                    "people can then resume.")
               : tr("A stopped run keeps its curves and its best weights so far."),
        tr("Stop and Leave"), leave);
}

void MainWindow::openProject(const QString& path) {
    if (workspace() == nullptr || QFileInfo(path) != QFileInfo(workspace()->path())) {
        load([path] { return Project::open(path); });
    }
}

void MainWindow::chooseProject() {
    askForFile(this, tr("Open Project"), projectFilter() + ";;"_L1 + tr("All files (*)"),
               [this](const QString& path) { openProject(path); });
}

void MainWindow::chooseNewProject(const std::function<void()>& then) {
    askWhereToSave(
        this, tr("New Project"), projectFilter(), tr("stories"), Existing::LeaveToCaller,
        [this, then](const QString& path) { load([path] { return Project::create(path); }, then); });
}

void MainWindow::openSample() {
    load([path = documentsFolder().filePath(tr("Epilogue sample") +
                                            projectSuffix)] { return openSampleProject(path); },
         [this] { startSampleRuns(*workspace()); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    preferences::setWindowGeometry(saveGeometry());
    preferences::setOpenProject(windowFilePath());
    if (m_takeover) {
        event->ignore();
        m_takeover->close();
    } else if (workspace() != nullptr && (!workspace()->jobs().idle() || workspace()->unsavedStories() > 0)) {
        event->ignore();
        whenFreeToLeave([this] {
            const QString path = windowFilePath();
            showWelcome();
            close();
            preferences::setOpenProject(path);
        });
    } else {
        finishEditing(*this);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList files = localFilesIn(*event->mimeData());
    if (files.isEmpty()) {
        return;
    }
    // A move would let the file manager delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (files.front().endsWith(projectSuffix, Qt::CaseInsensitive)) {
        openProject(files.front());
    } else if (workspace() != nullptr) {
        importStories(*workspace(), m_workbench, files);
    } else {
        chooseNewProject([this, files] { importStories(*workspace(), m_workbench, files); });
    }
}

} // namespace epilogue
