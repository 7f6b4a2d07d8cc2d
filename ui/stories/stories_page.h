// The Stories page: search, filter and sort a dataset, and save what is found as a slice.
#pragma once

#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;
class QTableView;

namespace epilogue {

class FacetBar;
class FilterBar;
class ItemTableModel;
class Placeholder;
class SimilarBar;

class StoriesPage : public WorkspaceView {
    Q_OBJECT

public:
    explicit StoriesPage(Workspace& workspace);

    void showItems(const ItemQuery& query);

private:
    void refresh() override;
    void setUpTable();
    void arrangeColumns(const Dataset& dataset, bool scored);
    void display(const ItemQuery& query, std::vector<int> positions);
    void followSelection();
    /// The selected items if there are several, and else all that are listed.
    [[nodiscard]] std::vector<int> targets() const;
    [[nodiscard]] int selectedCount() const;
    void showCount();
    void fix();
    void copyIds();
    void saveSlice();
    void deleteSlice();

    FilterBar* m_filters;
    FacetBar* m_facets;
    ItemTableModel* m_model;
    QTableView* m_table;
    Placeholder* m_placeholder;
    QLabel* m_count;
    SimilarBar* m_similar;
    QPushButton* m_saveSlice;
    QPushButton* m_deleteSlice;
    QPushButton* m_fix;
    /// The last query, with the run's results at the time: when they grow, so may its answer.
    std::optional<std::pair<ItemQuery, std::vector<Evaluation>>> m_asked;
    Channel m_search;
};

} // namespace epilogue
