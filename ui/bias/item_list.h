// The items behind a figure, with the deciding words highlighted.
#pragma once

#include "ui/bias/audit_tab.h"

class QLabel;
class QPushButton;
class QTabBar;
class QTableView;

namespace epilogue {

class ItemTableModel;

class ItemList : public QWidget {
    Q_OBJECT

public:
    explicit ItemList(Workspace& workspace);

    /// The items are those of the selected dataset.
    void setListing(const ItemListing& listing);

private:
    void showGroup();
    void showPlot();
    void saveSlice();

    Workspace& m_workspace;
    ItemListing m_listing;
    DatasetId m_dataset{};
    QLabel* m_title;
    QTabBar* m_groups;
    ItemTableModel* m_model;
    QTableView* m_table;
    QLabel* m_plot;
    QPushButton* m_open;
    QPushButton* m_save;
};

} // namespace epilogue
