#include "ui/shell/vote_list.h"

#include "core/runs/catalogue.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"
#include "ui/widgets/system_colours.h"

namespace epilogue {
namespace {

QString voteRow(const QString& voter, const Judgement& judgement) {
    const QColor verdict = judgement.credit == 1 ? colours().right : colours().wrong;
    return "<tr><td>%1</td><td align='right' style='white-space:nowrap'>%2</td></tr>"_L1.arg(
        voter.toHtmlEscaped(),
        colouredHtml(choiceText(judgement), judgement.credit ? verdict : colours().text));
}

QString voteGroup(SystemGroup group, const QString& title, const QString& rows) {
    return rows.isEmpty()
               ? QString()
               : "<tr><td colspan='2' style='padding-top:8px'>%1 %2</td></tr>%3"_L1.arg(
                     colouredHtml(u"●"_s, colourOf(group)), strongHtml(title.toHtmlEscaped()), rows);
}

QString personsRow(const ItemVote& vote, std::optional<int> answer) {
    const QString voter =
        (vote.withPlot ? VoteList::tr("%1, with the plot (%2)") : VoteList::tr("%1, endings only (%2)"))
            .arg(vote.participant, vote.study);
    return voteRow(voter,
                   {.choice = vote.choice,
                    .credit = answer ? std::optional(vote.choice == answer ? 1.0 : 0.0) : std::nullopt});
}

} // namespace

VoteList::VoteList(Workspace& workspace)
    : WorkspaceView(workspace), m_text(named(makeRichParagraph(), "choices", {})),
      m_thread(workspace.path()) {
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(column({m_text}));
}

void VoteList::refresh() {
    const auto ref = selection().item();
    if (!ref) {
        m_item.cancel();
        m_shown = {};
        m_text->setText(colouredHtml(
            tr("The current item appears here, with what every system and person chose."), colours().muted));
        return;
    }
    loadVoters(ref->dataset);
    workspace().reader().request(
        m_item,
        [ref = *ref](Project& project) {
            return std::pair(loadItem(project, ref), predictionsFor(project, ref));
        },
        [this, ref = *ref](const auto& loaded) {
            m_shown = loaded.first.endings.size() > 1 ? ref : ItemRef();
            m_answer = loaded.first.answer;
            m_predictions = loaded.second;
            m_text->clear();
            display();
        });
}

void VoteList::loadVoters(DatasetId dataset) {
    // Only a small dataset's rules are scored unasked.
    constexpr int mostItems = 12'000;
    const bool audited =
        workspace().findings().contains(dataset) && overview().dataset(dataset)->items <= mostItems;
    std::tuple wanted(dataset, systemInputs(overview()), overview().studies, audited);
    if (wanted == m_loadedFor) {
        return;
    }
    if (dataset != std::get<DatasetId>(m_loadedFor)) {
        m_voters = {};
    }
    m_loadedFor = std::move(wanted);
    m_outdated.request_stop();
    m_outdated = {};
    m_thread.request(
        m_dataset,
        [dataset, audited, known = overview(), stop = m_outdated.get_token()](Project& project) {
            Voters voters{.people = votesOn(project, known, dataset)};
            if (audited) {
                voters.rulesAndProbes = systemsOn(project, {.dataset = dataset}, {.stop = stop}).systems;
                std::erase_if(voters.rulesAndProbes, [](const System& system) {
                    return system.run || !system.isNotable() || !system.readsText();
                });
            }
            return voters;
        },
        [this](Voters voters) {
            m_voters = std::move(voters);
            display();
        });
}

void VoteList::display() {
    if (m_shown.dataset != std::get<DatasetId>(m_loadedFor)) {
        return;
    }
    std::map<bool, QString> rowsByPlotUse;
    for (const auto& [id, prediction] : m_predictions) {
        if (const Run* run = overview().run(id)) {
            rowsByPlotUse[traitsOf(run->spec).readsPlot] += voteRow(titleOf(*run), prediction.judgement);
        }
    }
    int undecided = 0;
    for (const System& system : m_voters.rulesAndProbes) {
        if (const auto found = system.choices.find(m_shown.position); found != system.choices.end()) {
            const Scores& scores = found->second.scores;
            const bool decides = bestEndings(scores).size() < scores.size();
            undecided += decides ? 0 : 1;
            rowsByPlotUse[system.readsPlot] +=
                decides ? voteRow(system.markedName(), judge(scores, m_answer, m_shown.position)) : QString();
        }
    }
    QString people;
    for (const ItemVote& vote : m_voters.people[m_shown.position]) {
        people += personsRow(vote, m_answer);
    }
    const QString rows = voteGroup(SystemGroup::ReadsStory, tr("Reads the story"), rowsByPlotUse[true]) +
                         voteGroup(SystemGroup::People, tr("People"), people) +
                         voteGroup(SystemGroup::EndingsOnly, tr("Endings only"), rowsByPlotUse[false]);
    const QString rest =
        undecided > 0 ? tr("%n more rule(s) prefer no ending here.", nullptr, undecided) : QString();
    m_text->setText(rows.isEmpty()
                        ? colouredHtml(tr("No system has answered this item."), colours().muted)
                        : "<table width='100%' cellspacing='0' cellpadding='1'>%1</table><p>%2</p>"_L1.arg(
                              rows, colouredHtml(rest, colours().muted)));
}

} // namespace epilogue
