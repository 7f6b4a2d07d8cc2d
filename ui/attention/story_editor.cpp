#include "ui/attention/story_editor.h"

#include "ui/widgets/controls.h"

#include <QPlainTextEdit>

namespace epilogue {
namespace {

QString onePerLine(QStringList sentences) {
    std::ranges::for_each(sentences, [](QString& sentence) { sentence = sentence.simplified(); });
    return sentences.join(u'\n');
}

QStringList linesOf(const QPlainTextEdit& edit) {
    QStringList lines = edit.toPlainText().split(u'\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return lines;
}

} // namespace

StoryEditor::StoryEditor()
    : m_plot(named(new QPlainTextEdit, "plotEditor", tr("Plot, one sentence to a line"))),
      m_endings(named(new QPlainTextEdit, "endingsEditor", tr("Endings, one to a line"))) {
    constexpr int lines = 5;
    QBoxLayout* layout = row({});
    for (QPlainTextEdit* edit : {m_plot, m_endings}) {
        edit->setTabChangesFocus(true);
        edit->setFixedHeight((lines * fontMetrics().lineSpacing()) + space::wide + space::tight);
        layout->addLayout(column({makeLabel(edit->accessibleName(), Role::Muted), edit}, space::tight),
                          edit == m_plot ? 3 : 2);
        connect(edit, &QPlainTextEdit::textChanged, this, &StoryEditor::edited);
    }
    setLayout(layout);
    setFocusProxy(m_plot);
}

void StoryEditor::setItem(const Item& item) {
    const QSignalBlocker silence(this);
    m_original = item;
    m_plot->setPlainText(onePerLine(item.plot));
    m_endings->setPlainText(onePerLine(item.endings));
    m_original = this->item();
}

Item StoryEditor::item() const {
    Item item = m_original;
    item.plot = linesOf(*m_plot);
    item.endings = linesOf(*m_endings).mid(0, maxEndings);
    if (item.endings.size() != m_original.endings.size()) {
        item.answer.reset();
    }
    return item;
}

} // namespace epilogue
