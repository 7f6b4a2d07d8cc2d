#include "ui/attention/heat_text.h"

#include "ui/widgets/rich_text.h"
#include "ui/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QToolTip>

namespace epilogue {

HeatText::HeatText(Lines lines) : m_lines(lines) {
    setProperty("role", lines == Lines::Several ? u"plot"_s : u"ending"_s);
    setMouseTracking(true);
    connect(this, &QTextEdit::textChanged, this, [this] {
        pointAt(std::nullopt);
        Q_EMIT edited();
    });
}

void HeatText::setLines(const QStringList& lines) {
    const QSignalBlocker silence(this);
    setMarks({}, HeatScale::Odds);
    QStringList simplified = lines;
    std::ranges::for_each(simplified, [](QString& line) { line = line.simplified(); });
    setPlainText(simplified.join(u'\n'));
    if (m_lines == Lines::Several) {
        QTextBlockFormat spaced;
        spaced.setTopMargin(space::tight);
        spaced.setBottomMargin(space::normal);
        QTextCursor whole(document());
        whole.select(QTextCursor::Document);
        whole.mergeBlockFormat(spaced);
        document()->clearUndoRedoStacks();
    }
}

QStringList HeatText::lines() const {
    QStringList lines;
    if (m_lines == Lines::One) { // A pasted line break stands for a space, so that each word keeps its place.
        lines += toPlainText().replace(u'\n', u' ');
        return filledBlocks().empty() ? QStringList() : lines;
    }
    std::ranges::transform(filledBlocks(), std::back_inserter(lines), &QTextBlock::text);
    return lines;
}

std::vector<QRect> HeatText::lineAreas() const {
    std::vector<QRect> areas;
    for (const QTextBlock& block : filledBlocks()) {
        areas.push_back(
            document()->documentLayout()->blockBoundingRect(block).toRect().translated(viewport()->pos()));
    }
    return areas;
}

void HeatText::setMarks(std::vector<HeatMark> marks, HeatScale scale) {
    const std::vector<QTextBlock> blocks =
        m_lines == Lines::One ? std::vector{document()->begin()} : filledBlocks();
    std::erase_if(marks, [&](const HeatMark& mark) { return mark.word.sentence >= std::ssize(blocks); });
    if (!std::ranges::equal(marks, m_marks, {}, &HeatMark::word, &HeatMark::word)) {
        m_pointed.reset();
    }
    m_marks = std::move(marks);
    QList<ExtraSelection> selections;
    for (const auto& [word, value, description] : m_marks) {
        QTextCursor cursor(document());
        cursor.setPosition(blocks[word.sentence].position() + word.token.start);
        cursor.setPosition(cursor.position() + word.token.length, QTextCursor::KeepAnchor);
        selections.append({.cursor = cursor, .format = heatFormat(scale, value)});
    }
    setExtraSelections(selections);
}

std::optional<int> HeatText::markAt(int position) const {
    const QList<ExtraSelection> selections = extraSelections();
    const auto found = std::ranges::find_if(selections, [position](const ExtraSelection& word) {
        return word.cursor.selectionStart() <= position && position <= word.cursor.selectionEnd();
    });
    return found == selections.end() ? std::nullopt : std::optional<int>(found - selections.begin());
}

void HeatText::pointAt(std::optional<int> mark) {
    if (m_pointed == mark) {
        return;
    }
    m_pointed = mark;
    setAccessibleDescription(mark ? m_marks[*mark].description : QString());
    if (mark) {
        QToolTip::showText(
            viewport()->mapToGlobal(cursorRect(extraSelections().at(*mark).cursor).bottomLeft()),
            plainTooltip(accessibleDescription()), this);
    } else {
        QToolTip::hideText();
    }
    Q_EMIT pointed(mark ? std::optional(m_marks[*mark].word.token) : std::nullopt);
}

void HeatText::mouseMoveEvent(QMouseEvent* event) {
    QTextEdit::mouseMoveEvent(event);
    pointAt(markAt(document()->documentLayout()->hitTest(event->position(), Qt::ExactHit)));
}

void HeatText::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void HeatText::focusOutEvent(QFocusEvent* event) {
    QTextEdit::focusOutEvent(event);
    pointAt(std::nullopt);
}

void HeatText::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape || (m_lines == Lines::One && (key == Qt::Key_Return || key == Qt::Key_Enter))) {
        pointAt(std::nullopt);
        return;
    }
    QTextEdit::keyPressEvent(event);
    if (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Up || key == Qt::Key_Down) {
        pointAt(markAt(textCursor().position()));
    }
}

} // namespace epilogue
