// The search box and filters above the table of items.
#pragma once

#include "core/project/datasets.h"
#include "core/project/item_search.h"
#include "ui/widgets/picker.h"

class QLineEdit;

namespace epilogue {

class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    /// Offers only the filters that can apply.
    void offerFor(const Dataset& dataset, bool hasRun);
    /// A query with only its text and filters set.
    [[nodiscard]] ItemQuery filters() const;
    void setFilters(const ItemQuery& query);

Q_SIGNALS:
    void edited();

private:
    QLineEdit* m_search;
    Picker<SearchScope>* m_scope;
    Picker<int>* m_answer;
    Picker<Outcome>* m_outcome;
};

} // namespace epilogue
