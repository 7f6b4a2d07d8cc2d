// A table with a dot and whiskers between each name and its number, against a line for chance.
#pragma once

#include "core/data/tables/table.h"
#include "ui/widgets/interval_delegate.h"

#include <QTableView>

namespace epilogue {

class TextTableModel;

/// The model holds the cells as text. A column that is empty in every row is hidden.
class IntervalTable : public QTableView {
    Q_OBJECT

public:
    /// `shown` has the columns that follow the name and the plot. Any others are only in copies and files.
    IntervalTable(std::vector<IntervalColumn> columns, std::vector<int> shown);

    /// For few, tall rows with strong names, whose marks are joined to chance on an axis that ends at 100%.
    void showAsCards() { m_sheet.cards = true; }
    void setRows(std::vector<IntervalRow> rows);
    [[nodiscard]] const std::vector<IntervalRow>& rows() const { return m_sheet.rows; }
    /// Returns whether a row has the key.
    bool selectKey(const QString& key);
    /// What is copied and saved: the rows that have no button, without the plot.
    [[nodiscard]] Table asText() const;

Q_SIGNALS:
    void buttonClicked(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] bool isEmptyColumn(int column) const;
    [[nodiscard]] int measureColumn(int column);
    [[nodiscard]] int widthOfNames() const;
    [[nodiscard]] QRect notesArea(const IntervalRow& row, int top) const;
    [[nodiscard]] int heightOfNote(const IntervalRow& row, const QString& note) const;
    void fitColumns();
    void fitRows();
    void placeButtons();

    IntervalSheet m_sheet;
    std::vector<int> m_shown;
    TextTableModel* m_model = nullptr;
};

} // namespace epilogue
