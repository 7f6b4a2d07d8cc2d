// Adds a dataset in short transactions, so that other writers get their turn. It is hidden until it is whole.
#pragma once

#include "core/project/fields.h"

#include <QDeadlineTimer>

namespace epilogue {

/// Tells when items are as many as one transaction should hold: about a quarter of a second's work.
class BatchGauge {
public:
    void add(const Item& item);
    [[nodiscard]] bool full() const;

private:
    qsizetype m_cost = 0;
};

/// Call between two batches. SQLite keeps no queue for its lock: whoever tries first after a commit gets it.
void letOthersWrite(sql::Database& database);

/// Only the first batch's words are indexed at once. indexMoreWords() or the first search adds the rest.
class DatasetWriter {
public:
    DatasetWriter(Project& project, const QString& source);
    /// Gives the dataset up, unless it was finished.
    ~DatasetWriter();
    Q_DISABLE_COPY_MOVE(DatasetWriter)

    void add(std::span<const Item> items);
    /// Makes the dataset visible. Throws if the name has been taken in the meantime.
    DatasetId finish(const QString& name);

private:
    /// Saves one batch from the front of the items, and returns how many that was.
    std::size_t saveBatch(std::span<const Item> items);

    Project& m_project;
    DatasetId m_dataset{};
    int m_items = 0;
    int m_labelled = 0;
    int m_indexed = 0;
    qsizetype m_endings = 0;
    FieldCensus m_census;
    bool m_finished = false;
    bool m_partOfLargerChange = false; ///< The caller's transaction then undoes an unfinished dataset.
};

/// Deletes the rows that failed and killed imports left, or as many as it can before the deadline.
void discardAbandonedImports(Project& project, QDeadlineTimer deadline = QDeadlineTimer::Forever);

} // namespace epilogue
