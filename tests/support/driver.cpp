#include "tests/support/driver.h"

#include "core/base/english_plurals.h"
#include "core/catalogue/all_models.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSettings>
#include <QTableView>

namespace epilogue::test {

QString projectWith(const Folder& folder, const std::vector<Item>& items) {
    Project project = Project::create(folder.path("p.epilogue"));
    addDataset(project, u"items"_s, {}, items);
    return project.path();
}

void waitUntil(const std::function<bool()>& condition, const char* what, std::chrono::seconds limit) {
    if (!QTest::qWaitFor(condition, limit)) {
        throw std::runtime_error(std::string("Waited in vain for: ") + what);
    }
}

void prepareApplication(const Folder& home) {
    useCatalogue(allModels);
    static EnglishPlurals plurals;
    QCoreApplication::installTranslator(&plurals);
    QLocale::setDefault(QLocale::English);
    keepOffTheHub(home.path("hub"));
    qputenv("HOME", home.path("").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path("config").toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat); // Not every system lets its native settings be moved.
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path("config"));
    QCoreApplication::setOrganizationName(u"Epilogue"_s);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    applyTheme(ThemeChoice::Light);
}

Driver::Driver() {
    m_window.showNormal(); // Maximized, it would shrink to the small offscreen display.
    waitUntil([this] { return m_window.isActiveWindow(); }, "an active window");
}

Workspace& Driver::workspace() {
    waitUntil([this] { return m_window.workspace() != nullptr; }, "an open project");
    return *m_window.workspace();
}

void Driver::open(const QString& project) {
    m_window.openProject(project);
    waitUntil([&] { return workspace().path() == project; }, "the project");
}

void Driver::showPage(const QString& title) {
    auto* navigation = find<QListWidget>("navigation");
    const QRect entry = navigation->visualItemRect(navigation->findItems(title, Qt::MatchExactly).value(0));
    QTest::mouseClick(navigation->viewport(), Qt::LeftButton, {}, entry.center());
}

void Driver::trigger(const char* action) {
    auto* found = m_window.findChild<QAction*>(QLatin1StringView(action));
    waitUntil([&] { return found != nullptr && found->isEnabled(); }, action);
    found->trigger();
}

void Driver::click(const char* name) {
    auto* button = find<QAbstractButton>(name);
    waitUntil([&] { return button->isEnabled(); }, name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {space::normal, button->height() / 2});
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    m_window.activateWindow();
    waitUntil([this] { return m_window.isActiveWindow(); }, "an active window");
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
}

void Driver::pick(const char* comboBox, const QString& entry) {
    auto* box = find<QComboBox>(comboBox);
    // A model is picked by its key, which follows its plain name in brackets.
    const auto place = [&] {
        const int byKey = box->findText(u" (%1)"_s.arg(entry), Qt::MatchEndsWith);
        return byKey >= 0 && box->objectName() == "model"_L1 ? byKey
                                                             : box->findText(entry, Qt::MatchStartsWith);
    };
    waitUntil([&] { return box->isEnabled() && place() >= 0; }, qPrintable(entry));
    box->setCurrentIndex(place());
    Q_EMIT box->activated(box->currentIndex());
}

void Driver::fillForm(const Settings& settings) {
    find<QCheckBox>("advanced")->setChecked(true);
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        auto* field = find(qPrintable(key));
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, value);
    }
}

void Driver::selectRow(const char* table, int row, Qt::KeyboardModifiers modifiers) {
    auto* view = find<QTableView>(table);
    waitUntil([&] { return view->model()->rowCount() > row; }, table);
    view->scrollTo(view->model()->index(row, 0));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                      view->visualRect(view->model()->index(row, 0)).center());
}

void Driver::drop(const QStringList& files) {
    QList<QUrl> urls;
    std::ranges::transform(files, std::back_inserter(urls), &QUrl::fromLocalFile);
    QMimeData dragged;
    dragged.setUrls(urls);
    const QPoint middle = m_window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &enter);
    QApplication::sendEvent(&m_window, &release);
}

void Driver::answerFileDialog(const QString& path) {
    QDialog* dialog = find<QFileDialog>();
    find<QLineEdit>("fileNameEdit")->setText(path);
    dialog->accept();
}

void Driver::answerName(const QString& name) {
    auto* dialog = find<QInputDialog>();
    dialog->setTextValue(name);
    dialog->accept();
}

void Driver::waitUntilSettled() {
    constexpr int longestChain = 3; // Of queries, where the answer to one asks the next.
    for (int round = 0; round < longestChain; ++round) {
        waitUntil([this] { return workspace().jobs().idle(); }, "no jobs");
        const auto answered = std::make_shared<bool>(false);
        workspace().reader().post(
            &m_window, [](Project& /*project*/) { return true; },
            [answered](bool done) { *answered = done; });
        waitUntil([answered] { return *answered; }, "the queries");
        QCoreApplication::sendPostedEvents();
    }
}

void Driver::waitForText(const char* label, const QString& part) {
    waitUntil([&] { return find<QLabel>(label)->text().contains(part); }, qPrintable(part));
}

void Driver::waitForCell(const char* table, int row, int column, const QString& part) {
    waitUntil(
        [&] { return find<QTableView>(table)->model()->index(row, column).data().toString().contains(part); },
        qPrintable(part));
}

void Driver::waitForRows(const char* table, int rows) {
    waitUntil([&] { return find<QTableView>(table)->model()->rowCount() == rows; }, table);
}

} // namespace epilogue::test
