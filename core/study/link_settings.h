// The settings that tie a study's link to a crowd platform.
#pragma once

#include "core/project/project.h"
#include "core/project/study.h"

namespace epilogue {

struct CrowdPlatform {
    QString key;
    QString name;
    QString idParameter;
    QString returnAddress; ///< Empty where each study has its own, which the platform shows.
};

[[nodiscard]] std::vector<CrowdPlatform> crowdPlatforms();

/// Gives the settings a key and a completion code if they lack them, and stores them. Throws if one is
/// unusable.
LinkSettings settleLink(Project& project, StudyId study, LinkSettings link);

/// With the completion code in its place.
[[nodiscard]] QString returnAddressOf(const LinkSettings& link);

} // namespace epilogue
