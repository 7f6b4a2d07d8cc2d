#include "core/hub/http.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSslConfiguration>

#include <condition_variable>

namespace epilogue::hub {
namespace {

bool sameOrigin(const QUrl& first, const QUrl& second) {
    const int usualPort = first.scheme() == "https"_L1 ? 443 : 80;
    return first.scheme() == second.scheme() && first.host() == second.host() &&
           first.port(usualPort) == second.port(usualPort);
}

QNetworkRequest prepared(const Settings& settings, const Request& request) {
    QNetworkRequest prepared(request.url);
    prepared.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    prepared.setTransferTimeout(settings.patience);
    prepared.setRawHeader("User-Agent", "epilogue/" + QCoreApplication::applicationVersion().toUtf8());
    prepared.setRawHeader("Accept-Encoding",
                          "identity"); // So that lengths and ranges count the file's bytes.
    if (!settings.token.isEmpty() && sameOrigin(request.url, settings.endpoint)) {
        prepared.setRawHeader("Authorization", "Bearer " + settings.token);
    }
    if (!request.json.isEmpty()) {
        prepared.setRawHeader("Content-Type", "application/json");
    }
    if (request.from > 0) {
        prepared.setRawHeader("Range", "bytes=" + QByteArray::number(request.from) + '-');
    }
    if (!settings.certificates.isEmpty() && request.url.scheme() == "https"_L1) {
        QSslConfiguration security = prepared.sslConfiguration();
        security.setCaCertificates(QSslCertificate::fromFile(settings.certificates));
        prepared.setSslConfiguration(security);
    }
    return prepared;
}

/// Without one in the settings, the system's applies.
QNetworkProxy proxyFor(const Settings& settings, const QString& host) {
    const auto covers = [&](const QString& domain) {
        return domain == "*"_L1 ||
               (u'.' + host).endsWith(domain.startsWith(u'.') ? domain : u'.' + domain, Qt::CaseInsensitive);
    };
    if (std::ranges::any_of(settings.unproxied, covers)) {
        return QNetworkProxy::NoProxy;
    }
    const QUrl& url = settings.proxy;
    return url.host().isEmpty()
               ? QNetworkProxy()
               : QNetworkProxy(url.scheme().startsWith("socks"_L1) ? QNetworkProxy::Socks5Proxy
                                                                   : QNetworkProxy::HttpProxy,
                               url.host(), url.port(80), url.userName(), url.password());
}

Response responseOf(const QNetworkReply& reply) {
    Response response{.status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                      .url = reply.url()};
    for (const auto& [name, value] : reply.rawHeaderPairs()) {
        response.headers.insert(name.toLower(), value);
    }
    return response;
}

QNetworkReply* send(QNetworkAccessManager& network, const QNetworkRequest& head, const Request& request) {
    if (!request.json.isEmpty()) {
        return network.post(head, request.json);
    }
    return request.receive ? network.get(head) : network.head(head);
}

Response exchangeOnce(const Settings& settings, const Request& request, const std::stop_token& stop) {
    constexpr qint64 bufferBytes = 8 << 20; // While the job is paused, the server must wait.
    QNetworkAccessManager network;
    network.setProxy(proxyFor(settings, request.url.host()));
    QNetworkReply* reply = send(network, prepared(settings, request), request);
    QByteArray body;
    reply->setReadBufferSize(bufferBytes);

    // The loop only waits, and the work is done outside it, where exceptions may pass.
    QEventLoop news;
    QObject::connect(reply, &QNetworkReply::readyRead, &news, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::finished, &news, &QEventLoop::quit);
    const std::stop_callback wake(
        stop, [&] { QMetaObject::invokeMethod(&news, &QEventLoop::quit, Qt::QueuedConnection); });
    while (!reply->isFinished()) {
        news.exec();
        throwIfStopped(stop);
        const QByteArray bytes = reply->isOpen() ? reply->readAll() : QByteArray();
        body += request.json.isEmpty() ? QByteArray() : bytes;
        if (body.size() > bufferBytes) {
            throw Unreachable(Tr::tr("the answer does not end"));
        }
        if (const Response response = responseOf(*reply);
            request.receive && response.succeeded() && !bytes.isEmpty()) {
            request.receive(response, bytes);
        }
    }
    Response response = responseOf(*reply);
    response.body = body;
    if (reply->error() != QNetworkReply::NoError && (response.status == 0 || response.succeeded())) {
        using enum QNetworkReply::NetworkError;
        if (QList{HostNotFoundError, ConnectionRefusedError, UnknownNetworkError}.contains(reply->error()) &&
            response.status == 0) {
            throw NoNetwork(reply->errorString());
        }
        throw Unreachable(reply->errorString());
    }
    return response;
}

/// By the Hub's RateLimit header, such as `"resolvers";r=0;t=55`, or else by Retry-After.
std::optional<std::chrono::seconds> waitAskedBy(const Response& response) {
    static const QRegularExpression usedUp(uR"(;\s*r\s*=\s*0\s*;\s*t\s*=\s*(\d+))"_s);
    const QRegularExpressionMatch limit =
        usedUp.match(QString::fromLatin1(response.headers.value("ratelimit")));
    bool given = false;
    const uint seconds = response.status == 429 && limit.hasMatch()
                             ? limit.captured(1).toUInt(&given)
                             : response.headers.value("retry-after").toUInt(&given);
    return given ? std::optional(std::chrono::seconds(seconds)) : std::nullopt;
}

void sleepUnlessStopped(std::chrono::milliseconds duration, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
    throwIfStopped(stop);
}

Response exchangeWithRetries(const Settings& settings, const Request& request, const std::stop_token& stop) {
    constexpr std::chrono::minutes longestWait(6); // The Hub counts requests over five minutes.
    bool bodyStarted = false;
    Request watched = request;
    if (request.receive) {
        watched.receive = [&](const Response& response, QByteArrayView bytes) {
            bodyStarted = true;
            request.receive(response, bytes);
        };
    }
    for (int retry = 0;; ++retry) {
        std::chrono::milliseconds wait = settings.firstRetryWait * (1 << std::min(retry, 3));
        try {
            Response response = exchangeOnce(settings, watched, stop);
            if (const auto asked = waitAskedBy(response)) {
                wait = *asked;
            }
            if (!response.failedForNow() || retry >= settings.retries || wait > longestWait) {
                return response;
            }
        } catch (const Unreachable&) {
            if (bodyStarted || retry >= settings.retries) {
                throw;
            }
        }
        sleepUnlessStopped(wait, stop);
    }
}

} // namespace

std::optional<QUrl> Response::redirect() const {
    return status / 100 == 3 && headers.contains("location")
               ? std::optional(url.resolved(QUrl::fromEncoded(headers["location"])))
               : std::nullopt;
}

Response exchange(const Settings& settings, Request request, const std::stop_token& stop,
                  const std::function<bool(const Response&)>& isEnough) {
    constexpr int mostRedirects = 10;
    for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
        const QString scheme = request.url.scheme();
        if (scheme != "https"_L1 && (scheme != "http"_L1 || settings.endpoint.scheme() != scheme)) {
            throw Unreachable(
                Tr::tr("%1 is not a secure web address").arg(request.url.toDisplayString(QUrl::RemoveQuery)));
        }
        Response response = exchangeWithRetries(settings, request, stop);
        const std::optional<QUrl> next = response.redirect();
        if (!next || (isEnough && isEnough(response))) {
            return response;
        }
        request.url = *next;
    }
    throw Unreachable(Tr::tr("the server redirects without end"));
}

} // namespace epilogue::hub
