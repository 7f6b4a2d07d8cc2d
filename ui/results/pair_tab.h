// Two systems side by side: the two-by-two table, and the items in each of its cells.
#pragma once

#include "core/results/standings.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace.h"

class QLabel;
class QTableView;

namespace epilogue {

class ItemList;

class PairTab : public QWidget {
    Q_OBJECT

public:
    explicit PairTab(Workspace& workspace);

    void setStandings(std::shared_ptr<const Standings> standings);
    /// Puts this one beside the best ending-only system.
    void choose(int system);

private:
    void showBesideBaseline(int system);
    void display();
    void list();

    std::shared_ptr<const Standings> m_standings;
    Pairing m_pairing;
    bool m_chosen = false; ///< Until the user chooses, the best system is shown.
    Picker<QString>* m_first;
    Picker<QString>* m_second;
    QTableView* m_table;
    QLabel* m_test;
    ItemList* m_list;
};

} // namespace epilogue
