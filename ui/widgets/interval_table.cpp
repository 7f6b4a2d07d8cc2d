#include "ui/widgets/interval_table.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/table_export.h"
#include "ui/widgets/text_table_model.h"

#include <QPainter>

namespace epilogue {
namespace {

constexpr int cellPadding = (2 * space::normal) + 2;
constexpr int noteFlags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

/// The axis always reaches well above chance, so that it does not stretch noise into a finding.
Range rangeOfMarks(const std::vector<IntervalRow>& rows, bool toTheTop) {
    constexpr double leastLead = 0.25;
    constexpr double step = 5;
    double low = 1;
    double high = toTheTop ? 1 : 0;
    for (const IntervalRow& row : rows) {
        if (row.chance) {
            low = std::min(low, *row.chance);
            high = std::max(high, *row.chance + leastLead);
        }
        for (const IntervalMark& mark : row.marks) {
            low = std::min(low, mark.low);
            high = std::max(high, mark.high);
        }
    }
    if (low >= high) {
        return {.from = 0, .to = 100};
    }
    return {.from = std::max(0.0, step * std::floor(100 * low / step)),
            .to = std::min(100.0, step * std::ceil(100 * high / step))};
}

QStringList linesBeneath(const IntervalRow& row) {
    return row.aside.isEmpty() ? row.notes : row.notes + QStringList(row.aside);
}

} // namespace

IntervalTable::IntervalTable(std::vector<IntervalColumn> columns, std::vector<int> shown)
    : m_sheet{.columns = std::move(columns)}, m_shown(std::move(shown)) {
    std::vector<TextTableModel::Column> titles;
    titles.reserve(m_sheet.columns.size() + 1);
    for (const IntervalColumn& column : m_sheet.columns) {
        titles.push_back({.title = column.title, .help = column.help});
    }
    titles.push_back({.title = tr("Plot of the accuracy"),
                      .help = tr("Accuracy with its 95% interval. The dashed line is chance.")});
    m_model = new TextTableModel(titles, this);
    m_sheet.tailWidths.resize(m_sheet.columns.size());
    setHorizontalHeader(new IntervalHeader(m_sheet, this));
    QTableView::setModel(m_model);
    setItemDelegate(new IntervalDelegate(m_sheet, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    QHeaderView* header = horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->moveSection(m_sheet.plotColumn(), 1);
    for (int place = 2; const int column : m_shown) {
        header->moveSection(header->visualIndex(column), place++);
    }
    offerTableExport(this, [this](const std::function<void(const Table&)>& use) { use(asText()); });
}

void IntervalTable::setRows(std::vector<IntervalRow> rows) {
    if (rows == m_sheet.rows) {
        return;
    }
    const int current = currentIndex().row();
    const QString key = current >= 0 ? m_sheet.rows.at(current).key : QString();
    m_sheet.rows = std::move(rows);
    m_sheet.range = rangeOfMarks(m_sheet.rows, m_sheet.cards);
    std::vector<TextTableModel::Row> texts;
    for (const IntervalRow& row : m_sheet.rows) {
        QStringList cells = row.cells;
        cells.resize(m_sheet.plotColumn());
        // The plot's cell tells a screen reader what is painted around the cells.
        cells += (QStringList(row.heading) + linesBeneath(row)).join(u'\n').trimmed();
        texts.push_back({.key = std::ssize(texts), .cells = cells});
    }
    m_model->setRows(texts);
    placeButtons();
    fitColumns();
    fitRows();
    if (!selectKey(key)) {
        selectionModel()->clear();
    }
    horizontalHeader()->viewport()->update();
    viewport()->update();
}

bool IntervalTable::selectKey(const QString& key) {
    const auto found = std::ranges::find(m_sheet.rows, key, &IntervalRow::key);
    if (found == m_sheet.rows.end()) {
        return false;
    }
    if (const auto row = static_cast<int>(found - m_sheet.rows.begin());
        row != currentIndex().row() || !selectionModel()->hasSelection()) {
        selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    return true;
}

Table IntervalTable::asText() const {
    QTableView whole;
    whole.setModel(m_model);
    for (int column = 1; column <= m_sheet.plotColumn(); ++column) {
        whole.setColumnHidden(column, column == m_sheet.plotColumn() || isEmptyColumn(column));
    }
    const Table all = tableShownIn(whole);
    Table table{.header = all.header};
    for (std::size_t row = 0; row < all.rows.size(); ++row) {
        if (m_sheet.rows.at(row).button.isEmpty()) {
            table.rows.push_back(all.rows[row]);
        }
    }
    return table;
}

bool IntervalTable::isEmptyColumn(int column) const {
    return std::ranges::all_of(m_sheet.rows, [column](const IntervalRow& row) {
        const QString text = row.cells.value(column);
        return text.isEmpty() || text == u"–";
    });
}

int IntervalTable::measureColumn(int column) {
    constexpr int widestFigures = 220;
    constexpr int widestWords = 130; // So that a long remark does not cut the names.
    const IntervalColumn& spec = m_sheet.columns.at(column);
    const QFontMetrics metrics = fontMetrics();
    int head = 0;
    int tail = 0;
    int whole = 0;
    for (const IntervalRow& row : m_sheet.rows) {
        const CellParts parts = partsOfCell(row.cells.value(column), spec.kind);
        head = std::max(head, metrics.horizontalAdvance(parts.head) + 1);
        tail = std::max(tail,
                        parts.tail.isEmpty() ? 0 : metrics.horizontalAdvance(parts.tail) + 1 + space::tight);
        whole = std::max(whole, metrics.horizontalAdvance(row.cells.value(column)) + space::tight);
    }
    m_sheet.tailWidths.at(column) = tail;
    const bool words = spec.kind == IntervalColumn::Kind::Words;
    int cells = words ? whole : head + tail;
    if (m_sheet.stacked) {
        cells = std::min(std::max(head, tail - space::tight), words ? widestWords : widestFigures);
    }
    const int title = metrics.size(0, brokenTitle(spec.title)).width() + (spec.mark ? space::wide : 0);
    return std::max(cells, title) + cellPadding;
}

int IntervalTable::widthOfNames() const {
    const QFontMetrics metrics(m_sheet.cards ? strongFont(font()) : font());
    int widest = metrics.horizontalAdvance(m_sheet.columns.front().title);
    for (const IntervalRow& row : m_sheet.rows) {
        const QString name = row.cells.value(0);
        const CellParts parts =
            m_sheet.stacked && !m_sheet.cards ? partsOfName(name) : CellParts{.head = name};
        widest = std::max({widest, metrics.horizontalAdvance(parts.tail),
                           metrics.horizontalAdvance(parts.head) + (row.depth * space::section)});
    }
    return widest + cellPadding + space::tight;
}

void IntervalTable::fitColumns() {
    constexpr int leastName = 140;
    constexpr int leastPlot = 150;
    int room = 0;
    for (const bool stacked : {m_sheet.cards, true}) {
        m_sheet.stacked = stacked;
        room = viewport()->width();
        for (int column = 1; column < m_sheet.plotColumn(); ++column) {
            setColumnHidden(column, std::ranges::count(m_shown, column) == 0 || isEmptyColumn(column));
            if (!isColumnHidden(column)) {
                setColumnWidth(column, measureColumn(column));
                room -= columnWidth(column);
            }
        }
        if (widthOfNames() + leastPlot <= room) {
            break;
        }
    }
    const int names =
        std::max(leastName, std::min(widthOfNames(), m_sheet.cards ? room / 2 : room - leastPlot));
    setColumnWidth(0, names);
    setColumnWidth(m_sheet.plotColumn(), std::max(leastPlot, room - names));
}

QRect IntervalTable::notesArea(const IntervalRow& row, int top) const {
    const int indent = space::normal + (row.depth * space::section);
    return {indent - horizontalOffset(), top, viewport()->width() - indent - space::normal, QWIDGETSIZE_MAX};
}

int IntervalTable::heightOfNote(const IntervalRow& row, const QString& note) const {
    return fontMetrics().boundingRect(notesArea(row, 0), noteFlags, note).height() + 2;
}

void IntervalTable::fitRows() {
    const int line = fontMetrics().height();
    const int usual = m_sheet.stacked ? (2 * line) + 2 : line + space::normal;
    m_sheet.heights.clear();
    for (int index = 0; const IntervalRow& row : m_sheet.rows) {
        int cells = row.button.isEmpty() ? usual : line + space::wide + space::tight;
        if (m_sheet.cards) {
            cells = row.chance ? usual + space::wide : line + space::wide;
        }
        const int heading = row.heading.isEmpty() ? 0 : line + space::normal;
        int notes = 0;
        for (const QString& note : linesBeneath(row)) {
            notes += heightOfNote(row, note);
        }
        m_sheet.heights.push_back({.heading = heading, .cells = cells});
        setRowHeight(index++, heading + cells + (notes > 0 ? notes + space::normal : 0));
    }
}

void IntervalTable::placeButtons() {
    for (int index = 0; index < std::ssize(m_sheet.rows); ++index) {
        const IntervalRow& each = m_sheet.rows[index];
        QWidget* holder = nullptr;
        if (!each.button.isEmpty()) {
            QPushButton* button = makeButton("rowButton", each.button);
            button->setAccessibleName(tr("%1: %2").arg(each.cells.value(0), each.button));
            button->setEnabled(each.buttonEnabled);
            connect(button, &QPushButton::clicked, this, [this, index] { Q_EMIT buttonClicked(index); });
            holder = new QWidget;
            holder->setLayout(column({Stretch{}, row({button, Stretch{}})}, 0));
            holder->layout()->setContentsMargins(space::normal, 0, 0, space::tight);
        }
        const QModelIndex cell = m_model->index(index, m_sheet.plotColumn());
        if (QWidget* outdated = indexWidget(cell)) {
            outdated->hide();
        }
        setIndexWidget(cell, holder);
    }
}

void IntervalTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
    fitRows();
}

// Headings and notes run across the columns, so no cell can paint them.
void IntervalTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    for (int index = 0; index < std::ssize(m_sheet.heights); ++index) {
        const IntervalRow& row = m_sheet.rows.at(index);
        const auto [heading, cells] = m_sheet.heights[index];
        QRect title(space::normal - horizontalOffset(), rowViewportPosition(index), viewport()->width(),
                    heading);
        if (row.headingMark) {
            paintMarkShape(painter, QPointF(title.left() + space::tight + 1, QRectF(title).center().y()),
                           *row.headingMark, IntervalMark::Look::Solid);
            title.adjust(space::wide, 0, 0, 0);
        }
        painter.setPen(colours().text);
        painter.setFont(strongFont(font()));
        painter.drawText(title, Qt::AlignLeft | Qt::AlignVCenter, row.heading);
        painter.setFont(font());
        int top = title.top() + heading + cells;
        for (qsizetype line = 0; const QString& note : linesBeneath(row)) {
            painter.setPen(line++ < row.notes.size() ? colours().text : colours().muted);
            painter.drawText(notesArea(row, top), noteFlags, note);
            top += heightOfNote(row, note);
        }
    }
}

} // namespace epilogue
