// Stores the designs of human studies.
#pragma once

#include "core/project/project.h"
#include "core/project/study.h"

namespace epilogue {

/// `sample` holds the positions of its items. Replacing a study removes its participants, and is refused
/// once it has an answer.
Study saveStudy(Project& project, const QString& name, const StudyDesign& design,
                const std::vector<int>& sample, std::optional<StudyId> replaced = {});
void saveLinkSettings(Project& project, StudyId id, const LinkSettings& link);
void deleteStudy(Project& project, StudyId id);

[[nodiscard]] std::vector<Study> listStudies(Project& project);
/// Both lookups throw if there is no such study.
[[nodiscard]] Study studyNamed(Project& project, const QString& name);
[[nodiscard]] Study studyWithId(Project& project, StudyId id);
[[nodiscard]] std::vector<int> loadSample(Project& project, StudyId id);

/// The word that is stored, and that the command line takes.
[[nodiscard]] QString keyOf(Condition condition);
[[nodiscard]] std::optional<Condition> conditionFromKey(const QString& key);

} // namespace epilogue
