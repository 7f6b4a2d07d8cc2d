// Finds the stories that are most like the current one or a text, and says what a list is ranked by.
#pragma once

#include "core/features/similar_stories.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace epilogue {

struct Likeness {
    DatasetId dataset{};
    std::optional<int> position; ///< Of the item that the others are compared with, unless that is a text.
    QString text;
    std::vector<Neighbour> ranking;
    QString caution;

    /// The item itself comes first, then the others by their likeness to it.
    void sort(std::vector<int>& positions) const;
};

class SimilarBar : public WorkspaceView {
    Q_OBJECT

public:
    explicit SimilarBar(Workspace& workspace);

    /// Null unless the selected dataset is ranked.
    [[nodiscard]] std::shared_ptr<const Likeness> likeness() const;
    void clear();

Q_SIGNALS:
    void changed();

private:
    void refresh() override;
    void find();
    void findMeaning();
    void rank(const std::function<Likeness(Project&, const Monitor&)>& ranking);
    void rank(ItemRef item);

    QLineEdit* m_meaning;
    QPushButton* m_find;
    QPushButton* m_clear;
    QLabel* m_text;
    std::shared_ptr<const Likeness> m_likeness;
    JobChannel m_job;
};

} // namespace epilogue
