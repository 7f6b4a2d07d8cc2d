// Drives the real main window as a user would: by object names, clicks, keys and answers to dialogs.
#pragma once

#include "tests/support/fixtures.h"
#include "ui/shell/main_window.h"
#include "ui/workspace/workspace.h"

#include <QTest>

namespace epilogue::test {

/// Generous, since a passing test never waits it out. Speed is measured by the benchmarks.
inline constexpr std::chrono::seconds patience(30);

/// In the table of runs.
inline constexpr int statusColumn = 2;

/// Returns the path of a new project with one dataset, named "items".
[[nodiscard]] QString projectWith(const Folder& folder, const std::vector<Item>& items);

/// Fails the test, by throwing, if the condition never holds.
void waitUntil(const std::function<bool()>& condition, const char* what,
               std::chrono::seconds limit = patience);

/// Keeps the program's settings out of the user's own, and gives it its usual look.
void prepareApplication(const Folder& home);

class Driver {
public:
    Driver();

    /// Waits for a widget with this name to be visible.
    template <class Widget = QWidget>
    Widget* find(const char* name = "") {
        Widget* found = nullptr;
        waitUntil(
            [&] {
                const QList<Widget*> all =
                    m_window.findChildren<Widget*>(*name != 0 ? QString::fromLatin1(name) : QString());
                const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
                found = visible == all.end() ? nullptr : *visible;
                return found != nullptr;
            },
            *name != 0 ? name : Widget::staticMetaObject.className());
        return found;
    }

    [[nodiscard]] MainWindow& window() { return m_window; }
    [[nodiscard]] Workspace& workspace();
    [[nodiscard]] const Overview& overview() { return workspace().overview(); }

    void open(const QString& project);
    void showPage(const QString& title);
    void trigger(const char* action);
    /// Waits for the button to be enabled.
    void click(const char* name);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void pick(const char* comboBox, const QString& entry);
    void fillForm(const Settings& settings);
    void selectRow(const char* table, int row, Qt::KeyboardModifiers modifiers = {});
    void drop(const QStringList& files);

    void answerFileDialog(const QString& path);
    void answerName(const QString& name);

    /// Until no job runs, the workspace has answered every query, and the widgets are laid out.
    void waitUntilSettled();
    void waitForText(const char* label, const QString& part);
    void waitForCell(const char* table, int row, int column, const QString& part);
    void waitForRows(const char* table, int rows);

private:
    MainWindow m_window;
};

} // namespace epilogue::test
