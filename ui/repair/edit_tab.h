// The queue, the editor and the aims side by side, with the keys that move through them.
#pragma once

#include "ui/repair/repair_session.h"

class QLabel;
class QScrollArea;

namespace epilogue {

class AimPanel;
class ItemEditor;
class Placeholder;
class QueueList;
class SuggestionList;

class EditTab : public QWidget {
    Q_OBJECT

public:
    explicit EditTab(RepairSession& session);

    void offer(DatasetId dataset, RepairQueue queue);
    void refresh();
    void goTo(int position);

private:
    QLayout* addCommands();
    QAction* addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& perform);
    void alter(const std::function<void(Worksheet&)>& change);
    void showNewItem();
    void showSheet();
    void drop();
    void mirror();

    RepairSession& m_session;
    std::optional<ItemRef> m_shown;
    QueueList* m_queue;
    QLabel* m_title;
    QLabel* m_why;
    ItemEditor* m_editor;
    SuggestionList* m_suggestions;
    QLabel* m_fault;
    QScrollArea* m_form;
    Placeholder* m_placeholder = nullptr;
    AimPanel* m_aims = nullptr;
    QAction* m_drop = nullptr;
    QAction* m_mirror = nullptr;
    QAction* m_suggest = nullptr;
};

} // namespace epilogue
