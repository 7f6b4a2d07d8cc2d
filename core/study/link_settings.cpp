#include "core/study/link_settings.h"

#include "core/project/studies.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUuid>

namespace epilogue {

std::vector<CrowdPlatform> crowdPlatforms() {
    return {
        {.key = u"prolific"_s,
         .name = u"Prolific"_s,
         .idParameter = u"PROLIFIC_PID"_s,
         .returnAddress = u"https://app.prolific.com/submissions/complete?cc={code}"_s},
        {.key = u"cloudresearch"_s, .name = u"CloudResearch Connect"_s, .idParameter = u"participantId"_s}};
}

QString returnAddressOf(const LinkSettings& link) {
    return QString(link.returnAddress)
        .replace("{code}"_L1, QString::fromLatin1(QUrl::toPercentEncoding(link.completionCode)));
}

LinkSettings settleLink(Project& project, StudyId study, LinkSettings link) {
    const auto randomDigits = [] { return QUuid::createUuid().toString(QUuid::Id128).right(15); };
    if (!link.key.contains(QRegularExpression(uR"(\A[0-9a-f]{15,}\z)"_s))) {
        link.key = randomDigits();
    }
    if (link.completionCode.isEmpty()) {
        link.completionCode = randomDigits().right(8).toUpper();
    }
    if (const QUrl url(returnAddressOf(link), QUrl::StrictMode);
        !link.returnAddress.isEmpty() &&
        (url.host().isEmpty() || (url.scheme() != "https"_L1 && url.scheme() != "http"_L1))) {
        throw Error(Tr::tr("The return address must be a web address that starts with https:// or http://."));
    }
    if (link.minutes < 1) {
        throw Error(Tr::tr("Participants need at least a minute before their items go back to the pool."));
    }
    saveLinkSettings(project, study, link);
    return link;
}

} // namespace epilogue
