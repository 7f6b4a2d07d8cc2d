#include "ui/study/sitting_command.h"

#include "core/study/design.h"
#include "ui/study/annotation_screen.h"
#include "ui/widgets/dialogs.h"

namespace epilogue {

void startSitting(Workspace& workspace, QWidget* parent, const Study& study, const QString& participant) {
    askForText(
        parent, Tr::tr("Answer on This Computer"),
        Tr::tr("The rest of the program shows the right answers.\nChoose a &word that leads back to it, and "
               "keep it to yourself:"),
        {}, [=, &workspace](const QString& word) {
            workspace.write(
                parent,
                [=](Project& project) {
                    if (word.trimmed().isEmpty()) {
                        throw Error(Tr::tr(
                            "Without a word, the participant could leave the study and see the answers."));
                    }
                    const Participant person = participant.isNull()
                                                   ? enrol(project, study)
                                                   : participantNamed(project, study, participant);
                    return std::pair(person.id, questionnaireFor(project, study, person));
                },
                [=, &workspace](const std::pair<ParticipantId, Questionnaire>& loaded) {
                    Q_EMIT workspace.takeoverRequested(new AnnotationScreen(
                        workspace.path(),
                        Sitting{
                            .design = study.design, .participant = loaded.first, .leaveWord = word.trimmed()},
                        loaded.second));
                });
        });
}

} // namespace epilogue
