#include "ui/stories/stories_page.h"

#include "core/base/indices.h"
#include "ui/items/endings_delegate.h"
#include "ui/items/item_table_model.h"
#include "ui/items/plot_delegate.h"
#include "ui/stories/facet_bar.h"
#include "ui/stories/filter_bar.h"
#include "ui/stories/similar_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table_export.h"
#include "ui/widgets/table_view.h"
#include "ui/workspace/scoring_prompt.h"
#include "ui/workspace/selection_bar.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

#include <set>

namespace epilogue {
namespace {

constexpr int sectionOf(ItemOrder column) {
    return static_cast<int>(column);
}

} // namespace

StoriesPage::StoriesPage(Workspace& workspace)
    : WorkspaceView(workspace), m_filters(new FilterBar), m_facets(new FacetBar(workspace.reader())),
      m_model(new ItemTableModel(workspace.reader(), this)),
      m_table(named(makeTable(m_model), "items", tr("Items"))), m_placeholder(new Placeholder(m_table)),
      m_count(named(makeLabel({}, Role::Muted), "itemCount", {})), m_similar(new SimilarBar(workspace)),
      m_saveSlice(makeButton("saveSlice", tr("Save as Slice…"))),
      m_deleteSlice(makeButton("deleteSlice", tr("Delete Slice…"))),
      m_fix(makeButton("fixItems", tr("Fix These"))) {
    setLayout(withMargin(column({new SelectionBar(workspace),
                                 m_filters,
                                 m_facets,
                                 new ScoringPrompt(workspace),
                                 {m_placeholder, 1},
                                 row({m_count, {m_similar, 1}, m_deleteSlice, m_fix, m_saveSlice})}),
                         space::wide));
    setUpTable();
    connect(m_filters, &FilterBar::edited, this, &StoriesPage::refresh);
    connect(m_facets, &FacetBar::edited, this, &StoriesPage::refresh);
    connect(m_similar, &SimilarBar::changed, this, [this] {
        m_asked.reset();
        m_model->setItems({}, {});
        refresh();
    });
    connect(m_saveSlice, &QPushButton::clicked, this, &StoriesPage::saveSlice);
    connect(m_deleteSlice, &QPushButton::clicked, this, &StoriesPage::deleteSlice);
    connect(m_fix, &QPushButton::clicked, this, &StoriesPage::fix);
}

void StoriesPage::setUpTable() {
    constexpr int narrowCharacters = 10;
    m_table->setWordWrap(true);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &StoriesPage::showCount);
    addContextAction(m_table, "copyIds", tr("Copy the Selected Items’ Ids"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                     [this] { copyIds(); });
    offerTableExport(m_table, std::bind_front(&ItemTableModel::loadAsTable, m_model));
    m_table->setItemDelegateForColumn(sectionOf(ItemOrder::Endings), new EndingsDelegate(this));
    m_table->setItemDelegateForColumn(sectionOf(ItemOrder::Plot), new PlotDelegate(this));

    QHeaderView* header = m_table->horizontalHeader();
    for (int section = 0; section < header->count(); ++section) {
        const QString title = m_model->headerData(section, Qt::Horizontal, Qt::DisplayRole).toString();
        header->resizeSection(section, std::max(narrowCharacters * fontMetrics().horizontalAdvance(u'0'),
                                                fontMetrics().horizontalAdvance(title) + space::section));
    }
    header->setSectionResizeMode(sectionOf(ItemOrder::Plot), QHeaderView::Stretch);
    header->setSectionResizeMode(sectionOf(ItemOrder::Endings), QHeaderView::Stretch);

    header->setSortIndicator(sectionOf(ItemOrder::Position), Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    connect(header, &QHeaderView::sortIndicatorChanged, m_similar, &SimilarBar::clear);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &StoriesPage::refresh);
    addSortShortcut(this, m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && m_model->query().dataset == selection().dataset) {
                    workspace().select(selection().withPosition(m_model->positions().at(current.row())));
                }
            });
    connect(m_table, &QTableView::doubleClicked, &workspace(), &Workspace::attentionRequested);
    QAction* open = makeAction(m_table, "openItem", tr("Open in Attention"), {Qt::Key_Return, Qt::Key_Enter});
    open->setShortcutContext(Qt::WidgetShortcut);
    connect(open, &QAction::triggered, &workspace(), &Workspace::attentionRequested);
}

void StoriesPage::arrangeColumns(const Dataset& dataset, bool scored) {
    QHeaderView* header = m_table->horizontalHeader();
    if (m_model->fields() != dataset.fields.keys() &&
        header->sortIndicatorSection() >= sectionOf(ItemOrder::Field)) {
        const QSignalBlocker silence(header);
        header->setSortIndicator(sectionOf(ItemOrder::Position), Qt::AscendingOrder);
    }
    m_model->setColumnsFor(dataset);
    m_table->setColumnHidden(sectionOf(ItemOrder::Answer), dataset.labelled == 0);
    m_table->setColumnHidden(sectionOf(ItemOrder::Choice), !scored);
    m_table->setColumnHidden(sectionOf(ItemOrder::Margin), !scored || dataset.labelled == 0);
    for (int section = sectionOf(ItemOrder::Field); const QString& field : m_model->fields()) {
        m_table->setColumnHidden(section++, !m_facets->shownFields().contains(field));
    }
    header->setSortIndicatorShown(!m_similar->likeness());
}

void StoriesPage::showItems(const ItemQuery& query) {
    m_similar->clear();
    workspace().select(
        {.dataset = query.dataset, .slice = query.slice, .run = query.run ? query.run : selection().run});
    refresh();
    m_facets->setFacet(query.facet);
    m_filters->setFilters(query);
}

void StoriesPage::refresh() {
    const Dataset* dataset = overview().dataset(selection().dataset);
    m_filters->setEnabled(dataset != nullptr);
    m_deleteSlice->setVisible(selection().slice.has_value());
    m_facets->offerFor(dataset != nullptr ? *dataset : Dataset());
    if (dataset == nullptr) {
        m_search.cancel();
        m_asked.reset();
        m_model->setItems({}, {});
        m_count->clear();
        m_saveSlice->setEnabled(false);
        m_fix->setEnabled(false);
        m_placeholder->showMessage(
            tr("No stories yet"),
            tr("This page lists a dataset’s items, to search, filter, sort and save as slices."),
            tr("Import Stories…"), [this] { Q_EMIT workspace().importRequested(); });
        return;
    }
    const Run* run = overview().run(selection().run);
    const bool scored = run != nullptr && run->hasScored(dataset->id);
    constexpr int plotLines = 3;
    m_table->verticalHeader()->setDefaultSectionSize(
        EndingsDelegate::rowHeight(fontMetrics(), std::max(dataset->endings, plotLines)));
    m_filters->offerFor(*dataset, scored);
    arrangeColumns(*dataset, scored);

    ItemQuery query = m_filters->filters();
    query.dataset = dataset->id;
    query.slice = selection().slice;
    query.run = scored ? selection().run : std::nullopt;
    query.facet = m_facets->facet();
    const int sorted = m_table->horizontalHeader()->sortIndicatorSection();
    query.order = static_cast<ItemOrder>(std::min(sorted, sectionOf(ItemOrder::Field)));
    query.orderField = m_model->fields().value(sorted - sectionOf(ItemOrder::Field));
    query.descending = m_table->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
    const std::pair asked(query, scored ? run->evaluations : std::vector<Evaluation>());
    if (m_asked == asked) {
        followSelection();
        return;
    }
    m_asked = asked;
    workspace().reader().request(
        m_search,
        [query, likeness = m_similar->likeness()](Project& project) {
            std::vector<int> positions = findItems(project, query);
            if (likeness) {
                likeness->sort(positions);
            }
            return positions;
        },
        [this, query](std::vector<int> positions) { display(query, std::move(positions)); });
}

void StoriesPage::display(const ItemQuery& query, std::vector<int> positions) {
    const int scrolled = m_table->verticalScrollBar()->value();
    const bool sameQuery = query == m_model->query();
    const bool resorted = query.order != m_model->query().order ||
                          query.orderField != m_model->query().orderField ||
                          query.descending != m_model->query().descending;
    m_model->setItems(query, std::move(positions));
    const int found = m_model->rowCount();
    showCount();
    m_saveSlice->setEnabled(found > 0);
    m_fix->setEnabled(found > 0);
    if (found == 0) {
        m_placeholder->showMessage(tr("No item matches"),
                                   tr("Words are matched whole. End one with * to match its beginning."),
                                   tr("Clear the Filters"), [this] {
                                       m_facets->setFacet({});
                                       m_filters->setFilters({});
                                   });
        return;
    }
    m_placeholder->showContents();
    m_table->scrollToTop();
    const auto likeness = m_similar->likeness();
    if (!resorted && (!likeness || likeness->position ||
                      sameQuery)) { // Whoever sorts or searches wants to see what comes first.
        followSelection();
    }
    if (!m_table->currentIndex().isValid() && isVisible()) {
        m_table->setCurrentIndex(m_model->index(0, 0));
    }
    if (sameQuery) { // A run that is still training must not move the table under its reader.
        m_table->verticalScrollBar()->setValue(scrolled);
    }
}

void StoriesPage::followSelection() {
    const std::vector<int>& positions = m_model->positions();
    const auto found = std::ranges::find(positions, selection().position);
    const int row = found == positions.end() ? -1 : static_cast<int>(found - positions.begin());
    if (row != m_table->currentIndex().row()) {
        m_table->setCurrentIndex(m_model->index(row, 0));
    }
}

int StoriesPage::selectedCount() const {
    int count = 0;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        count += range.height();
    }
    return count;
}

std::vector<int> StoriesPage::targets() const {
    if (selectedCount() < 2) {
        return m_model->positions();
    }
    std::set<int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.insert(row);
        }
    }
    return selected(m_model->positions(), std::vector(rows.begin(), rows.end()));
}

void StoriesPage::showCount() {
    const Dataset* dataset = overview().dataset(m_model->query().dataset);
    const int total = dataset != nullptr ? dataset->items : 0;
    const int found = m_model->rowCount();
    const int chosen = selectedCount();
    const QString listed = found == total ? tr("%Ln item(s)", nullptr, total)
                                          : tr("%L1 of %Ln item(s)", nullptr, total).arg(found);
    m_count->setText(chosen > 1 ? tr("%L1 of %L2 selected").arg(chosen).arg(found) : listed);
    m_fix->setText(chosen > 1 ? tr("Fix These %L1").arg(chosen) : tr("Fix These"));
}

void StoriesPage::fix() {
    Q_EMIT workspace().repairRequested(m_model->query().dataset, tr("From the Stories page"), targets());
}

void StoriesPage::copyIds() {
    const std::optional<ItemRef> current = selection().item();
    if (!current) {
        return;
    }
    workspace().reader().post(
        this,
        [dataset = current->dataset,
         positions = selectedCount() > 1 ? targets() : std::vector{current->position}](Project& project) {
            QStringList ids;
            std::ranges::transform(loadItems(project, dataset, positions), std::back_inserter(ids),
                                   &Item::id);
            return ids.join(u'\n');
        },
        [](const QString& ids) { QGuiApplication::clipboard()->setText(ids); });
}

void StoriesPage::saveSlice() {
    const auto save = [this, dataset = m_model->query().dataset, positions = targets()](const QString& name) {
        workspace().write(
            this, [=](Project& project) { return addSlice(project, dataset, name, positions); },
            [this, dataset](SliceId slice) { showItems({.dataset = dataset, .slice = slice}); });
    };
    const ItemQuery& query = m_model->query();
    const QString facet = query.facet ? query.facet->field + u'=' + query.facet->value : QString();
    askForName(this, tr("Save %Ln item(s) as a slice", nullptr, static_cast<int>(targets().size())),
               (facet + u' ' + query.text).simplified(), save);
}

void StoriesPage::deleteSlice() {
    if (const Slice* slice = overview().slice(selection().slice)) {
        confirm(this, tr("Delete the slice “%1”?").arg(slice->name), tr("Its items stay in the dataset."),
                tr("Delete"), [this, id = slice->id] {
                    workspace().write([id](Project& project) { epilogue::deleteSlice(project, id); });
                });
    }
}

} // namespace epilogue
