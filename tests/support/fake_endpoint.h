// An OpenAI-compatible server on the loopback interface, whose answers a test decides.
#pragma once

#include <QJsonObject>
#include <QThread>

#include <functional>
#include <mutex>

namespace epilogue::test {

class FakeEndpoint {
public:
    struct Request {
        QByteArray head;
        QJsonObject body;

        [[nodiscard]] bool isChat() const { return head.startsWith("POST /v1/chat/completions "); }
        /// The prompt, or the user's message.
        [[nodiscard]] QString text() const;
    };
    struct Answer {
        int status = 200;
        QJsonObject body;
        QByteArray headers;
    };
    using Behaviour = std::function<Answer(const Request&)>;

    /// A chat completion.
    [[nodiscard]] static Answer saying(const QString& text);
    /// As vLLM echoes: a token for each word, none with a likelihood first, and one more generated. A word
    /// costs 1 if it has occurred before, and else 3.
    [[nodiscard]] static Answer echoing(const QString& prompt);
    /// Refuses to echo. Writes the letter of the first option that the rest of its prompt holds, or else A.
    [[nodiscard]] static Answer readingLetters(const Request& request);

    explicit FakeEndpoint(Behaviour behaviour);
    ~FakeEndpoint();
    Q_DISABLE_COPY_MOVE(FakeEndpoint)

    [[nodiscard]] QString address() const;
    /// Those since the last call.
    [[nodiscard]] std::vector<Request> takeRequests();

private:
    Behaviour m_behaviour;
    std::mutex m_mutex;
    std::vector<Request> m_requests;
    quint16 m_port = 0;
    QThread m_thread;
};

} // namespace epilogue::test
