// Stores the ids that a crowd platform has for a study's participants. Only the list for payment reads them.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

#include <map>

namespace epilogue {

void recordWorker(Project& project, ParticipantId participant, const QString& worker);
[[nodiscard]] std::optional<ParticipantId> participantOfWorker(Project& project, StudyId study,
                                                               const QString& worker);
[[nodiscard]] std::map<ParticipantId, QString> loadWorkers(Project& project, StudyId study);
/// Overwrites the ids in the file, and keeps the answers. Returns how many there were.
int eraseWorkers(Project& project, StudyId study);

} // namespace epilogue
