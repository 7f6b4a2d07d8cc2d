// Headless Chromium, driven over its debugging pipe. It opens no port and resolves no host.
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
