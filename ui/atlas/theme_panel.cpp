#include "ui/atlas/theme_panel.h"

#include "core/atlas/atlas_options.h"
#include "core/base/indices.h"
#include "core/stats/wording.h"
#include "ui/widgets/cluster_colours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace epilogue {
namespace {

/// A slice of these items that is named after the theme. One that is there already is used again.
QString sliceOfTheme(Project& project, DatasetId dataset, const QString& wanted,
                     const std::vector<int>& positions) {
    const std::vector<Slice> slices = listSlices(project);
    for (int attempt = 1;; ++attempt) {
        QString name = attempt == 1 ? wanted : u"%1 (%2)"_s.arg(wanted, QString::number(attempt));
        const auto taken = std::ranges::find_if(slices, [&](const Slice& slice) {
            return slice.dataset == dataset && slice.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (taken == slices.end()) {
            addSlice(project, dataset, name, positions);
            return name;
        }
        if (findItems(project, {.dataset = dataset, .slice = taken->id}) == positions) {
            return taken->name;
        }
    }
}

} // namespace

ThemePanel::ThemePanel(AtlasSession& session)
    : m_session(session), m_tree(named(new QTreeWidget, "themes", tr("Themes"))),
      m_phrases(named(makeParagraph({}, Role::Muted), "themePhrases", {})),
      m_name(named(new QLineEdit, "themeName", tr("Name"))),
      m_note(named(new QLineEdit, "themeNote", tr("Note"))),
      m_mapAlone(makeButton("mapTheme", tr("Map It by Itself"))) {
    m_tree->setFont(smaller(font()));
    m_tree->setIndentation(space::normal + space::tight);
    m_tree->setIconSize({space::normal, space::normal});
    m_tree->setUniformRowHeights(true);
    m_tree->setHeaderLabels({tr("Theme"), tr("Stories"), tr("Stab.")});
    m_tree->headerItem()->setToolTip(
        2, plainTooltip(tr("Stability: how alike the theme comes out from random halves of its parent’s "
                           "stories, from 0 to 1. Under 0.6 it is doubtful, and marked.")));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_name->setPlaceholderText(tr("Name it"));
    m_note->setPlaceholderText(tr("Add a note"));
    m_mapAlone->setToolTip(plainTooltip(tr("Saves the theme as a slice, and makes an atlas of that.")));
    m_phrases->setFont(smaller(font()));
    m_phrases->setAlignment(Qt::AlignTop);
    m_phrases->setFixedHeight(3 * fontMetrics().lineSpacing());
    setLayout(column({{m_tree, 1}, m_phrases, m_name, m_note, m_mapAlone}, space::tight));

    connect(&session, &AtlasSession::storiesChanged, this, &ThemePanel::rebuild);
    connect(&session, &AtlasSession::themeChanged, this, &ThemePanel::showTheme);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr) {
            m_session.chooseTheme(item->data(0, Qt::UserRole).toInt());
        }
    });
    connect(m_name, &QLineEdit::editingFinished, this, &ThemePanel::saveNote);
    connect(m_note, &QLineEdit::editingFinished, this, &ThemePanel::saveNote);
    connect(m_mapAlone, &QPushButton::clicked, this, &ThemePanel::mapByItself);
}

void ThemePanel::rebuild() {

    const QSignalBlocker silence(m_tree);
    const Atlas& atlas = m_session.atlas();
    std::vector<int> sizes(atlas.themes.size());
    for (const ByLevel<int>& path : m_session.stories().themes) {
        std::ranges::for_each(path, [&](int theme) { ++sizes[theme]; });
    }
    m_tree->clear();
    m_items = {
        {noTheme, new QTreeWidgetItem(m_tree, {tr("All stories"), countText(m_session.stories().count())})}};
    for (int index = 0; const Theme& theme : atlas.themes) {
        const QStringList cells{{},
                                countText(sizes[index]),
                                (theme.stability < doubtfulStability ? u"? "_s : QString()) +
                                    locale().toString(theme.stability, 'f', 2)};
        m_items[index] = theme.level == 0 ? new QTreeWidgetItem(m_tree, cells)
                                          : new QTreeWidgetItem(m_items.at(theme.parent), cells);
        ++index;
    }
    for (const auto& [theme, item] : m_items) {
        item->setData(0, Qt::UserRole, theme);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void ThemePanel::showTheme() {
    const QSignalBlocker silence(m_tree);
    const Atlas& atlas = m_session.atlas();
    const int chosen = m_session.theme();
    for (const auto& [theme, item] : m_items | std::views::drop(1)) {
        item->setText(0, atlas.nameOf(theme));
        item->setToolTip(0, plainTooltip(item->text(0) + u'\n' + atlas.noteOf(theme).note));
        item->setData(0, Qt::DecorationRole,
                      atlas.themes[theme].level == 0 ? QVariant(clusterColour(theme)) : QVariant());
    }
    m_tree->setCurrentItem(m_items.at(chosen));
    m_items.at(chosen)->setExpanded(true);
    m_phrases->setText(chosen == noTheme
                           ? tr("Choose a theme to look into it. “?” marks a stability under 0.6.")
                           : atlas.themes[chosen].phrases.join(", "_L1));
    m_name->setText(atlas.noteOf(chosen).name);
    m_note->setText(atlas.noteOf(chosen).note);
    for (QWidget* control : std::initializer_list<QWidget*>{m_name, m_note, m_mapAlone}) {
        control->setEnabled(chosen != noTheme);
    }
}

void ThemePanel::saveNote() {
    m_session.setNote({.name = m_name->text().simplified(), .note = m_note->text()});
}

void ThemePanel::mapByItself() {
    RunRequest request = requestOf(m_session.contents().run);
    request.name.clear();
    request.test.reset();
    request.train = m_session.contents().dataset;
    request.settings.remove(u"themes"_s);
    m_session.workspace().write(
        this,
        [dataset = request.train, name = m_session.themeName(),
         positions = selected(m_session.stories().positions, m_session.stories().rowsIn(m_session.theme()))](
            Project& project) { return sliceOfTheme(project, dataset, name, positions); },
        [this, request](const QString& slice) {
            RunRequest alone = request;
            alone.settings[AtlasOptions::sliceKey] = slice;
            Q_EMIT runRequested(alone);
        });
}

} // namespace epilogue
