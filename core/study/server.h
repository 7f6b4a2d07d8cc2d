// Hosts one study over HTTP.
#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"
#include "core/project/study.h"

namespace epilogue {

inline constexpr QLatin1StringView loopbackAddress("127.0.0.1");
inline constexpr QLatin1StringView everyAddress("0.0.0.0");

/// Serves until it is stopped, and then returns. The monitor's activity is the link, followed by a remark
/// while answers cannot be saved. `listening` is told the link first. A port of 0 takes a free one, which is
/// kept for next time. Throws if it cannot listen, and once the study is gone.
void serveStudy(Project& project, StudyId study, const LinkSettings& link, const QString& address,
                const std::function<void(const QString& url)>& listening, const Monitor& monitor);

} // namespace epilogue
