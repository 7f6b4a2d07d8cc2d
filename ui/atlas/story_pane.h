// The current story with its themes and its arc, above the list that it was chosen from.
#pragma once

#include "ui/atlas/atlas_session.h"

class QLabel;
class QPushButton;
class QTableView;

namespace epilogue {

class ArcPlot;
class ItemTableModel;

class StoryPane : public QWidget {
    Q_OBJECT

public:
    explicit StoryPane(AtlasSession& session);

private:
    void showListing();
    void loadStory();
    void showStory(int row, const Item& item);
    [[nodiscard]] QString themesHtml(int row) const;
    void saveSlice();

    AtlasSession& m_session;
    QLabel* m_text;
    ArcPlot* m_arc;
    QLabel* m_title;
    ItemTableModel* m_model;
    QTableView* m_table;
    QPushButton* m_clear;
    QPushButton* m_save;
    QPushButton* m_fix;
    Channel m_loading;
};

} // namespace epilogue
