// Writes a study's answers as CSV, for a paper's supplement.
#pragma once

#include "core/study/results.h"

namespace epilogue {

/// A CSV row for every answer, checks and excluded participants included. Returns their number.
int exportAnswers(Project& project, StudyId study, const QString& path);

/// A CSV row for each worker with an id and an answer. It has no pseudonyms, so it ties nobody to their
/// answers. Returns how many.
int exportPayments(Project& project, StudyId study, const QString& path);

} // namespace epilogue
