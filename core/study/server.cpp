#include "core/study/server.h"

#include "core/study/design.h"
#include "core/study/link_settings.h"
#include "core/study/reception.h"
#include "core/study/web_page.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkInterface>
#include <QUrl>

#include <atomic>
#include <future>

#define CPPHTTPLIB_LISTEN_BACKLOG 1024 // Its 5 would turn a class away that opens the link together.
#include <httplib.h>

namespace epilogue {
namespace {

using namespace std::chrono_literals;

// docs/studies.md states these.
constexpr std::size_t mostBodyBytes = 16'384;
constexpr std::size_t connectionsAtOnce = 256;
constexpr std::size_t waitingConnections = 256;
constexpr std::size_t waitingRequests = 224; // Fewer than the connections, so that some are free to refuse.
constexpr std::chrono::seconds patienceWithAClient = 5s;

LinkReply refusal(int status, const QString& reason) {
    return {.status = status, .json = {{u"error"_s, reason}}};
}

/// Carries requests from the connections' threads to the one that has the project, and their replies back.
class Letterbox {
public:
    struct Batch {
        std::vector<LinkRequest> requests;
        std::vector<std::promise<LinkReply>> replies;
    };

    LinkReply ask(LinkRequest request) {
        std::unique_lock lock(m_mutex);
        if (m_closed || m_unanswered >= waitingRequests) {
            return busy();
        }
        ++m_unanswered;
        const auto answered = qScopeGuard([this] { --m_unanswered; });
        m_waiting.requests.push_back(std::move(request));
        std::future<LinkReply> reply = m_waiting.replies.emplace_back().get_future();
        lock.unlock();
        m_arrived.notify_one();
        return reply.get();
    }

    /// Empty if nothing arrives for a moment.
    Batch take() {
        std::unique_lock lock(m_mutex);
        m_arrived.wait_for(lock, 100ms, [this] { return !m_waiting.requests.empty(); });
        return std::exchange(m_waiting, {});
    }

    void close() {
        const std::scoped_lock lock(m_mutex);
        m_closed = true;
        std::ranges::for_each(std::exchange(m_waiting, {}).replies,
                              [](std::promise<LinkReply>& reply) { reply.set_value(busy()); });
    }

    static LinkReply busy() {
        return refusal(httplib::ServiceUnavailable_503, Tr::tr("The server is busy. Try again."));
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    Batch m_waiting;
    std::atomic<std::size_t> m_unanswered = 0;
    bool m_closed = false;
};

void sendReply(httplib::Response& response, const LinkReply& reply) {
    response.status = reply.status;
    response.set_content(QJsonDocument(reply.json).toJson(QJsonDocument::Compact).toStdString(),
                         "application/json");
}

QString reasonFor(int status) {
    if (status == httplib::NotFound_404) {
        return Tr::tr("There is no study at this address. Check the link.");
    }
    return status == httplib::PayloadTooLarge_413 || status == httplib::UriTooLong_414
               ? Tr::tr("The request is too large.")
               : Tr::tr("The request is malformed.");
}

void setLimits(httplib::Server& server) {
    server.new_task_queue = [] {
        return new httplib::ThreadPool(connectionsAtOnce, connectionsAtOnce, waitingConnections);
    };
    // A connection that stayed open would hold a thread while its participant thinks.
    server.set_keep_alive_max_count(1)
        .set_keep_alive_timeout(patienceWithAClient.count())
        .set_read_timeout(patienceWithAClient)
        .set_write_timeout(patienceWithAClient)
        .set_payload_max_length(mostBodyBytes)
        .set_tcp_nodelay(true)
        .set_default_headers({{"Cache-Control", "no-store"},
                              {"Referrer-Policy", "no-referrer"},
                              {"X-Content-Type-Options", "nosniff"}})
        // Its default would let a second server share the port, and get half of the visitors.
        .set_socket_options(
            [](socket_t socket) { httplib::set_socket_opt(socket, SOL_SOCKET, SO_REUSEADDR, 1); })
        .set_exception_handler([](const httplib::Request&, httplib::Response& response,
                                  const std::exception_ptr&) { sendReply(response, Letterbox::busy()); })
        .set_error_handler([](const httplib::Request&, httplib::Response& response) {
            if (response.body.empty()) {
                sendReply(response, refusal(response.status, reasonFor(response.status)));
            }
        });
}

void addRoutes(httplib::Server& server, const QString& key, const QByteArray& page, Letterbox& letterbox) {
    const std::string root = '/' + key.toStdString();
    // Requests are told apart here, since the library's own routes are regular expressions, which a long path
    // can exhaust.
    server.set_pre_routing_handler(
        [root, page = page.toStdString()](const httplib::Request& request, httplib::Response& response) {
            if (request.method == "POST" && request.path == root) {
                return httplib::Server::HandlerResponse::Unhandled;
            }
            if ((request.method == "GET" || request.method == "HEAD") && request.path == root) {
                response.set_content(page, "text/html; charset=utf-8");
            } else {
                response.status = httplib::NotFound_404;
            }
            return httplib::Server::HandlerResponse::Handled;
        });
    server.Post(root, [&letterbox](const httplib::Request& request, httplib::Response& response) {
        try {
            sendReply(response, letterbox.ask(readLinkRequest(QByteArray::fromStdString(request.body))));
        } catch (const Error& error) {
            sendReply(response, refusal(httplib::BadRequest_400, messageOf(error)));
        }
    });
}

QByteArray pageOf(Project& project, const Study& study) {
    QJsonArray parameters{study.link.idParameter};
    for (const CrowdPlatform& platform :
         study.link.idParameter.isEmpty() ? crowdPlatforms() : std::vector<CrowdPlatform>()) {
        parameters += platform.idParameter;
    }
    QJsonObject data = PromptMaker(project, study.design).briefing().toJson();
    data["idParameters"_L1] = parameters;
    return webPage(PageKind::Link, data);
}

/// On every address, the link has this machine's first one on a network.
QString linkTo(const QString& address, const LinkSettings& link) {
    QUrl url(u"http://"_s);
    url.setHost(address);
    if (address == everyAddress) {
        const QList<QHostAddress> own = QNetworkInterface::allAddresses();
        const auto usable = std::ranges::find_if(own, [](const QHostAddress& each) {
            return each.protocol() == QAbstractSocket::IPv4Protocol && !each.isLoopback();
        });
        url.setHost(usable != own.end() ? usable->toString() : QString(loopbackAddress));
    }
    url.setPort(link.port);
    url.setPath(u'/' + link.key);
    return url.toString();
}

int bindServer(httplib::Server& server, const QString& address, int port) {
    if (QHostAddress(address).isNull() && address != "localhost"_L1) {
        throw Error(Tr::tr("“%1” is not an address to listen on, such as 127.0.0.1.").arg(address));
    }
    const int bound = port == 0 ? server.bind_to_any_port(address.toStdString()) : port;
    if (bound < 0 || (port != 0 && !server.bind_to_port(address.toStdString(), port))) {
        throw Error(Tr::tr("Cannot listen on port %1 of %2: %3.")
                        .arg(QString::number(port), address, qt_error_string(errno)));
    }
    return bound;
}

} // namespace

void serveStudy(Project& project, StudyId study, const LinkSettings& link, const QString& address,
                const std::function<void(const QString& url)>& listening, const Monitor& monitor) {
    std::ignore =
        trialsForNewcomer(project, studyWithId(project, study)); // Throws for a study that takes none.
    Letterbox letterbox;
    httplib::Server server;
    setLimits(server);
    LinkSettings settled = settleLink(project, study, link);
    settled.port = bindServer(server, address, link.port);
    saveLinkSettings(project, study, settled);
    Reception reception(project, studyWithId(project, study));
    addRoutes(server, settled.key, pageOf(project, reception.study()), letterbox);
    const std::jthread listener([&] { server.listen_after_bind(); });
    server.wait_until_ready();
    const auto closing = qScopeGuard([&] {
        letterbox.close();
        server.stop();
    });
    const QString url = linkTo(address, settled);
    listening(url);

    // A browser tries again by itself, so nobody is kept waiting for another program's long change.
    const auto brief = project.waitWith({.limit = 2s});
    while (!monitor.stop.stop_requested()) {
        if (monitor.sink) {
            monitor.sink(0, (url + u' ' + reception.trouble()).trimmed());
        }
        Letterbox::Batch batch = letterbox.take();
        for (std::size_t index = 0; const LinkReply& reply : batch.requests.empty()
                                                                 ? std::vector<LinkReply>()
                                                                 : reception.serve(batch.requests)) {
            batch.replies[index++].set_value(reply);
        }
        if (reception.isClosed()) {
            throw Error(Tr::tr("The study “%1” was deleted or designed anew, so it is no longer served.")
                            .arg(reception.study().name),
                        ErrorKind::NotFound);
        }
    }
}

} // namespace epilogue
