// Writes a sheet for a participant who is somewhere else.
#pragma once

#include "core/project/project.h"
#include "core/project/study.h"

namespace epilogue {

/// The path's suffix chooses .html or .csv. Enrols the participant if they are new and the sheet can be
/// written. Returns the number of trials. Never replaces a sheet whose answers have not been collected.
int writeSheet(Project& project, const Study& study, const QString& participant, const QString& path);

/// A web page for each participant who has trials left and did not come by link. Returns how many.
int writeAllSheets(Project& project, const Study& study, const QString& folder);
/// With nothing in it that a file system would refuse, and without a suffix.
[[nodiscard]] QString sheetNameFor(const Study& study, const QString& participant);

/// What the researcher has to pass on separately, if the sheet's format has no place for it.
[[nodiscard]] QString sheetAdvice(const Study& study, const QString& path);

} // namespace epilogue
