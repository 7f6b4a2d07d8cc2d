#include "ui/items/item_list.h"

#include "ui/items/endings_delegate.h"
#include "ui/items/item_table_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/table_export.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QTabBar>
#include <QTableView>

namespace epilogue {
namespace {

constexpr int endingsColumn = static_cast<int>(ItemOrder::Endings);

} // namespace

ItemList::ItemList(Workspace& workspace)
    : m_workspace(workspace), m_title(named(makeParagraph({}, Role::Heading), "listTitle", {})),
      m_groups(named(new QTabBar, "groups", tr("Which items"))),
      m_model(new ItemTableModel(workspace.reader(), this)),
      m_table(named(makeTable(m_model), "listed", tr("Items"))), m_plot(makeParagraph({}, Role::Muted)),
      m_open(makeButton("openListed", tr("Open"))), m_save(makeButton("saveListed", tr("Save as Slice…"))),
      m_fix(makeButton("fixListed", tr("Fix These"))) {
    constexpr int plotLines = 4;
    m_groups->setDrawBase(false);
    m_open->setToolTip(tr("Open in Attention"));
    offerTableExport(m_table, std::bind_front(&ItemTableModel::loadAsTable, m_model));
    m_table->setItemDelegateForColumn(endingsColumn, new EndingsDelegate(this));
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (int section = 0; section < m_model->columnCount(); ++section) {
        m_table->setColumnHidden(section, section != endingsColumn);
    }
    m_plot->setAlignment(Qt::AlignTop);
    QScrollArea* plot = makeReadingArea(column({m_plot}), tr("Plot"));
    plot->setFixedHeight((plotLines * fontMetrics().lineSpacing()) + space::tight);
    setLayout(column({column({m_title, m_groups, {m_table, 1}}, 0), plot,
                      row({Stretch{}, m_fix, m_save, m_open}, space::tight)}));

    connect(m_groups, &QTabBar::currentChanged, this, &ItemList::showGroup);
    connect(m_model, &QAbstractItemModel::dataChanged, this, &ItemList::showPlot);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ItemList::showPlot);
    const auto open = [this] {
        if (const QModelIndex current = m_table->currentIndex(); current.isValid()) {
            m_workspace.select(m_workspace.selection().withDataset(m_dataset).withPosition(
                m_model->positions().at(current.row())));
            Q_EMIT m_workspace.attentionRequested();
        }
    };
    connect(m_table, &QTableView::activated, this, open);
    connect(m_open, &QPushButton::clicked, this, open);
    connect(m_save, &QPushButton::clicked, this, &ItemList::saveSlice);
    connect(m_fix, &QPushButton::clicked, this, [this] {
        const ItemGroup& group = m_listing.groups.at(m_groups->currentIndex());
        Q_EMIT m_workspace.repairRequested(m_dataset, tr("%1: %2").arg(m_listing.title, group.name),
                                           group.positions);
    });
    setListing({}, {});
}

void ItemList::setListing(const ItemListing& listing, DatasetId dataset) {
    const int before = m_groups->currentIndex();
    const bool sameKind = !m_listing.groups.empty() && !listing.groups.empty() &&
                          m_listing.groups.front().name == listing.groups.front().name;
    m_listing = listing;
    m_title->setText(listing.title.isEmpty() ? tr("Select a row to list its items") : listing.title);
    m_dataset = dataset;
    if (const Dataset* found = m_workspace.overview().dataset(dataset)) {
        m_table->verticalHeader()->setDefaultSectionSize(
            EndingsDelegate::rowHeight(fontMetrics(), found->endings));
    }
    {
        const QSignalBlocker silence(m_groups);
        while (m_groups->count() > 0) {
            m_groups->removeTab(0);
        }
        for (const auto& [name, positions] : listing.groups) {
            m_groups->addTab(tr("%1 (%L2)").arg(name).arg(positions.size()));
        }
        const auto filled = std::ranges::find_if(
            listing.groups, [](const ItemGroup& group) { return !group.positions.empty(); });
        const bool keep = sameKind && before < m_groups->count() && !listing.groups[before].positions.empty();
        m_groups->setCurrentIndex(keep ? before : static_cast<int>(filled - listing.groups.begin()));
    }
    showGroup();
}

void ItemList::showGroup() {
    const int group = m_groups->currentIndex();
    m_model->setItems({.dataset = m_dataset},
                      group < 0 ? std::vector<int>() : m_listing.groups.at(group).positions,
                      m_listing.marker);
    m_table->setCurrentIndex(m_model->index(0, endingsColumn));
    for (QPushButton* button : {m_open, m_save, m_fix}) {
        button->setEnabled(m_model->rowCount() > 0);
    }
    showPlot();
}

void ItemList::showPlot() {
    m_plot->setText(
        m_table->currentIndex().siblingAtColumn(static_cast<int>(ItemOrder::Plot)).data().toString());
}

void ItemList::saveSlice() {
    const ItemGroup& group = m_listing.groups.at(m_groups->currentIndex());
    askForName(this, tr("Save as a Slice"), tr("%1: %2").arg(m_listing.title, group.name),
               [this, dataset = m_dataset, positions = group.positions](const QString& name) {
                   m_workspace.write([=](Project& project) { addSlice(project, dataset, name, positions); });
               });
}

} // namespace epilogue
