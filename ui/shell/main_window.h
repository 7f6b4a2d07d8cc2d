// The window. It opens and closes projects, and leaves everything else to the workbench inside it.
#pragma once

#include "core/jobs/serial_worker.h"
#include "core/project/project.h"

#include <QMainWindow>

class QBoxLayout;

namespace epilogue {

class MessageBar;
class Translation;
class Workbench;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Returns at once. If the file cannot be opened, the current project stays.
    void openProject(const QString& path);
    /// Lets the View menu change the language at once. The translation must outlive the window.
    void offerLanguages(Translation& translation);
    /// Null while no project is open.
    [[nodiscard]] Workspace* workspace() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addFileMenu();
    void addViewMenu();
    void addHelpMenu();

    /// Waits until no job runs, since the project is closed and opened again.
    void changeLanguage();

    void showWelcome();
    void setContents(QWidget* contents);
    void takeOver(QWidget* screen);
    /// Calls `open` off the GUI thread, shows what it returns, and then calls `then`.
    void load(const std::function<Project()>& open, const std::function<void()>& then = {});
    /// Asks first if that would stop any job.
    void whenFreeToLeave(const std::function<void()>& leave);
    void whenJobsMayStop(const std::function<void()>& leave);

    void chooseNewProject(const std::function<void()>& then = {});
    void chooseProject();
    void openSample();

    MessageBar* m_messages;
    QBoxLayout* m_layout;
    Translation* m_translation = nullptr;
    QMetaObject::Connection m_languageWait;
    QWidget* m_contents = nullptr;
    Workbench* m_workbench = nullptr;
    QPointer<QWidget> m_takeover;
    QList<QAction*> m_projectActions;
    SerialWorker m_opener;
    Channel m_opening;
};

} // namespace epilogue
