#include "ui/clusters/story_panel.h"

#include "core/base/indices.h"
#include "core/data/item_form.h"
#include "core/features/vectoriser.h"
#include "ui/widgets/cluster_colours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>

namespace epilogue {
namespace {

QString section(const QString& heading, const QString& html) {
    return "<p style='margin:12px 0 2px 0'>%1</p>%2"_L1.arg(strongHtml(heading.toHtmlEscaped()), html);
}

} // namespace

StoryPanel::StoryPanel(ClusterSession& session)
    : m_session(session), m_text(named(makeRichParagraph(), "clusterStory", {})),
      m_arc(named(new QComboBox, "arc", tr("This story’s arc"))) {
    constexpr int characters = 38;
    setFixedWidth(characters * fontMetrics().horizontalAdvance(u'0'));
    m_text->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_arc->setEditable(true);
    m_arc->setInsertPolicy(QComboBox::NoInsert);
    m_arc->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_arc->lineEdit()->setPlaceholderText(tr("Such as rise and fall"));
    m_arc->setToolTip(plainTooltip(tr("A new clustering can be seeded from the stories that you label.")));
    setLayout(column({makeFrame(Role::Side,
                                column({makeScrollArea(column({m_text, Stretch{}})),
                                        row({makeLabel(tr("Arc"), Role::Muted), {m_arc, 1}})}),
                                space::wide)}));

    connect(m_arc, &QComboBox::activated, this, &StoryPanel::saveArc);
    connect(m_arc->lineEdit(), &QLineEdit::editingFinished, this, &StoryPanel::saveArc);
    connect(m_text, &QLabel::linkActivated, this,
            [this](const QString& story) { m_session.select(story.toInt()); });
    connect(&session, &ClusterSession::changed, this, &StoryPanel::refresh);
}

void StoryPanel::saveArc() {
    m_arc->lineEdit()->setModified(false);
    if (m_story) {
        m_session.setArc({*m_story}, m_arc->currentText());
    }
}

void StoryPanel::offerArcs() {
    const std::map<int, QString>& arcs = m_session.contents().arcs;
    if (m_arc->lineEdit()->isModified() || m_arc->view()->isVisible()) {
        return;
    }
    QStringList names;
    std::ranges::transform(arcs, std::back_inserter(names),
                           [](const auto& labelled) { return labelled.second; });
    names.removeDuplicates();
    names.sort();
    m_arc->clear();
    m_arc->addItems(names);
    m_arc->setCurrentText(m_story && arcs.contains(*m_story) ? arcs.at(*m_story) : QString());
}

void StoryPanel::refresh() {
    constexpr int neighbourCount = 5;
    const ClusterSession::Contents& contents = m_session.contents();
    if (m_story != m_session.current()) {
        m_story = m_session.current();
        m_arc->lineEdit()->setModified(false); // What was typed is about the story before.
    }
    m_arc->setEnabled(m_story.has_value());
    offerArcs();
    if (!m_story || !contents.dataset) {
        m_loading.cancel();
        m_text->setText(colouredHtml(tr("Choose a story to see its clusters and its nearest neighbours."),
                                     colours().muted));
        return;
    }
    m_session.workspace().reader().request(
        m_loading,
        [ref = ItemRef{.dataset = *contents.dataset, .position = *m_story},
         stories = contents.stories](Project& project) {
            const std::vector<int> nearest = stories->nearestTo(ref.position, neighbourCount);
            return Shown{.item = loadItem(project, ref),
                         .neighbours = nearest,
                         .neighbourItems = loadItems(project, ref.dataset, nearest)};
        },
        [this, story = *m_story, stories = contents.stories](const Shown& shown) {
            const bool whole = shown.item.endings.size() == 1;
            m_text->setText(
                "<div>%1</div>"_L1.arg(
                    (whole ? storyOf(shown.item).join(u' ') : shownPlot(shown.item)).toHtmlEscaped()) +
                (whole ? QString()
                       : section(tr("Where each ending puts it"), endingsHtml(*stories, story, shown.item))) +
                section(tr("Membership"), membershipsHtml(stories->membershipsOf(story))) +
                section(tr("Nearest stories"), neighboursHtml(shown)));
        });
}

QString StoryPanel::endingsHtml(const PlacedStories& stories, int story, const Item& item) const {
    QString html;
    for (int ending = 0; ending < item.endings.size(); ++ending) {
        const std::span<const float> memberships = stories.membershipsWith(story, ending);
        const auto best = std::ranges::max_element(memberships);
        const QString place =
            memberships.empty()
                ? QString()
                : tr("%1 (%2)").arg(m_session.titleOf(static_cast<int>(best - memberships.begin())),
                                    locale().toString(*best, 'f', 2));
        html += "<div style='margin-bottom:4px'>%1%2<br>%3</div>"_L1.arg(
            item.answer == ending ? colouredHtml(u"✓ "_s, colours().right) : QString(),
            isolatedHtml(item.endings[ending]), colouredHtml(place, colours().muted));
    }
    return html;
}

QString StoryPanel::membershipsHtml(std::span<const float> memberships) const {
    constexpr int longestName = 150;
    std::vector<int> clusters = allIndices(memberships.size());
    std::ranges::stable_sort(clusters, std::greater{}, [&](int cluster) { return memberships[cluster]; });
    QString rows;
    for (const int cluster : clusters) {
        rows +=
            "<tr><td width='100%' style='white-space:nowrap'>%1 %2</td><td style='padding-left:8px'>%3</td></tr>"_L1
                .arg(colouredHtml(u"●"_s, clusterColour(cluster)),
                     fontMetrics()
                         .elidedText(m_session.titleOf(cluster), Qt::ElideRight, longestName)
                         .toHtmlEscaped(),
                     locale().toString(memberships[cluster], 'f', 3));
    }
    return "<table width='100%' cellspacing='0'>%1</table>"_L1.arg(rows);
}

QString StoryPanel::neighboursHtml(const Shown& shown) {
    QString html;
    for (std::size_t index = 0; index < shown.neighbours.size(); ++index) {
        html +=
            "<div style='margin-bottom:4px'><a href='%1' style='text-decoration:none'>%2</a></div>"_L1.arg(
                QString::number(shown.neighbours[index]),
                storyOf(shown.neighbourItems[index]).front().toHtmlEscaped());
    }
    return html;
}

} // namespace epilogue
