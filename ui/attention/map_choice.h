// Chooses the kind of map, and says how faithful it is. Until the user chooses, it takes the run's most
// faithful.
#pragma once

#include "core/explanations/faithfulness.h"
#include "ui/attention/story_reader.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;

namespace epilogue {

class MapChoice : public WorkspaceView {
    Q_OBJECT

public:
    explicit MapChoice(Workspace& workspace);

    [[nodiscard]] MapKind kind() const { return m_kind->value().value_or(MapKind::Removal); }
    [[nodiscard]] AttentionFocus focus() const;
    void setAttentionLayout(AttentionLayout layout);

Q_SIGNALS:
    void changed();

private:
    void refresh() override;
    void measure(const AnalysisSubject& subject);
    void adopt(const std::optional<Faithfulness>& measured);
    void display();

    Picker<MapKind>* m_kind;
    Picker<int>* m_layer;
    Picker<int>* m_head;
    QLabel* m_figure;
    QPushButton* m_measure;
    std::optional<std::pair<RunVersion, RunStatus>> m_run;
    std::optional<AnalysisSubject> m_subject; ///< Absent while the run cannot be measured.
    std::optional<Faithfulness> m_faithfulness;
    bool m_userHasChosen = false;
    Channel m_loading;
    JobChannel m_measuring;
};

} // namespace epilogue
