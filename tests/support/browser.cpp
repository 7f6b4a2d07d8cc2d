#include "tests/support/browser.h"

#include "core/base/error.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QThread>
#include <QUrl>

namespace epilogue::test {

QString Browser::program() {
    for (const QString& name : {u"chromium"_s, u"chromium-browser"_s, u"google-chrome"_s}) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) {
            return path;
        }
    }
    return {};
}

Browser::Browser(const QString& profileFolder, const QString& downloadFolder) {
    // Chromium reads commands from descriptor 3 and answers on 4. Its sandbox refuses to run as root.
    m_process.start(u"sh"_s, {u"-c"_s, uR"(exec "$0" "$@" 3<&0 4>&1 1>&2)"_s, program(), u"--headless"_s,
                              u"--no-sandbox"_s, u"--disable-gpu"_s, u"--disable-dev-shm-usage"_s,
                              u"--disable-background-networking"_s, u"--no-proxy-server"_s,
                              u"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"_s,
                              u"--remote-debugging-pipe"_s, "--user-data-dir="_L1 + profileFolder});
    call(u"Browser.setDownloadBehavior"_s,
         {{u"behavior"_s, u"allow"_s}, {u"downloadPath"_s, downloadFolder}});
    const QJsonValue page =
        call(u"Target.createTarget"_s, {{u"url"_s, u"about:blank"_s}}).value("targetId"_L1);
    m_session = call(u"Target.attachToTarget"_s, {{u"targetId"_s, page}, {u"flatten"_s, true}})
                    .value("sessionId"_L1)
                    .toString();
}

Browser::~Browser() {
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

QJsonObject Browser::receive() {
    constexpr int patience = 60'000;
    while (!m_unread.contains('\0')) {
        if (!m_process.waitForReadyRead(patience)) {
            throw Error("The browser did not answer: "_L1 +
                        QString::fromUtf8(m_process.readAllStandardError()));
        }
        m_unread += m_process.readAllStandardOutput();
    }
    const QByteArray message = m_unread.left(m_unread.indexOf('\0'));
    m_unread.remove(0, message.size() + 1);
    return QJsonDocument::fromJson(message).object();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters) {
    QJsonObject command{{u"id"_s, ++m_calls}, {u"method"_s, method}, {u"params"_s, parameters}};
    if (!m_session.isEmpty()) {
        command.insert(u"sessionId"_s, m_session);
    }
    m_process.write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\0');
    QJsonObject message;
    while (message.value("id"_L1) != m_calls) {
        message = receive();
    }
    return message.value("result"_L1).toObject();
}

void Browser::open(const QString& path) {
    visit(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded));
}

void Browser::visit(const QString& url) {
    evaluate(u"window.isOldPage = true"_s);
    call(u"Page.navigate"_s, {{u"url"_s, url}});
    waitFor(u"!window.isOldPage && document.readyState === 'complete'"_s);
}

void Browser::setScreen(int width, int height, bool phone) {
    call(u"Emulation.setDeviceMetricsOverride"_s,
         {{u"width"_s, width}, {u"height"_s, height}, {u"deviceScaleFactor"_s, 1}, {u"mobile"_s, phone}});
}

void Browser::waitFor(const QString& script) {
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    while (!evaluate("Boolean(%1)"_L1.arg(script)).toBool()) {
        if (deadline.hasExpired()) {
            throw Error("The browser waited in vain for: "_L1 + script);
        }
        QThread::msleep(10);
    }
}

void Browser::click(const QString& selector) {
    const QString node = "document.querySelector('%1')"_L1.arg(selector);
    waitFor(node + "?.checkVisibility({visibilityProperty: true})"_L1);
    evaluate(node + ".scrollIntoView({block: 'center'})"_L1);
    const auto middle = [&](QLatin1StringView start, QLatin1StringView end) {
        return evaluate(
            "(box => (box.%2 + box.%3) / 2)(%1.getBoundingClientRect())"_L1.arg(node, start, end));
    };
    QJsonObject event{{u"x"_s, middle("left"_L1, "right"_L1)},
                      {u"y"_s, middle("top"_L1, "bottom"_L1)},
                      {u"button"_s, u"left"_s},
                      {u"clickCount"_s, 1}};
    for (const QString& type : {u"mousePressed"_s, u"mouseReleased"_s}) {
        event["type"_L1] = type;
        call(u"Input.dispatchMouseEvent"_s, event);
    }
}

QString Browser::textOf(const QString& selector) {
    return evaluate(
               "[...document.querySelectorAll('%1')].map(node => node.textContent).join('')"_L1.arg(selector))
        .toString();
}

QStringList Browser::spokenNodes() {
    QStringList nodes;
    for (const QJsonValue node : call(u"Accessibility.getFullAXTree"_s, {}).value("nodes"_L1).toArray()) {
        if (!node["ignored"_L1].toBool()) {
            nodes += node["role"_L1]["value"_L1].toString() + u':' + node["name"_L1]["value"_L1].toString();
        }
    }
    return nodes;
}

QJsonValue Browser::evaluate(const QString& script) {
    const QJsonObject answer =
        call(u"Runtime.evaluate"_s, {{u"expression"_s, script}, {u"userGesture"_s, true}});
    if (answer.contains("exceptionDetails"_L1)) {
        throw Error("This failed in the browser: "_L1 + script);
    }
    return answer["result"_L1]["value"_L1];
}

void Browser::press(const QString& key) {
    for (const QString& type : {u"keyDown"_s, u"keyUp"_s}) {
        call(u"Input.dispatchKeyEvent"_s, {{u"type"_s, type}, {u"key"_s, key}});
    }
}

} // namespace epilogue::test
