#include "ui/repair/queue_list.h"

#include "core/base/indices.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QTableView>

namespace epilogue {
namespace {

// A queue's key is one of these, the number of one of the session's queues, or "slice" and an id.
constexpr QLatin1StringView offeredQueueKey("offered");
constexpr QLatin1StringView editedQueueKey("edited");
constexpr QLatin1StringView wholeQueueKey("all");
constexpr QLatin1StringView sliceQueueKey("slice");

} // namespace

/// A row's texts are made when it is shown, since a queue can hold a whole corpus.
class QueueModel : public QAbstractTableModel {
public:
    QueueModel(const RepairSession& session, QObject* parent)
        : QAbstractTableModel(parent), m_session(session) {}

    void setItems(std::vector<QueuedItem> items) {
        beginResetModel();
        m_items = std::move(items);
        endResetModel();
    }
    [[nodiscard]] const std::vector<QueuedItem>& items() const { return m_items; }
    /// Invalid if the item is not in the queue.
    [[nodiscard]] QModelIndex indexOf(std::optional<int> position) const {
        return index(
            static_cast<int>(std::ranges::find(m_items, position, &QueuedItem::position) - m_items.begin()),
            0);
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_items.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : 1;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const int position = m_items[index.row()].position;
        const Draft& draft = m_session.draft();
        if (role == Qt::ForegroundRole && !draft.stateAt(position).isEmpty()) {
            return draft.faultAt(position).isEmpty() ? colours().muted : colours().wrong;
        }
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
            return {};
        }
        const Item& item = draft.items().at(position);
        QStringList parts{(draft.faultAt(position).isEmpty() ? QString() : u"⚠ "_s) + draft.stateAt(position),
                          (item.plot + item.endings).join(u' ').left(300).simplified()};
        parts.removeAll(QString());
        const QString text = parts.join(u" · "_s);
        return role == Qt::DisplayRole ? text : plainTooltip(text);
    }

private:
    const RepairSession& m_session;
    std::vector<QueuedItem> m_items;
};

QueueList::QueueList(RepairSession& session)
    : m_session(session), m_picker(named(new Picker<QString>, "queue", tr("Queue"))),
      m_basis(named(makeParagraph({}, Role::Muted), "queueBasis", {})),
      m_model(new QueueModel(session, this)),
      m_table(named(makeTable(m_model), "queued", tr("Items in the queue"))) {
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::normal);
    setFocusProxy(m_table);
    setLayout(column({m_picker, m_basis, {m_table, 1}}, space::tight));

    m_picker->onPicked(this, [this](const std::optional<QString>& key) {
        m_chosen = key;
        choose(true);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && m_position != m_model->items()[current.row()].position) {
                    m_position = m_model->items()[current.row()].position;
                    Q_EMIT moved();
                }
            });
    connect(m_table, &QTableView::activated, this, &QueueList::activated);
    connect(&session, &RepairSession::edited, this, [this] {
        m_table->viewport()->update();
        refresh();
    });
    connect(&session, &RepairSession::opened, this, [this] {
        m_model->setItems({});
        m_position.reset();
        m_chosen = m_offered && m_offered->first == m_session.draft().dataset() ? m_chosen : std::nullopt;
        Q_EMIT moved();
        choose(true);
    });
    connect(&session, &RepairSession::analysed, this, [this] { choose(!m_position); });
}

void QueueList::offer(DatasetId dataset, RepairQueue queue) {
    m_offered = {dataset, std::move(queue)};
    m_chosen = offeredQueueKey;
    choose(true);
}

void QueueList::refresh() {
    const Draft& draft = m_session.draft();
    std::vector<Picker<QString>::Entry> entries;
    const auto add = [&](const QString& key, const QString& title, qsizetype count) {
        entries.emplace_back(key, tr("%1 (%2)").arg(title, locale().toString(count)));
    };
    if (m_offered && m_offered->first == draft.dataset()) {
        add(offeredQueueKey, m_offered->second.title, std::ssize(m_offered->second.items));
    }
    for (int number = 0; const RepairQueue& queue : m_session.queues()) {
        add(QString::number(number++), queue.title, std::ssize(queue.items));
    }
    add(editedQueueKey, tr("In the draft"), std::ssize(draft.editedPositions()));
    for (const Slice& slice : m_session.workspace().overview().slices) {
        if (slice.dataset == draft.dataset()) {
            add(sliceQueueKey + QString::number(numberOf(slice.id)), slice.name, slice.items);
        }
    }
    add(wholeQueueKey, tr("All items"), std::ssize(draft.items()));
    m_picker->setEntries(entries);
}

void QueueList::choose(bool fromTheTop) {
    m_loading.cancel();
    if (!m_session.isOpen()) {
        return;
    }
    refresh();
    const std::vector<RepairQueue>& queues = m_session.queues();
    if (!m_chosen && queues.empty() && m_session.isAnalysing()) {
        m_picker->setCurrentIndex(-1);
        display({.basis = tr("Auditing…")}, true);
        return;
    }
    const auto filled =
        std::ranges::find_if(queues, [](const RepairQueue& queue) { return !queue.items.empty(); });
    m_picker->setValue(m_chosen.value_or(filled == queues.end() ? QString(wholeQueueKey)
                                                                : QString::number(filled - queues.begin())));
    const QString key = m_picker->value().value_or(wholeQueueKey);
    if (key == offeredQueueKey && m_offered) {
        display(m_offered->second, fromTheTop);
    } else if (key == editedQueueKey || key == wholeQueueKey) {
        const Draft& draft = m_session.draft();
        display(RepairQueue::of({}, key == editedQueueKey ? draft.editedPositions()
                                                          : allIndices(draft.items().size())),
                fromTheTop);
    } else if (key.startsWith(sliceQueueKey)) {
        const ItemQuery query{.dataset = m_session.draft().dataset(),
                              .slice = SliceId{key.sliced(sliceQueueKey.size()).toLongLong()}};
        m_session.workspace().reader().request(
            m_loading, [query](Project& project) { return RepairQueue::of({}, findItems(project, query)); },
            [this, fromTheTop](const RepairQueue& queue) { display(queue, fromTheTop); });
    } else {
        display(queues.at(key.toInt()), fromTheTop);
    }
}

void QueueList::display(const RepairQueue& queue, bool fromTheTop) {
    m_basis->setText(queue.basis);
    m_basis->setVisible(!queue.basis.isEmpty());
    m_model->setItems(queue.items);
    if (fromTheTop) { // Work goes on at the first item that the draft has not dealt with.
        const std::vector<int> done = m_session.draft().editedPositions();
        const auto open = std::ranges::find_if(queue.items, [&](const QueuedItem& item) {
            return !std::ranges::binary_search(done, item.position) ||
                   !m_session.draft().faultAt(item.position).isEmpty();
        });
        m_position = queue.items.empty()
                         ? std::nullopt
                         : std::optional((open == queue.items.end() ? queue.items.front() : *open).position);
    }
    m_table->setCurrentIndex(m_model->indexOf(m_position));
    Q_EMIT moved();
}

void QueueList::goTo(int position) {
    if (m_position != position) {
        m_position = position;
        m_table->selectionModel()->setCurrentIndex(
            m_model->indexOf(position), QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        Q_EMIT moved();
    }
}

void QueueList::step(int rows) {
    if (const int row = m_table->currentIndex().row() + rows;
        row >= 0 && row < std::ssize(m_model->items())) {
        goTo(m_model->items()[row].position);
    }
}

std::vector<int> QueueList::selectedPositions() const {
    std::vector<int> positions;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            positions.push_back(m_model->items()[row].position);
        }
    }
    return positions;
}

QString QueueList::why() const {
    const QModelIndex index = m_model->indexOf(m_position);
    return index.isValid() ? m_model->items()[index.row()].why : QString();
}

} // namespace epilogue
