#include "tests/support/fake_endpoint.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace epilogue::test {

QString FakeEndpoint::Request::text() const {
    return body["prompt"_L1].toString(body["messages"_L1][0]["content"_L1].toString());
}

FakeEndpoint::Answer FakeEndpoint::saying(const QString& text) {
    return {
        .body = {{u"choices"_s, QJsonArray{QJsonObject{{u"message"_s, QJsonObject{{u"content"_s, text}}}}}}}};
}

FakeEndpoint::Answer FakeEndpoint::echoing(const QString& prompt) {
    const QStringList words = prompt.split(QRegularExpression(uR"(\s)"_s),
                                           prompt == u'\n' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts);
    QJsonArray logs{QJsonValue()};
    for (qsizetype word = 1; word < words.size(); ++word) {
        logs.append(words.indexOf(words[word]) < word ? -1 : -3);
    }
    const qsizetype tokens = logs.size();
    logs.append(-100);
    return {.body = {{u"choices"_s,
                      QJsonArray{QJsonObject{{u"logprobs"_s, QJsonObject{{u"token_logprobs"_s, logs}}}}}},
                     {u"usage"_s, QJsonObject{{u"prompt_tokens"_s, tokens}}}}};
}

FakeEndpoint::Answer FakeEndpoint::readingLetters(const Request& request) {
    if (!request.isChat()) {
        return {.status = 500,
                .body = {{u"error"_s, QJsonObject{{u"message"_s, u"Only no echo is supported"_s}}}}};
    }
    const QString text = request.text();
    for (const auto& option : QRegularExpression(uR"(\n([A-Z])\. (.*))"_s).globalMatch(text)) {
        if (text.count(option.captured(2)) > 1) {
            return saying(option.captured(1));
        }
    }
    return saying(u"A"_s);
}

FakeEndpoint::FakeEndpoint(Behaviour behaviour) : m_behaviour(std::move(behaviour)) {
    auto* server = new QTcpServer;
    server->listen(QHostAddress::LocalHost);
    m_port = server->serverPort();
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            const QByteArray bytes = socket->peek(socket->bytesAvailable());
            const qsizetype split = bytes.indexOf("\r\n\r\n");
            const Request request{.head = bytes.left(split),
                                  .body = QJsonDocument::fromJson(bytes.mid(split)).object()};
            if (request.body.isEmpty()) {
                return;
            }
            const std::scoped_lock lock(m_mutex);
            const Answer answer = m_behaviour(m_requests.emplace_back(request));
            const QByteArray body = QJsonDocument(answer.body).toJson();
            socket->write("HTTP/1.1 " + QByteArray::number(answer.status) +
                          " Status\r\nConnection: close\r\n" + answer.headers +
                          "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
            socket->disconnectFromHost();
        });
    });
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    server->moveToThread(&m_thread);
    m_thread.start();
}

FakeEndpoint::~FakeEndpoint() {
    m_thread.quit();
    m_thread.wait();
}

QString FakeEndpoint::address() const {
    return u"http://127.0.0.1:%1/v1"_s.arg(m_port);
}

std::vector<FakeEndpoint::Request> FakeEndpoint::takeRequests() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_requests, {});
}

} // namespace epilogue::test
