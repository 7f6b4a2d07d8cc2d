// The window. It opens and closes projects, and leaves everything else to the workbench inside it.
#pragma once

#include "core/jobs/serial_worker.h"
#include "core/project/project.h"

#include <QMainWindow>

class QBoxLayout;

namespace epilogue {

class MessageBar;
class Workbench;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Returns at once. If the file cannot be opened, the current project stays.
    void openProject(const QString& path);
    /// Null while no project is open.
    [[nodiscard]] Workspace* workspace() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addViewMenu();
    void addHelpMenu();

    void showWelcome();
    void setContents(QWidget* contents);
    void takeOver(QWidget* screen);
    /// Calls `open` off the GUI thread, shows what it returns, and offers to import `files`.
    void load(const std::function<Project()>& open, const QStringList& files = {});
    /// Asks first if that would stop any job.
    void whenFreeToLeave(const std::function<void()>& leave);
    void whenJobsMayStop(const std::function<void()>& leave);

    void chooseNewProject(const QStringList& files = {});
    void chooseProject();
    void openSample();

    MessageBar* m_messages;
    QBoxLayout* m_layout;
    QWidget* m_contents = nullptr;
    Workbench* m_workbench = nullptr;
    QPointer<QWidget> m_takeover;
    QList<QAction*> m_projectActions;
    SerialWorker m_opener;
    Channel m_opening;
};

} // namespace epilogue
