#include "ui/results/standings_view.h"

#include "core/options/placement.h"
#include "core/results/tables.h"
#include "core/runs/prediction.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"

#include <QScopedValueRollback>

namespace epilogue {
namespace {

// The columns of standingsTable(). Programs read its files by position, so the order on screen is another.
namespace standings_column {
constexpr int accuracy = 1;
constexpr int items = 2;
constexpr int seeds = 3;
constexpr int onHard = 4;
constexpr int saw = 5;
constexpr int verdict = 6;
constexpr int withoutPlot = 7;
constexpr int pairs = 8;
} // namespace standings_column

std::vector<IntervalColumn> standingsColumns() {
    std::vector<IntervalColumn> columns;
    for (const QString& title : standingsTable({.pairs = 1}).header) {
        columns.push_back({.title = title});
    }
    columns.at(standings_column::saw).kind = IntervalColumn::Kind::Words;
    columns.at(standings_column::verdict).kind = IntervalColumn::Kind::Words;
    return columns;
}

SystemGroup groupOfStanding(const Standing& standing) {
    if (standing.system.kind == System::Kind::People) {
        return SystemGroup::People;
    }
    return standing.system.readsPlot ? SystemGroup::ReadsStory : SystemGroup::EndingsOnly;
}

IntervalRow rowOfStanding(const Standing& standing, QStringList cells) {
    const System& system = standing.system;
    IntervalRow line{.key = system.name, .cells = std::move(cells)};
    if (system.accuracy().items > 0) {
        const bool doubtful = system.optimistic || !system.caution.isEmpty();
        line.marks = {IntervalMark::of(system.accuracy(), groupOfStanding(standing),
                                       doubtful ? IntervalMark::Look::Hollow : IntervalMark::Look::Solid)};
        line.chance = system.accuracy().chance();
    }
    return line;
}

} // namespace

StandingsView::StandingsView(Workspace& workspace)
    : IntervalTable(standingsColumns(),
                    {standings_column::accuracy, standings_column::items, standings_column::verdict,
                     standings_column::withoutPlot, standings_column::pairs, standings_column::seeds,
                     standings_column::onHard, standings_column::saw}),
      m_workspace(workspace) {
    connect(this, &IntervalTable::buttonClicked, this, &StandingsView::score);
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const std::optional<int> standing = m_subjects.at(index.row()).standing) {
            Q_EMIT comparisonRequested(*standing);
        }
    });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (!m_displaying && index.isValid() && m_subjects.at(index.row()).run) {
                    m_workspace.select(m_workspace.selection().withRun(m_subjects.at(index.row()).run));
                }
            });
}

void StandingsView::setStandings(std::shared_ptr<const Standings> standings) {
    m_standings = std::move(standings);
    display();
}

void StandingsView::display() {
    const QScopedValueRollback displaying(m_displaying, true);
    std::vector<IntervalRow> lines;
    m_subjects.clear();
    addStandings(lines);
    addUnscoredRuns(lines);
    setRows(std::move(lines));
}

void StandingsView::addStandings(std::vector<IntervalRow>& lines) {
    const Table table = standingsTable(*m_standings);
    for (const auto& [group, heading] : {std::pair(SystemGroup::ReadsStory, tr("Reads the story")),
                                         std::pair(SystemGroup::EndingsOnly, tr("Endings only")),
                                         std::pair(SystemGroup::People, tr("People"))}) {
        const std::size_t first = lines.size();
        for (int index = 0; index < std::ssize(m_standings->rows); ++index) {
            if (const Standing& standing = m_standings->rows[index]; groupOfStanding(standing) == group) {
                lines.push_back(rowOfStanding(standing, table.rows.at(index)));
                m_subjects.push_back({.standing = index, .run = standing.system.run});
            }
        }
        if (first < lines.size()) {
            lines[first].heading = heading;
            lines[first].headingMark = group;
        }
    }
}

void StandingsView::addUnscoredRuns(std::vector<IntervalRow>& lines) {
    const DatasetId dataset = m_standings->dataset;
    const std::size_t first = lines.size();
    for (const Run& run : m_workspace.overview().runs) {
        if (!run.active() && run.canScore() && run.needsScoring(dataset) && dataset != run.spec.train) {
            const bool scoring = m_scoring.contains({run.id, dataset});
            lines.push_back({.key = u"unscored %1"_s.arg(numberOf(run.id)),
                             .cells = {titleOf(run)},
                             .button = scoring ? tr("Scoring…") : tr("Score It"),
                             .buttonEnabled = !scoring && !m_workspace.overview().readOnly});
            m_subjects.push_back({.run = run.id});
        }
    }
    if (first < lines.size()) {
        lines[first].heading = tr("Not scored on all of these items yet. Each scoring is logged.");
    }
}

void StandingsView::score(int row) {
    const Run* run = m_workspace.overview().run(m_subjects.at(row).run);
    if (run == nullptr) {
        return;
    }
    const std::pair task(run->id, m_standings->dataset);
    const auto ended = [this, task] {
        m_scoring.erase(task);
        display();
    };
    const auto gpu = gpuOf(run->spec.device);
    m_scoring.insert(task);
    m_workspace.startJob(
        this, tr("Scoring %1").arg(m_workspace.overview().datasetName(task.second)),
        {gpu ? Lane::Training : Lane::Interactive, gpu},
        [task](Project& project, const Monitor& monitor) {
            scoreDataset(project, task.first, task.second, monitor);
            return true;
        },
        [ended](bool /*scored*/) { ended(); }, ended);
    display();
}

} // namespace epilogue
