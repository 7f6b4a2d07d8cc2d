#include "ui/shell/item_panel.h"

#include "core/data/item_form.h"
#include "ui/shell/vote_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"

#include <QScrollArea>

namespace epilogue {
namespace {

QString fieldsHtml(const Fields& fields) {
    constexpr qsizetype longestShown = 300;
    QStringList lines;
    for (const auto& [name, value] : fields.asKeyValueRange()) {
        lines.append(colouredHtml(name, colours().muted) + "&nbsp; "_L1 +
                     isolatedHtml(value.size() > longestShown ? value.left(longestShown) + u'…' : value));
    }
    return lines.join("<br>"_L1);
}

} // namespace

ItemPanel::ItemPanel(Workspace& workspace)
    : WorkspaceView(workspace), m_heading(makeParagraph({}, Role::Heading)),
      m_id(makeParagraph({}, Role::Muted)), m_story(named(makeRichParagraph(), "currentStory", {})),

      m_fields(named(makeRichParagraph(), "itemFields", {})),
      m_open(makeButton("openInAttention", tr("Open in Attention"))) {
    setAccessibleName(tr("Current item"));
    setRole(m_story, Role::Story);
    // A long word in a field must not widen the panel.
    m_fields->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_id->setStyleSheet(u"font-size: 8pt"_s);
    QScrollArea* scroller = makeReadingArea(
        column({column({m_heading, m_id}, 0), m_story, m_fields, new VoteList(workspace), Stretch{}},
               space::wide),
        accessibleName());
    setLayout(column({makeFrame(Role::Side, column({scroller, m_open}), space::wide)}));
    connect(m_open, &QPushButton::clicked, &workspace, &Workspace::attentionRequested);
}

void ItemPanel::offerAttention(bool offered) {
    m_open->setVisible(offered);
}

void ItemPanel::refresh() {
    const auto ref = selection().item();
    m_open->setEnabled(ref.has_value());
    if (!ref) {
        m_channel.cancel();
        m_heading->setText(tr("No item selected"));
        m_id->clear();
        m_story->clear();
        m_fields->clear();

        return;
    }
    workspace().reader().request(
        m_channel, [ref = *ref](Project& project) { return loadItem(project, ref); },
        [this, ref = *ref](const Item& item) {
            const QString place =
                tr("Row %L1 of %2").arg(ref.position + 1).arg(overview().datasetName(ref.dataset));
            m_heading->setText(item.title.isEmpty() ? place : item.title + u'\n' + place);
            m_id->setText(item.id);
            m_story->setText(storyHtml(item));
            m_fields->setText(fieldsHtml(item.fields));
            m_fields->setVisible(!item.fields.isEmpty());
        });
}

QString ItemPanel::storyHtml(const Item& item) {
    if (item.endings.size() == 1) {
        return "<p>%1</p>"_L1.arg((item.plot + item.endings).join(u' ').toHtmlEscaped());
    }
    QString rows;
    for (int ending = 0; ending < item.endings.size(); ++ending) {
        const bool right = item.answer == ending;
        rows +=
            "<tr><td style='white-space:nowrap'>%1</td><td style='padding:0 0 6px 8px'>%2</td></tr>"_L1.arg(
                colouredHtml(QString::number(ending + 1) + (right ? u" ✓"_s : QString()),
                             right ? colours().right : colours().muted),
                item.endings[ending].toHtmlEscaped());
    }
    return "<p>%1</p><table cellspacing='0' style='margin-top:12px'>%2</table>"_L1.arg(
        shownPlot(item).toHtmlEscaped(), rows);
}

} // namespace epilogue
