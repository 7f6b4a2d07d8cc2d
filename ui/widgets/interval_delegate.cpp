#include "ui/widgets/interval_delegate.h"

#include "core/base/tr.h"

#include <QPainter>

#include <set>

namespace epilogue {
namespace {

CellParts partsAt(const QString& text, qsizetype space) {
    return space <= 0 ? CellParts{.head = text}
                      : CellParts{.head = text.first(space), .tail = text.sliced(space + 1)};
}

/// Where one of the separators comes nearest to the middle of the text, or -1.
qsizetype middleBreak(const QString& text, std::initializer_list<QStringView> separators) {
    qsizetype best = -1;
    for (const QStringView separator : separators) {
        for (qsizetype at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
            const qsizetype space = at + separator.indexOf(u' ');
            if (best < 0 || std::abs((2 * space) - text.size()) < std::abs((2 * best) - text.size())) {
                best = space;
            }
        }
    }
    return best;
}

/// A name may end in a warning sign, so the middle is what gives way.
void paintFitted(QPainter& painter, const QRect& area, const QString& text, Qt::Alignment side,
                 const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter | Qt::AlignAbsolute) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, area.width()));
}

void paintOnTwoLines(QPainter& painter, const QRect& area, const CellParts& parts, Qt::Alignment side,
                     const QColor& tailColour) {
    if (parts.tail.isEmpty()) {
        paintFitted(painter, area, parts.head, side, colours().text);
        return;
    }
    const int line = painter.fontMetrics().height();
    const QRect upper(area.left(), area.center().y() + 1 - line, area.width(), line);
    paintFitted(painter, upper, parts.head, side, colours().text);
    paintFitted(painter, upper.translated(0, line), parts.tail, side, tailColour);
}

void paintOnOneLine(QPainter& painter, const QRect& area, const CellParts& parts) {
    paintFitted(painter, area, parts.head, Qt::AlignLeft, colours().text);
    const int taken = painter.fontMetrics().horizontalAdvance(parts.head) + space::tight;
    paintFitted(painter, area.adjusted(taken, 0, 0, 0), parts.tail, Qt::AlignLeft, colours().muted);
}

/// The labels are short, so they may stand closer than a chart's.
std::vector<Tick> closeTicks(const Axis& axis) {
    constexpr double closeness = 1.3;
    std::vector<Tick> ticks =
        roundTicks({.range = axis.range, .first = 0, .last = closeness * (axis.last - axis.first)});
    for (Tick& tick : ticks) {
        tick.pixel = axis.first + (tick.pixel / closeness);
    }
    return ticks;
}

QColor markColour(SystemGroup group, IntervalMark::Look look) {
    return look == IntervalMark::Look::Grey ? colours().disabled : colourOf(group);
}

} // namespace

Axis IntervalSheet::axisIn(const QRect& cell) const {
    constexpr double halfLabel = 20;
    return {.range = range, .first = cell.left() + halfLabel, .last = cell.right() - halfLabel};
}

CellParts partsOfName(const QString& name) {
    if (const qsizetype dot = name.indexOf(u" · "); dot > 0) {
        return {.head = name.first(dot), .tail = name.sliced(dot + 3)};
    }
    return partsAt(name, name.indexOf(u" ("));
}

CellParts partsOfCell(const QString& text, IntervalColumn::Kind kind) {
    if (kind == IntervalColumn::Kind::Words) {
        return partsAt(text, middleBreak(text, {u" (", u", "}));
    }
    const qsizetype spread = text.indexOf(u" ± ");
    const qsizetype bracket = text.indexOf(u" (");
    return spread < 0 && bracket < 0 ? partsOfName(text) : partsAt(text, spread < 0 ? bracket : spread);
}

QString brokenTitle(QString title) {
    if (const qsizetype space = middleBreak(title, {u" "}); space > 0) {
        title[space] = u'\n';
    }
    return title;
}

QFont strongFont(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

void paintMarkShape(QPainter& painter, QPointF centre, SystemGroup group, IntervalMark::Look look) {
    constexpr double radius = 4;
    const QColor colour = markColour(group, look);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(look == IntervalMark::Look::Solid ? colour : colours().surface);
    if (group == SystemGroup::ReadsStory) {
        painter.drawEllipse(QPointF(), radius, radius);
    } else if (group == SystemGroup::EndingsOnly) {
        painter.drawRect(QRectF(0.5 - radius, 0.5 - radius, (2 * radius) - 1, (2 * radius) - 1));
    } else {
        painter.drawPolygon(
            QPolygonF({{0, -radius - 1}, {radius + 1, 0}, {0, radius + 1}, {-radius - 1, 0}}));
    }
    painter.restore();
}

void IntervalDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const {
    if (index.row() >= std::ssize(m_sheet.heights)) {
        return;
    }
    const IntervalRow& row = m_sheet.rows.at(index.row());
    const auto [heading, cells] = m_sheet.heights.at(index.row());
    const QRect body = option.rect.adjusted(0, heading, 0, 0);
    const QRect area(body.left(), body.top(), body.width(), cells);
    painter->save();
    painter->setFont(option.font);
    painter->fillRect(option.rect, colours().window);
    painter->fillRect(body, option.state.testFlag(QStyle::State_Selected) ? colours().selection
                                                                          : colours().surface);
    painter->fillRect(QRect(body.left(), body.bottom(), body.width(), 1), colours().border);
    const QRect padded = area.adjusted(space::normal, 0, -space::normal, 0);
    if (index.column() == 0) {
        paintName(*painter, padded, row);
    } else if (index.column() == m_sheet.plotColumn()) {
        paintPlot(*painter, area, row);
    } else {
        paintCell(*painter, padded, row.cells.value(index.column()), index.column());
    }
    painter->restore();
}

void IntervalDelegate::paintName(QPainter& painter, QRect area, const IntervalRow& row) const {
    const QString name = row.cells.value(0);
    area.adjust(row.depth * space::section, 0, 0, 0);
    if (row.depth > 0) {
        const QPoint corner(area.left() - space::wide, area.center().y());
        painter.setPen(colours().muted);
        painter.drawPolyline(
            QPolygon({corner - QPoint(0, space::normal), corner, corner + QPoint(space::normal, 0)}));
    }
    if (m_sheet.cards) {
        painter.setFont(strongFont(painter.font()));
    }
    const CellParts parts = m_sheet.cards ? CellParts{.head = name} : partsOfName(name);
    const bool fits = painter.fontMetrics().horizontalAdvance(name) < area.width();
    if (fits || !m_sheet.stacked) {
        paintOnOneLine(painter, area, parts);
    } else if (parts.tail.isEmpty()) {
        paintOnTwoLines(painter, area, partsAt(name, middleBreak(name, {u" "})), Qt::AlignLeft,
                        colours().text);
    } else {
        paintOnTwoLines(painter, area, parts, Qt::AlignLeft, colours().muted);
    }
}

void IntervalDelegate::paintCell(QPainter& painter, const QRect& area, const QString& text,
                                 int column) const {
    const IntervalColumn::Kind kind = m_sheet.columns.at(column).kind;
    const CellParts parts = partsOfCell(text, kind);
    const bool words = kind == IntervalColumn::Kind::Words;
    if (m_sheet.stacked) {
        paintOnTwoLines(painter, area, parts, words ? Qt::AlignLeft : Qt::AlignRight, colours().muted);
    } else if (words) {
        paintOnOneLine(painter, area, parts);
    } else {
        const int tail = m_sheet.tailWidths.at(column);
        paintFitted(painter, area.adjusted(0, 0, -tail, 0), parts.head, Qt::AlignRight, colours().text);
        paintFitted(painter, area.adjusted(area.width() - tail + space::tight, 0, 0, 0), parts.tail,
                    Qt::AlignLeft, colours().muted);
    }
}

void IntervalDelegate::paintPlot(QPainter& painter, const QRect& area, const IntervalRow& row) const {
    if (!row.chance) {
        return;
    }
    const Axis axis = m_sheet.axisIn(area);
    const auto pixelOf = [&](double fraction) { return axis.pixelOf(100 * fraction); };
    const auto upright = [&](double x) { painter.drawLine(qRound(x), area.top(), qRound(x), area.bottom()); };
    painter.setPen(colours().border);
    for (const Tick& tick : closeTicks(axis)) {
        upright(tick.pixel);
    }
    painter.setPen(QPen(colours().muted, 1, Qt::DashLine));
    upright(pixelOf(*row.chance));

    // Each mark has a lane, so that no whisker hides another.
    constexpr double lane = 11;
    constexpr double cap = 3;
    painter.setRenderHint(QPainter::Antialiasing);
    double y = QRectF(area).center().y() - (lane * static_cast<double>(std::ssize(row.marks) - 1) / 2);
    for (const IntervalMark& mark : row.marks) {
        const QColor colour = markColour(mark.group, mark.look);
        if (m_sheet.cards && mark.look != IntervalMark::Look::Grey) {
            QColor faint = colour;
            faint.setAlpha(50);
            painter.setPen(QPen(faint, lane - cap, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(QLineF(pixelOf(*row.chance), y, pixelOf(mark.value), y));
        }
        painter.setPen(QPen(colour, 1.5));
        painter.drawLine(QLineF(pixelOf(mark.low), y, pixelOf(mark.high), y));
        for (const double end : {mark.low, mark.high}) {
            painter.drawLine(QLineF(pixelOf(end), y - cap, pixelOf(end), y + cap));
        }
        paintMarkShape(painter, {pixelOf(mark.value), y}, mark.group, mark.look);
        y += lane;
    }
}

QSize IntervalHeader::sizeHint() const {
    return {0, (2 * fontMetrics().height()) + space::normal};
}

void IntervalHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    painter->save();
    painter->setFont(font());
    painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), colours().outline);
    painter->setPen(colours().muted);
    if (section == m_sheet.plotColumn()) {
        paintAxis(*painter, rect);
    } else {
        const IntervalColumn& column = m_sheet.columns.at(section);
        const QRect area = rect.adjusted(space::normal, 0, -space::normal, -space::tight);
        const int room = area.width() - (column.mark ? space::wide : 0);
        const bool left = section == 0 || column.kind == IntervalColumn::Kind::Words;
        QRect drawn;
        painter->drawText(area, Qt::AlignBottom | (left ? Qt::AlignLeft : Qt::AlignRight),
                          fontMetrics().horizontalAdvance(column.title) > room ? brokenTitle(column.title)
                                                                               : column.title,
                          &drawn);
        if (column.mark) {
            paintMarkShape(*painter, QPointF(drawn.left() - space::normal - 2, QRectF(drawn).center().y()),
                           *column.mark, IntervalMark::Look::Solid);
        }
    }
    painter->restore();
}

void IntervalHeader::paintAxis(QPainter& painter, const QRect& rect) const {
    std::set<double> chances;
    for (const IntervalRow& row : m_sheet.rows) {
        if (row.chance) {
            chances.insert(std::round(100 * *row.chance));
        }
    }
    if (chances.empty()) {
        return;
    }
    const Axis axis = m_sheet.axisIn(rect);
    const int line = fontMetrics().height();
    painter.setFont(smaller(font()));
    for (const auto& [x, text] : closeTicks(axis)) {
        painter.drawText(QRectF(x, rect.bottom() - space::tight - line, 0, line),
                         Qt::AlignCenter | Qt::TextDontClip, Tr::tr("%1%").arg(text));
    }
    const QString label = chances.size() == 1 ? Tr::tr("chance") : Tr::tr("dashed: chance");
    const double half = painter.fontMetrics().horizontalAdvance(label) / 2.0;
    const double x = std::max(axis.pixelOf(*chances.begin()), rect.left() + half);
    painter.drawText(QRectF(x, rect.top() + space::tight, 0, line), Qt::AlignCenter | Qt::TextDontClip,
                     label);
}

} // namespace epilogue
