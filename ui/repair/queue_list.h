// Chooses a queue, and lists its items with what the draft has done to each.
#pragma once

#include "ui/repair/repair_session.h"
#include "ui/widgets/picker.h"

class QLabel;
class QTableView;

namespace epilogue {

class QueueModel;

class QueueList : public QWidget {
    Q_OBJECT

public:
    explicit QueueList(RepairSession& session);

    /// Adds a queue from another page, and chooses it once its dataset is open.
    void offer(DatasetId dataset, RepairQueue queue);
    /// Takes in new slices and queues.
    void refresh();

    /// The item to edit. It need not be in the queue.
    [[nodiscard]] std::optional<int> position() const { return m_position; }
    void goTo(int position);
    void step(int rows);
    [[nodiscard]] std::vector<int> selectedPositions() const;
    /// Why the current item is in the queue.
    [[nodiscard]] QString why() const;

Q_SIGNALS:
    void moved();
    void activated();

private:
    void display(const RepairQueue& queue, bool fromTheTop);
    void choose(bool fromTheTop);

    RepairSession& m_session;
    std::optional<std::pair<DatasetId, RepairQueue>> m_offered;
    std::optional<QString> m_chosen; ///< Absent until the user has picked a queue.
    std::optional<int> m_position;
    Picker<QString>* m_picker;
    QLabel* m_basis;
    QueueModel* m_model;
    QTableView* m_table;
    Channel m_loading;
};

} // namespace epilogue
