// Posts requests to an OpenAI-compatible server, several at a time, and keeps its answers in the project.
#pragma once

#include "core/hub/http.h"
#include "core/project/ids.h"
#include "core/project/project.h"

#include <QJsonObject>

#include <span>

namespace epilogue {

/// Without a slash at its end. Throws unless it is a web address without a password or a query, which would
/// be stored with the run.
[[nodiscard]] QString checkedEndpoint(const QString& address);

/// Lets this project's runs contact the address. That is kept in the user's own settings, so a project from
/// someone else has no such leave.
void allowEndpoint(const Project& project, const QString& address);

class EndpointClient {
public:
    /// Takes from an answer what is worth keeping.
    using Digest = QJsonObject (*)(const QJsonObject& answer);

    EndpointClient(Project& project, DatasetId keptWith, const QString& address, int concurrency);

    /// The digests of the answers, in order. Only what the project lacks is asked. After a failure or a stop,
    /// whatever has arrived is kept. `path` follows the address.
    [[nodiscard]] std::vector<QJsonObject> ask(const QString& path, std::span<const QJsonObject> bodies,
                                               Digest digest, const std::stop_token& stop) const;
    /// Nothing if the server does not take such a request.
    [[nodiscard]] std::optional<QJsonObject> tryAsking(const QString& path, const QJsonObject& body,
                                                       const std::stop_token& stop) const;

private:
    void requireLeave() const;
    [[nodiscard]] hub::Response post(const hub::Settings& settings, const QString& path,
                                     const QJsonObject& body, const std::stop_token& stop) const;
    [[nodiscard]] QJsonObject answerIn(const hub::Response& response) const;

    Project& m_project;
    DatasetId m_keptWith;
    QString m_address;
    int m_concurrency;
    hub::Settings m_settings = hub::Settings::from();
};

} // namespace epilogue
