// A read-only table of short lists that are rebuilt whole, such as a project's datasets or runs.
#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace epilogue {

class TextTableModel : public QAbstractTableModel {
public:
    struct Column {
        QString title;
        QString help;
    };
    struct Row {
        qint64 key = 0; ///< Rows are in ascending order of it.
        QStringList cells;
        QVariantList sortKeys;

        bool operator==(const Row&) const = default;
    };

    static constexpr int sortRole = Qt::UserRole;

    TextTableModel(std::vector<Column> columns, QObject* parent);

    /// Announces only the differences, so that views keep their selection and their place.
    void setRows(const std::vector<Row>& rows);
    void resetRows(std::vector<Row> rows);
    [[nodiscard]] qint64 keyAt(int row) const { return m_rows.at(row).key; }
    /// Invalid if no row has the key.
    [[nodiscard]] QModelIndex indexOfKey(qint64 key) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Column> m_columns;
    std::vector<Row> m_rows;
};

} // namespace epilogue
