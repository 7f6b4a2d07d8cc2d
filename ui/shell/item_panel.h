// The current item, and what every system and person made of it.
#pragma once

#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;

namespace epilogue {

class ItemPanel : public WorkspaceView {
    Q_OBJECT

public:
    explicit ItemPanel(Workspace& workspace);

    void offerAttention(bool offered);

private:
    void refresh() override;
    [[nodiscard]] static QString storyHtml(const Item& item);

    QLabel* m_heading;
    QLabel* m_id;
    QLabel* m_story;

    QLabel* m_fields;
    QPushButton* m_open;
    Channel m_channel;
};

} // namespace epilogue
