// One HTTP exchange, which blocks the worker thread that makes it.
#pragma once

#include "core/base/error.h"
#include "core/hub/settings.h"

#include <QMap>

#include <functional>

namespace epilogue::hub {

/// The connection failed, or broke off.
class Unreachable : public Error {
public:
    using Error::Error;
};

/// No server answers at that address at all, as on a machine without a network.
class NoNetwork : public Unreachable {
public:
    using Unreachable::Unreachable;
};

struct Response {
    int status = 0;
    QUrl url;
    QMap<QByteArray, QByteArray> headers; ///< By lower-case name.
    QByteArray body;                      ///< Only in answer to a Request::json.

    [[nodiscard]] bool succeeded() const { return status / 100 == 2; }
    /// Whether the server says that it cannot answer just now.
    [[nodiscard]] bool failedForNow() const { return status == 408 || status == 429 || status / 100 == 5; }
    [[nodiscard]] std::optional<QUrl> redirect() const;
};

struct Request {
    QUrl url;
    qint64 from = 0; ///< The first byte wanted.
    /// Given a successful response's body piece by piece. Without it, only the headers are asked for.
    std::function<void(const Response&, QByteArrayView)> receive;
    QByteArray json; ///< If there is any, it is posted.
};

/// Follows redirects until one `isEnough`. The token goes to the Hub's own origin and to no other, which
/// Qt's automatic redirects would not ensure. A passing failure is retried as the Hub's Python client does,
/// unless part of the body has arrived.
[[nodiscard]] Response exchange(const Settings& settings, Request request, const std::stop_token& stop,
                                const std::function<bool(const Response&)>& isEnough = {});

} // namespace epilogue::hub
