#include "ui/atlas/atlas_view.h"

#include "core/atlas/atlas_wording.h"
#include "ui/atlas/arcs_tab.h"
#include "ui/atlas/atlas_map_tab.h"
#include "ui/atlas/compare_tab.h"
#include "ui/atlas/story_pane.h"
#include "ui/atlas/theme_accuracy_tab.h"
#include "ui/atlas/theme_arcs_tab.h"
#include "ui/atlas/theme_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

#include <QTabWidget>
#include <QTableView>

namespace epilogue {
namespace {

class AtlasChecksTab : public AtlasTab {
public:
    explicit AtlasChecksTab(AtlasSession& session)
        : AtlasTab(session), m_conclusion(named(makeParagraph(), "atlasChecksConclusion", {})),
          m_table(named(makeTableFor(atlasChecksTable({})), "atlasChecks", Tr::tr("Checks"))) {
        QLabel* legend =
            makeParagraph(Tr::tr("These are of the mapped stories. Stability is the Jaccard index with the "
                                 "themes of random halves. Noise has the stories’ spread, and no groups. "
                                 "Follows is the adjusted mutual information: 0 for unrelated, and 1 for the "
                                 "same. Run a second seed to see how far two agree."),
                          Role::Muted);
        setLayout(column({m_conclusion, {m_table, 1}, legend}));
    }

private:
    void display() override {
        m_conclusion->setText(checksConclusion(session().atlas()));
        showTable(m_table, atlasChecksTable(session().atlas()));
    }

    QLabel* m_conclusion;
    QTableView* m_table;
};

} // namespace

AtlasView::AtlasView(AtlasSession& session) {
    auto* themes = new ThemePanel(session);
    auto* tabs = named(new QTabWidget, "atlasTabs", tr("Views of the atlas"));
    for (const auto& [tab, title] :
         std::initializer_list<std::pair<QWidget*, QString>>{{new AtlasMapTab(session), tr("Map")},
                                                             {new ArcsTab(session), tr("Arcs")},
                                                             {new ThemeArcsTab(session), tr("Arcs by theme")},
                                                             {new ThemeAccuracyTab(session), tr("Accuracy")},
                                                             {new CompareTab(session), tr("Compare")},
                                                             {new AtlasChecksTab(session), tr("Checks")}}) {
        tab->layout()->setContentsMargins(0, space::normal, 0, 0);
        tabs->addTab(tab, title);
    }
    addWidget(themes);
    addWidget(tabs);
    addWidget(new StoryPane(session));
    setHandleWidth(space::normal);
    setStyleSheet(u"QSplitter::handle { background: transparent; }"_s);
    setChildrenCollapsible(false);
    setSizes({270, 570, 250});
    connect(themes, &ThemePanel::runRequested, this, &AtlasView::runRequested);
}

} // namespace epilogue
