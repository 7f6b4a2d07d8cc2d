// A card for each cluster, beside the chosen one's words by position, its note and its members.
#pragma once

#include "ui/clusters/cluster_session.h"
#include "ui/widgets/picker.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QTableView;

namespace epilogue {

class ItemTableModel;
class MemberColumns;

class CardsTab : public QWidget {
    Q_OBJECT

public:
    explicit CardsTab(ClusterSession& session);

    void showCluster(int cluster);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showCard();
    void listMembers();
    void saveNote();
    void saveSlice();
    [[nodiscard]] int cluster() const;

    ClusterSession& m_session;
    QListWidget* m_cards;
    QLineEdit* m_name;
    QLineEdit* m_note;
    QLabel* m_byPosition;
    Picker<PlacedStories::Order>* m_order;
    QLineEdit* m_search;
    QLabel* m_count;
    ItemTableModel* m_members;
    MemberColumns* m_columns;
    QTableView* m_table;
    Channel m_listing;
};

} // namespace epilogue
