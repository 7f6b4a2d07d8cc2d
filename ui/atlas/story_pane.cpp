#include "ui/atlas/story_pane.h"

#include "core/base/indices.h"
#include "core/features/vectoriser.h"
#include "core/stats/wording.h"
#include "ui/atlas/arc_plot.h"
#include "ui/items/item_commands.h"
#include "ui/items/item_table_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"
#include "ui/widgets/table_export.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QTableView>

namespace epilogue {
namespace {

constexpr int listedColumn = static_cast<int>(ItemOrder::Plot);

QColor colourOfEnding(const Item& item, int ending) {
    if (!item.answer) {
        return colours().series.at(ending % colours().series.size());
    }
    return item.answer == ending ? colours().right : colours().wrong;
}

} // namespace

StoryPane::StoryPane(AtlasSession& session)
    : m_session(session), m_text(named(makeRichParagraph(), "atlasStory", {})),
      m_arc(named(new ArcPlot, "storyArc", tr("This story’s arc"))),
      m_title(named(makeParagraph({}, Role::Muted), "atlasListing", {})),
      m_model(new ItemTableModel(session.workspace().reader(), this)),
      m_table(named(makeTable(m_model), "atlasStories", tr("Stories"))),
      m_clear(makeButton("clearListing", tr("Clear"))),
      m_save(makeButton("saveListing", tr("Save as Slice…"))),
      m_fix(makeButton("fixListing", tr("Fix These"))) {
    m_text->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_arc->setFixedHeight(5 * fontMetrics().height());
    m_arc->setFocusPolicy(Qt::NoFocus);
    for (QWidget* part : std::initializer_list<QWidget*>{m_text, m_arc, m_title, m_table}) {
        part->setFont(smaller(font()));
    }
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setDefaultSectionSize(m_table->fontMetrics().height() + space::normal);
    for (int section = 0; section < m_model->columnCount(); ++section) {
        m_table->setColumnHidden(section, section != listedColumn);
    }
    offerTableExport(m_table, std::bind_front(&ItemTableModel::loadAsTable, m_model));
    setLayout(column({{makeScrollArea(column({m_text, Stretch{}})), 4},
                      m_arc,
                      m_title,
                      {m_table, 3},
                      row({m_clear, m_fix, {m_save, 1}}, space::tight)},
                     space::tight));

    connect(&session, &AtlasSession::listingChanged, this, &StoryPane::showListing);
    connect(&session, &AtlasSession::currentChanged, this, &StoryPane::loadStory);
    connect(&session, &AtlasSession::themeChanged, this, &StoryPane::loadStory);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid()) {
                    m_session.selectRow(m_session.listing().rows.at(current.row()));
                }
            });
    connect(m_text, &QLabel::linkActivated, this,
            [this](const QString& theme) { m_session.chooseTheme(theme.toInt()); });
    connect(m_clear, &QPushButton::clicked, this, [this] { m_session.chooseTheme(m_session.theme()); });
    connect(m_save, &QPushButton::clicked, this, &StoryPane::saveSlice);
    connect(m_fix, &QPushButton::clicked, this, [this] {
        Q_EMIT m_session.workspace().repairRequested(m_session.contents().dataset, m_title->text(),
                                                     m_model->positions());
    });
}

void StoryPane::showListing() {
    const AtlasSession::Listing& listing = m_session.listing();
    m_title->setText(tr("%1 (%2)").arg(listing.title, countText(std::ssize(listing.rows))));
    m_model->setItems({.dataset = m_session.contents().dataset},
                      selected(m_session.stories().positions, listing.rows));
    m_table->scrollToTop();
    m_clear->setEnabled(listing.marks);
    m_save->setEnabled(!listing.rows.empty());
    m_fix->setEnabled(!listing.rows.empty());
    if (listing.marks || std::ranges::count(listing.rows, m_session.currentRow()) == 0) {
        m_table->setCurrentIndex(m_model->index(0, listedColumn));
    }
}

void StoryPane::loadStory() {
    const std::optional<int> row = m_session.currentRow();
    if (!row) {
        m_loading.cancel();
        m_text->setText(colouredHtml(tr("Choose a story on the map or in the list."), colours().muted));
        m_arc->setArcs({});
        return;
    }
    m_session.workspace().reader().request(
        m_loading,
        [ref = ItemRef{.dataset = m_session.contents().dataset,
                       .position = m_session.stories().positions[*row]}](Project& project) {
            return loadItem(project, ref);
        },
        [this, shown = *row, stories = m_session.contents().stories](const Item& item) {
            if (stories == m_session.contents().stories) {
                showStory(shown, item);
            }
        });
}

QString StoryPane::themesHtml(int row) const {
    QString rows = "<tr><td>%1</td><td align='right'>%2</td></tr>"_L1.arg(
        colouredHtml(tr("Themes"), colours().muted), colouredHtml(tr("Firmness"), colours().muted));
    for (int level = 0; const int theme : m_session.stories().themes[row]) {
        rows +=
            "<tr><td width='100%'><a href='%1' style='text-decoration:none'>%2</a></td><td align='right'>%3</td></tr>"_L1
                .arg(QString::number(theme), m_session.atlas().nameOf(theme).toHtmlEscaped(),
                     locale().toString(m_session.stories().firmness[row].at(level++), 'f', 2));
    }
    return "<table width='100%' cellspacing='0' style='margin-top:6px'>%1</table>"_L1.arg(rows);
}

void StoryPane::showStory(int row, const Item& item) {
    const AtlasStories& stories = m_session.stories();
    const StoryArc arc = stories.arcs.empty() ? StoryArc() : stories.arcs[row];
    const bool whole = item.endings.size() == 1;
    QString html =
        "<div>%1</div>"_L1.arg((whole ? storyOf(item).join(u' ') : shownPlot(item)).toHtmlEscaped());
    std::vector<ArcCurve> curves;
    for (int ending = 0; !whole && ending < item.endings.size(); ++ending) {
        const QString number = QString::number(ending + 1) + (item.answer == ending ? u"✓"_s : QString());
        const bool known = ending < std::ssize(arc.byEnding);
        html += "<div style='margin-top:4px'>%1 %2 %3</div>"_L1.arg(
            colouredHtml(number, colourOfEnding(item, ending)), isolatedHtml(item.endings[ending]),
            known ? colouredHtml(tr("(%1)").arg(nameOf(shapeOf(arc.byEnding[ending]))), colours().muted)
                  : QString());
        if (known) {
            curves.insert(item.answer == ending ? curves.end() : curves.begin(),
                          {.arc = arc.byEnding[ending],
                           .colour = colourOfEnding(item, ending),
                           .style = item.answer == ending ? Qt::SolidLine : Qt::DashLine,
                           .label = number});
        }
    }
    if (whole && !stories.arcs.empty()) {
        curves.push_back({.arc = arc.arc, .colour = colours().accent});
    }
    m_text->setText(html + themesHtml(row));
    m_arc->setArcs(curves, {},
                   whole && !curves.empty() ? tr("Arc: %1").arg(nameOf(shapeOf(arc.arc))) : QString());
}

void StoryPane::saveSlice() {
    const AtlasSession::Listing& listing = m_session.listing();
    askToSaveSlice(m_session.workspace(), this, m_session.contents().dataset, m_model->positions(),
                   listing.marks ? listing.title : m_session.themeName());
}

} // namespace epilogue
