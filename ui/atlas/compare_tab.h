// Two themes or two datasets side by side.
#pragma once

#include "ui/atlas/atlas_tab.h"
#include "ui/widgets/picker.h"

class QLabel;
class QTableView;

namespace epilogue {

class CompareTab : public AtlasTab {
    Q_OBJECT

public:
    explicit CompareTab(AtlasSession& session);

private:
    void display() override;
    void compare();
    void forget();

    std::array<Picker<DatasetId>*, 2> m_datasets;
    std::array<Picker<int>*, 2> m_themes;
    QLabel* m_conclusion;
    QTableView* m_table;
    std::optional<std::tuple<RunId, DatasetId, int>>
        m_followed; ///< What the page showed when A was last set.
    JobChannel m_job;
};

} // namespace epilogue
