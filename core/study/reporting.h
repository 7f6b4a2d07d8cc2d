// A study in words, for a paper.
#pragma once

#include "core/study/results.h"

namespace epilogue {

[[nodiscard]] QString conditionName(Condition condition);
/// "78.0% of 300 answers (95% interval 72.3% to 83.0%; chance 50.0%)"
[[nodiscard]] QString pooledText(const StudyResults& results);
/// A sentence that gives each coefficient, or says why it is undefined.
[[nodiscard]] QString agreementText(const StudyResults& results);
/// What speaks against trusting a participant, if anything does.
[[nodiscard]] QStringList concernsAbout(const ParticipantResult& participant);
/// Those with concerns who are not yet excluded, and what they would be excluded for, without any figures.
[[nodiscard]] std::map<ParticipantId, QString> flaggedAmong(std::span<const ParticipantResult> participants);
/// Why the participant was excluded, or else any concerns about their answers.
[[nodiscard]] QString remarksOn(const ParticipantResult& participant);
/// How the items were drawn and shown.
[[nodiscard]] QString designText(const StudyDesign& design, const QString& dataset);
[[nodiscard]] QString methodsParagraph(const StudyData& data);

} // namespace epilogue
