#include "ui/atlas/theme_arcs_tab.h"

#include "core/atlas/atlas_wording.h"
#include "core/stats/wording.h"
#include "ui/atlas/arcs_tab.h"
#include "ui/widgets/cluster_colours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/rich_text.h"
#include "ui/widgets/table_export.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace epilogue {
namespace {

/// The style sheet's rule for cells would hide their backgrounds.
class HeatDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->fillRect(option.rect, index.data(Qt::BackgroundRole).value<QBrush>());
        painter->setFont(option.font);
        painter->setPen(colours().text);
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
    }
};

} // namespace

ThemeArcsTab::ThemeArcsTab(AtlasSession& session)
    : AtlasTab(session), m_conclusion(named(makeParagraph(), "themeArcsConclusion", {})),
      m_table(named(new QTableWidget(0, 1 + shapeCount), "themeArcs", tr("Arcs by theme"))) {
    QStringList titles{tr("Theme")};
    for (int shape = 0; shape < shapeCount; ++shape) {
        titles += nameOf(static_cast<ArcShape>(shape)).replace(u' ', u'\n');
        m_table->setItemDelegateForColumn(1 + shape, new HeatDelegate(this));
    }
    m_table->setFont(smaller(font()));
    m_table->setHorizontalHeaderLabels(titles);
    m_table->horizontalHeader()->setStyleSheet(u"QHeaderView::section { padding: 2px 0; font-size: 8pt; }"_s);
    m_table->horizontalHeader()->setDefaultSectionSize(m_table->fontMetrics().horizontalAdvance(u"▲ 00.0"_s) +
                                                       space::normal);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(m_table->fontMetrics().lineSpacing() + space::normal +
                                                     space::tight);
    m_table->setWordWrap(false);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    offerTableExport(m_table);
    QLabel* legend = makeParagraph(
        tr("Per cent of each theme’s stories. Blue ▲ is reliably more than in the other themes, and orange ▼ "
           "less, corrected for the number of cells. Choose a cell to list its stories."),
        Role::Muted);
    legend->setFont(smaller(font()));
    auto* contents = new QWidget;
    contents->setLayout(column({m_conclusion, {m_table, 1}, legend}));
    m_placeholder = new Placeholder(contents);
    setLayout(column({m_placeholder}));
    connect(m_table, &QTableWidget::currentCellChanged, this, &ThemeArcsTab::listCell);
}

void ThemeArcsTab::listCell(int row, int column) {
    if (row >= 0 && column > 0) {
        session().list({.title = tr("%1: %2").arg(session().atlas().nameOf(m_themes.at(row)),
                                                  nameOf(static_cast<ArcShape>(column - 1))),
                        .rows = m_cells.at(row).at(column - 1).rows});
    }
}

void ThemeArcsTab::display() {
    if (!showIfArcsAreKnown(session(), *m_placeholder)) {
        return;
    }
    const Atlas& atlas = session().atlas();
    m_themes = atlas.childrenOf(session().theme());
    if (m_themes.size() < 2) {
        m_themes =
            atlas.childrenOf(session().theme() == noTheme ? noTheme : atlas.themes[session().theme()].parent);
    }
    m_cells = shapesByTheme(session().stories(), m_themes);
    m_conclusion->setText(themeShapesConclusion(atlas, m_themes, m_cells));
    const QSignalBlocker silence(m_table);
    m_table->clearContents();
    m_table->setRowCount(static_cast<int>(m_themes.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        m_table->setItem(row, 0, new QTableWidgetItem(atlas.nameOf(m_themes[row])));
        for (int column = 1; const ShapeCell& cell : m_cells[row]) {
            auto* item = new QTableWidgetItem(markedShare(cell.share, cell.verdict).remove(u'%').trimmed());
            const double strength =
                cell.verdict == 0
                    ? 0
                    : std::min(0.12 + (0.6 * std::abs(std::log(cell.share / cell.otherShare))), 0.6);
            item->setBackground(QColor(colourBetween(
                colours().surface, cell.verdict > 0 ? colours().right : colours().wrong, strength)));
            item->setToolTip(plainTooltip(
                tr("%Ln stories. In the other themes: %1.", nullptr, static_cast<int>(cell.rows.size()))
                    .arg(percentText(cell.otherShare))));
            m_table->setItem(row, column++, item);
        }
    }
}

} // namespace epilogue
