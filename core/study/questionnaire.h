// All that a participant may see. The screen, the sheets and the server are given nothing else, so they
// cannot leak an answer, an item's id, the original order or a plot that the condition hides.
#pragma once

#include "core/project/project.h"
#include "core/study/participant_words.h"

namespace epilogue {

struct Prompt {
    QString request;
    QString plot;
    QStringList endings;      ///< By side.
    QStringList fits;         ///< The words for Fit::Neither and Fit::Both.
    QStringList tags;         ///< Only if the design asks about cues in each trial.
    bool revealsPlot = false; ///< The prompt before was the same item, and may no longer be changed.
    bool practice = false;
    std::optional<Response> response; ///< What the participant has answered, if anything.

    /// As the web page reads it.
    [[nodiscard]] QJsonObject toJson() const;
};

/// What is the same for all of a study's participants.
struct Briefing {
    QString instructions;
    QString consent;
    bool asksConfidence = true;
    QJsonObject texts;

    [[nodiscard]] QString text(const char* key) const { return texts[QLatin1StringView(key)].toString(); }
    [[nodiscard]] QJsonObject toJson() const;
};

class PromptMaker {
public:
    PromptMaker(Project& project, const StudyDesign& design);

    [[nodiscard]] Briefing briefing() const;
    [[nodiscard]] Prompt promptFor(const Trial& trial) const;
    /// The cues to ask about after the last trial. Nothing if the trials ask about them.
    [[nodiscard]] std::optional<QStringList> debriefTags() const;

private:
    Project& m_project;
    StudyDesign m_design;
    ParticipantWords m_words;
    bool m_ofQuestions;
};

struct Questionnaire {
    QString token;
    Briefing briefing;
    std::vector<Prompt> prompts;
    std::optional<QStringList> debriefTags; ///< Absent once they have been asked about.
    bool consented = false;
};

[[nodiscard]] Questionnaire questionnaireFor(Project& project, const Study& study,
                                             const Participant& participant);

/// "A" for side 0.
[[nodiscard]] QString sideLetter(int side);

} // namespace epilogue
