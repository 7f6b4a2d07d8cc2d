// Sets up a study: its defaults, its sample of items, and what each participant is to be shown.
#pragma once

#include "core/project/participants.h"
#include "core/project/studies.h"
#include "core/stats/accuracy.h"

namespace epilogue {

/// In the program's language.
[[nodiscard]] QStringList standardTags();

/// Draws the items from those with an answer, by the design's seed. Throws if there are too few.
Study createStudy(Project& project, const QString& name, StudyDesign design,
                  std::optional<StudyId> replaced = {});

[[nodiscard]] int participantsNeeded(const StudyDesign& design);
/// The interval that a study of this size would give, and how many people it needs, in words.
[[nodiscard]] QString describePlan(const StudyDesign& design);

/// The items that have been given out least. Their order is shuffled and the right ending's side balanced.
/// Neither follows from the seed, so no sheet can be decoded with it. Throws for an imported study.
[[nodiscard]] std::vector<Trial> trialsForNewcomer(Project& project, const Study& study);
/// Whether every item has its answers, or people who are expected to give them.
[[nodiscard]] bool isFull(Project& project, const Study& study);

/// Adds a participant with such trials. A null name is the next free pseudonym.
Participant enrol(Project& project, const Study& study, const QString& name = {});
/// As one change.
void enrolMany(Project& project, const Study& study, int count);
/// Throws if there is none.
[[nodiscard]] Participant participantNamed(Project& project, const Study& study, const QString& name);
[[nodiscard]] Participant findOrEnrol(Project& project, const Study& study, const QString& name);

} // namespace epilogue
