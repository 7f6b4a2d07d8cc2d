// The question after the last trial: what did the participant go by?
#pragma once

#include "core/study/questionnaire.h"

#include <QWidget>

namespace epilogue {

[[nodiscard]] QWidget* makeDebriefView(const Briefing& briefing, const QStringList& tags,
                                       const std::function<void(const Debrief&)>& finish);

} // namespace epilogue
