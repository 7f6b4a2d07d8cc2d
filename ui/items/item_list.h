// The items behind a figure, with the deciding words highlighted.
#pragma once

#include "core/features/measure.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabBar;
class QTableView;

namespace epilogue {

class ItemTableModel;

struct ItemGroup {
    QString name;
    std::vector<int> positions;
};

struct ItemListing {
    QString title;
    std::vector<ItemGroup> groups;
    Measure marker; ///< If set, its marks are highlighted.
};

class ItemList : public QWidget {
    Q_OBJECT

public:
    explicit ItemList(Workspace& workspace);

    void setListing(const ItemListing& listing, DatasetId dataset);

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
    QPushButton* m_fix;
};

} // namespace epilogue
