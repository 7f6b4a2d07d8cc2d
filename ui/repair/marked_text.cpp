#include "ui/repair/marked_text.h"

#include "core/base/tr.h"
#include "ui/items/endings_delegate.h"

#include <QKeyEvent>

namespace epilogue {

MarkedText::MarkedText(Holds holds) : m_holds(holds) {
    setProperty("role", u"draft"_s);
    setUndoRedoEnabled(false);
    connect(this, &QTextEdit::textChanged, this, &MarkedText::edited);
}

void MarkedText::setTexts(const QStringList& texts) {
    if (texts == this->texts()) {
        return;
    }
    // A line break within one text must not part it into two.
    QStringList shown = texts;
    const QSignalBlocker silence(this);
    setExtraSelections({});
    setPlainText(shown.replaceInStrings(u"\n"_s, QString(QChar::LineSeparator)).join(u'\n'));
    moveCursor(QTextCursor::End);
}

QStringList MarkedText::texts() const {
    QStringList lines;
    for (const QTextBlock& block : filledBlocks()) {
        lines += block.text().replace(QChar::LineSeparator, u'\n').trimmed();
    }
    return m_holds == Holds::Sentences ? lines : QStringList(lines.join(u' '));
}

void MarkedText::setMarks(std::span<const Mark> marks) {
    const QString shown = toPlainText();
    const auto indent = static_cast<int>(
        std::ranges::find_if_not(shown, [](QChar letter) { return letter.isSpace(); }) - shown.begin());
    QList<ExtraSelection> selections;
    for (const Mark& mark : marks) {
        if (indent + mark.start + mark.length <= shown.size()) {
            QTextCursor cursor(document());
            cursor.setPosition(indent + mark.start);
            cursor.setPosition(cursor.position() + mark.length, QTextCursor::KeepAnchor);
            selections.append({.cursor = cursor, .format = markFormat(mark)});
        }
    }
    setExtraSelections(selections);
}

void MarkedText::keyPressEvent(QKeyEvent* event) {
    if (m_holds == Holds::OneText && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        !event->modifiers().testFlag(Qt::ShiftModifier)) {
        Q_EMIT finished();
    } else {
        QTextEdit::keyPressEvent(event);
    }
}

} // namespace epilogue
