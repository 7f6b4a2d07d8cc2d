// The one web page of a study, which either holds a participant's trials or asks a server for them.
#pragma once

#include <QJsonObject>

namespace epilogue {

enum class PageKind : std::uint8_t { Sheet, Link };

/// It needs no other file. `data` is what its script finds as `study`.
[[nodiscard]] QByteArray webPage(PageKind kind, const QJsonObject& data);

} // namespace epilogue
