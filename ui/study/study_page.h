// The Study page: design a human study, run it and read its results.
#pragma once

#include "core/study/results.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QTabWidget;

namespace epilogue {

class ComparisonTab;
class FindingsTab;
class ParticipantsTab;
class Placeholder;

class StudyPage : public WorkspaceView {
    Q_OBJECT

public:
    explicit StudyPage(Workspace& workspace);

    void showStudy(StudyId id);

private:
    void refresh() override;
    [[nodiscard]] std::optional<Study> current() const;
    void display(const Study& study, const StudyResults& results, const QString& methods);
    void createStudy();
    void editDesign(const Study& study, std::optional<StudyId> replaced);
    void removeStudy(const Study& study);
    void exportAll(const Study& study);

    Picker<StudyId>* m_study;
    Picker<bool>* m_afterReveal;
    QLabel* m_headline;
    QLabel* m_detail;
    QTabWidget* m_tabs;
    ParticipantsTab* m_participants;
    FindingsTab* m_findings;
    ComparisonTab* m_comparison;
    Placeholder* m_placeholder = nullptr;
    std::optional<std::pair<Study, bool>> m_asked;
    Channel m_channel;
};

} // namespace epilogue
