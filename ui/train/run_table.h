// The runs as a list of entries with a toggle and a sample of their curve.
#pragma once

#include "core/project/run.h"
#include "ui/widgets/text_table_model.h"

#include <QTableView>

#include <map>

namespace epilogue {

/// Draws each row of its model as one entry of several lines, which wrap. A run's toggle is on while its row
/// is selected. The model's columns are what is copied and saved.
class RunTable : public QTableView {
public:
    struct Entry {
        QString title;
        QString differences;
        QString state;

        bool operator==(const Entry&) const = default;
    };

    explicit RunTable(TextTableModel* model);

    /// Call before the model is given the rows of new runs.
    void setEntries(std::map<RunId, Entry> entries);
    void setPens(std::map<RunId, std::size_t> pens);
    [[nodiscard]] RunId runAt(int row) const { return RunId{m_model->keyAt(row)}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Delegate;

    void toggle(const QModelIndex& index);
    /// Returns the height of the entry's text, and draws it if there is a painter.
    int layOut(int row, QPainter* painter, int top) const;
    void paintToggle(QPainter& painter, int row, int top) const;

    TextTableModel* m_model;
    std::map<RunId, Entry> m_entries;
    std::map<RunId, std::size_t> m_pens;
    int m_measuredWidth = 0;
    bool m_toggling = false; ///< The mouse was pressed on a toggle.
};

} // namespace epilogue
