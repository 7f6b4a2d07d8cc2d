// The Study page: design a human study, run it and read its results.
#pragma once

#include "core/study/results.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QProgressBar;
class QPushButton;
class QTabWidget;

namespace epilogue {

class ComparisonTab;
class FindingsTab;
class ParticipantsTab;
class Placeholder;
class PreviewTab;
class RecruitTab;
class VotesTab;

class StudyPage : public WorkspaceView {
    Q_OBJECT

public:
    explicit StudyPage(Workspace& workspace);

    void showStudy(StudyId id);

private:
    void refresh() override;
    [[nodiscard]] std::optional<Study> current() const;
    void addTabs();
    void display(const std::shared_ptr<const StudyData>& shown, const StudyResults& results,
                 const QString& methods, bool full);
    void showStep(const Study& study);
    void importAnswers();
    void createStudy();
    void editDesign(const Study& study, std::optional<StudyId> replaced);
    void removeStudy(const Study& study);
    void exportAll(const Study& study);

    Picker<StudyId>* m_study;
    Picker<bool>* m_afterReveal;
    QLabel* m_headline;
    QLabel* m_detail;
    QTabWidget* m_tabs;
    QProgressBar* m_progress;
    QLabel* m_design;
    PreviewTab* m_preview;
    RecruitTab* m_recruit;
    ParticipantsTab* m_participants;
    VotesTab* m_votes;
    FindingsTab* m_findings;
    ComparisonTab* m_comparison;
    Placeholder* m_placeholder = nullptr;
    QPushButton* m_importFirst = nullptr;
    std::optional<std::pair<Study, bool>> m_asked;
    std::optional<StudyId> m_shown;
    Channel m_channel;
};

} // namespace epilogue
