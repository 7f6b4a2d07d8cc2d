#include "ui/attention/sentence_grid.h"

#include "core/stats/wording.h"
#include "ui/attention/heat_text.h"
#include "ui/widgets/rich_text.h"
#include "ui/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace epilogue {
namespace {

/// More columns than this have no room for their figures.
constexpr int mostColumnsWithFigures = 6;

} // namespace

SentenceGrid::SentenceGrid(const HeatText* plot) : m_plot(plot) {
    setFont(smaller(font()));
    setFocusPolicy(Qt::TabFocus);
    setSupport({}, {});
}

int SentenceGrid::endings() const {
    return m_support.empty() ? 0 : static_cast<int>(m_support.front().size());
}

void SentenceGrid::setSupport(std::vector<Scores> support, std::optional<int> answer) {
    m_support = std::move(support);
    m_answer = answer;
    // The width stays while the grid is empty, so that the plot does not wrap anew with each item.
    if (endings() > 0) {
        const int digit = fontMetrics().horizontalAdvance(u'0');
        setFixedWidth(endings() *
                      (endings() > mostColumnsWithFigures ? (2 * digit) + space::tight : 7 * digit));
    }
    QStringList cells;
    for (int sentence = 0; sentence < std::ssize(m_support); ++sentence) {
        for (int ending = 0; ending < endings(); ++ending) {
            cells += describe(sentence, ending);
        }
    }
    setAccessibleDescription(cells.join(u'\n'));
    update();
}

QString SentenceGrid::describe(int sentence, int ending) const {
    return tr("Sentence %1 changes the odds of ending %2: %3.")
        .arg(sentence + 1)
        .arg(ending + 1)
        .arg(oddsFactorText(m_support[sentence][ending]));
}

std::vector<QRect> SentenceGrid::rows() const {
    std::vector<QRect> rows = m_plot->lineAreas();
    rows.resize(std::min(rows.size(), m_support.size()));
    for (QRect& row : rows) {
        row = QRect(0, row.top() + m_plot->y() - y(), width() / std::max(endings(), 1), row.height())
                  .adjusted(0, -2, 0, 2);
    }
    return rows;
}

void SentenceGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (hasFocus()) {
        painter.setPen(colours().accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    const std::vector<QRect> areas = rows();
    for (int ending = 0; ending < endings(); ++ending) {
        const int left = ending * (width() / endings());
        const bool roomy = endings() <= mostColumnsWithFigures;
        painter.setPen(m_answer == ending ? colours().text : colours().muted);
        const QString right = roomy ? countText(ending + 1) + u" ✓"_s : u"✓"_s;
        painter.drawText(QRect(left, 0, width() / endings(), m_plot->y() - y()), Qt::AlignCenter,
                         m_answer == ending ? right : countText(ending + 1));
        for (std::size_t sentence = 0; sentence < areas.size(); ++sentence) {
            const QRect cell = areas[sentence].translated(left, 0).adjusted(1, 0, -2, -1);
            const double value = m_support[sentence][ending];
            // The grid's colour means support, where the words' colours mean one ending or the other.
            QColor fill = colours().heat;
            fill.setAlpha(value > 0 ? heatColour(HeatScale::Odds, value).alpha() : 0);
            painter.fillRect(cell, fill);
            painter.setPen(colours().border);
            painter.drawRect(cell);
            painter.setPen(value > 0 ? colours().text : colours().muted);
            if (std::abs(value) >= leastNoticeableLogOdds) {
                const QString text = oddsFactorText(value);
                painter.drawText(cell, Qt::AlignCenter, roomy ? text : text.first(1));
            }
        }
    }
}

bool SentenceGrid::event(QEvent* event) {
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (help == nullptr) {
        return QWidget::event(event);
    }
    QString text = tr("A column for each ending: by what factor each sentence changes its odds.");
    for (int sentence = 0; const QRect& row : rows()) {
        if (row.top() <= help->y() && help->y() <= row.bottom()) {
            text = describe(sentence, std::min(help->x() / row.width(), endings() - 1));
        }
        ++sentence;
    }
    QToolTip::showText(help->globalPos(), plainTooltip(text), this);
    return true;
}

} // namespace epilogue
