#include "core/models/language/endpoint_client.h"

#include "core/options/options.h"
#include "core/project/analyses.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSettings>

#include <future>
#include <list>

namespace epilogue {
namespace {

constexpr const char* keyVariable = "EPILOGUE_API_KEY";
constexpr const char* leaveVariable = "EPILOGUE_ENDPOINT";

QString hashOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

QString leaveSetting(const Project& project, const QString& address) {
    return "allowedEndpoints/"_L1 +
           hashOf(QString(QFileInfo(project.path()).canonicalFilePath() + u'\n' + address).toUtf8());
}

QByteArray compactJson(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

/// Some servers repeat a key that they refuse.
QByteArray withoutKey(QByteArray text, const QByteArray& key) {
    return key.isEmpty() ? text : text.replace(key, "[key]");
}

} // namespace

QString checkedEndpoint(const QString& address) {
    const QUrl url(address.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http"_L1 && url.scheme() != "https"_L1) ||
        !url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        throw OptionError(Tr::tr("endpoint takes an address such as http://127.0.0.1:8080/v1, with no "
                                 "password or query. A key goes in the variable %1.")
                              .arg(QLatin1StringView(keyVariable)));
    }
    return url.toString(QUrl::StripTrailingSlash);
}

void allowEndpoint(const Project& project, const QString& address) {
    QSettings().setValue(leaveSetting(project, checkedEndpoint(address)), true);
}

EndpointClient::EndpointClient(Project& project, DatasetId keptWith, const QString& address, int concurrency)
    : m_project(project), m_keptWith(keptWith), m_address(checkedEndpoint(address)),
      m_concurrency(std::max(concurrency, 1)) {
    m_settings.endpoint = QUrl(m_address);
    m_settings.token = qgetenv(keyVariable).trimmed();
    m_settings.patience = std::chrono::minutes(5);
    m_settings.unproxied += {u"localhost"_s, u"127.0.0.1"_s, u"::1"_s};
}

void EndpointClient::requireLeave() const {
    if (!QSettings().contains(leaveSetting(m_project, m_address)) &&
        qEnvironmentVariable(leaveVariable) != m_address) {
        throw Error(Tr::tr("This run would send items to %1, which you have not chosen in this project. To "
                           "allow that, start a run with that endpoint, or set %2 to it.")
                        .arg(m_address, QLatin1StringView(leaveVariable)));
    }
}

hub::Response EndpointClient::post(const hub::Settings& settings, const QString& path,
                                   const QJsonObject& body, const std::stop_token& stop) const {
    try {
        // A redirect is not followed, since the items were meant for this address alone.
        return hub::exchange(settings, {.url = QUrl(m_address + path), .json = compactJson(body)}, stop,
                             [](const hub::Response&) { return true; });
    } catch (const hub::Unreachable& error) {
        throw Error(Tr::tr("%1 cannot be reached: %2.").arg(m_address, messageOf(error)), ErrorKind::Busy);
    }
}

QJsonObject EndpointClient::answerIn(const hub::Response& response) const {
    const QJsonObject json = QJsonDocument::fromJson(response.body).object();
    if (response.succeeded() && json["choices"_L1][0].isObject()) {
        return json;
    }
    const QByteArray given = json["error"_L1]["message"_L1].toString(json["error"_L1].toString()).toUtf8();
    const QString said =
        QString::fromUtf8(withoutKey(given.isEmpty() ? response.body : given, m_settings.token))
            .simplified()
            .left(300);
    QString advice;
    if (response.status == 401 || response.status == 403) {
        advice = Tr::tr("Its key is read from the variable %1.").arg(QLatin1StringView(keyVariable));
    } else if (response.status == 404 || response.succeeded()) {
        advice = Tr::tr("Check served_model, and the address, which usually ends in /v1.");
    }
    throw Error(Tr::tr("%1 gave no completion, with the status %2: “%3”. %4")
                    .arg(response.url.toString(), QString::number(response.status), said, advice)
                    .trimmed());
}

std::optional<QJsonObject> EndpointClient::tryAsking(const QString& path, const QJsonObject& body,
                                                     const std::stop_token& stop) const {
    requireLeave();
    // Some versions of llama.cpp refuse with 500, which would otherwise be retried.
    const auto refuses = [](const hub::Response& response) {
        return QList{400, 404, 405, 422, 500, 501}.contains(response.status);
    };
    hub::Settings once = m_settings;
    once.retries = 0;
    hub::Response response = post(once, path, body, stop);
    if (response.failedForNow() && !response.body.contains("echo")) {
        response = post(m_settings, path, body, stop);
    }
    return refuses(response) ? std::nullopt : std::optional(answerIn(response));
}

std::vector<QJsonObject> EndpointClient::ask(const QString& path, std::span<const QJsonObject> bodies,
                                             Digest digest, const std::stop_token& stop) const {
    QStringList names;
    QHash<QString, QJsonObject> known;
    std::list<std::pair<QString, std::future<QJsonObject>>> running;
    std::exception_ptr failure;
    // The project's connection belongs to this thread, so the answers are stored here.
    const auto collectOne = [&] {
        auto next = running.begin();
        while (next->second.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
            next = std::next(next) == running.end() ? running.begin() : std::next(next);
        }
        try {
            keepAnalysis(m_project, m_keptWith, next->first, known[next->first] = next->second.get());
        } catch (...) {
            failure = failure ? failure : std::current_exception();
        }
        running.erase(next);
    };
    for (const QJsonObject& body : bodies) {
        const QString name =
            names.emplace_back("answer "_L1 + hashOf(QString(m_address + path).toUtf8() + compactJson(body)));
        if (known.contains(name)) {
            continue;
        }
        const std::optional<QJsonObject> stored = loadAnalysis(m_project, m_keptWith, name);
        known.insert(name, stored.value_or(QJsonObject()));
        if (std::ssize(running) == m_concurrency) {
            collectOne();
        }
        if (!stored && !failure) {
            requireLeave();
            running.emplace_back(name, std::async(std::launch::async, [&] {
                                     return digest(answerIn(post(m_settings, path, body, stop)));
                                 }));
        }
    }
    while (!running.empty()) {
        collectOne();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    std::vector<QJsonObject> answers(names.size());
    std::ranges::transform(names, answers.begin(), [&](const QString& name) { return known[name]; });
    return answers;
}

} // namespace epilogue
