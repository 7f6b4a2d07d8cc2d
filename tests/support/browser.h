// Headless Chromium, driven over its debugging pipe. It opens no port, and reaches no host but 127.0.0.1.
#pragma once

#include <QJsonObject>
#include <QProcess>

namespace epilogue::test {

/// Every function throws if the browser does not answer.
class Browser {
public:
    /// Empty if none is installed.
    [[nodiscard]] static QString program();

    Browser(const QString& profileFolder, const QString& downloadFolder);
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// Returns once the page has loaded.
    void open(const QString& path);
    void visit(const QString& url);
    void setScreen(int width, int height, bool phone);
    /// Waits until a script gives something true.
    void waitFor(const QString& script);
    /// With the pointer, at the middle of the element as it is laid out.
    void click(const QString& selector);
    [[nodiscard]] QString textOf(const QString& selector);
    /// What a screen reader is told: a role and a name for each node.
    [[nodiscard]] QStringList spokenNodes();
    QJsonValue evaluate(const QString& script);
    /// A key as the DOM names it.
    void press(const QString& key);

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters);
    QJsonObject receive();

    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    int m_calls = 0;
};

} // namespace epilogue::test
