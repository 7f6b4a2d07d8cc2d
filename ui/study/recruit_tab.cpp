#include "ui/study/recruit_tab.h"

#include "core/study/collection.h"
#include "core/study/design.h"
#include "core/study/sheets.h"
#include "ui/study/link_panel.h"
#include "ui/study/sitting_command.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QInputDialog>

namespace epilogue {

RecruitTab::RecruitTab(Workspace& workspace)
    : m_workspace(workspace), m_link(new LinkPanel(workspace)),
      m_write(makeButton("writeAllSheets", tr("Write All Sheets…"))),
      m_turnout(named(makeParagraph({}), "turnout", {})) {
    QPushButton* next = makeButton("nextPerson", tr("Start a New Participant…"));
    QPushButton* add = makeButton("addParticipants", tr("Add Participants…"));
    QPushButton* gather = makeButton("collect", tr("Collect Answers…"));
    const auto card = [](const QString& title, LayoutPart contents) {
        return makeFrame(Role::Card, column({makeLabel(title, Role::Heading), {contents}}), space::wide);
    };
    setLayout(row(
        {{card(tr("By one link"), {column({m_turnout, {m_link, 1}}), 1}), 7},
         {column(
              {card(tr("At this computer"),
                    column({makeParagraph(tr("The window then shows nothing but their trials."), Role::Muted),
                            next})),
               {card(tr("By sheets"),
                     {column({makeParagraph(
                                  tr("Each gets a web page that works offline, and sends a file back."),
                                  Role::Muted),
                              add, m_write, gather, Stretch{}}),
                      1}),
                1}}),
          3}}));
    connect(next, &QPushButton::clicked, this, [this] { startSitting(m_workspace, this, m_study, {}); });
    connect(add, &QPushButton::clicked, this, &RecruitTab::addMany);
    connect(m_write, &QPushButton::clicked, this, &RecruitTab::writeSheets);
    connect(gather, &QPushButton::clicked, this, &RecruitTab::collect);
}

void RecruitTab::setStudy(const Study& study, std::span<const ParticipantResult> people, bool full) {
    const auto finished = std::ranges::count_if(people, &ParticipantResult::finished);
    const auto begun = std::ranges::count_if(people, [](const ParticipantResult& person) {
        return !person.finished && person.accuracy.items > 0;
    });
    m_turnout->setText(
        tr("Enrolled in all: %L1. Midway: %L2. Answered every trial: %L3.")
            .arg(people.size())
            .arg(begun)
            .arg(finished) +
        (full ? u' ' + tr("All items are given out, so the link says that the study is full.") : QString()));
    m_study = study;
    m_link->setStudy(study);
    m_write->setEnabled(study.participants > 0);
}

void RecruitTab::addMany() {
    constexpr int most = 1000;
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Add Participants"));
    dialog->setLabelText(tr("How &many:"));
    dialog->setIntRange(1, most);
    dialog->setIntValue(participantsNeeded(m_study.design) - m_study.participants);
    connect(dialog, &QInputDialog::intValueSelected, this, [this, study = m_study](int count) {
        m_workspace.write([=](Project& project) { enrolMany(project, study, count); });
    });
    showDialog(dialog);
}

void RecruitTab::writeSheets() {
    askForFolder(this, tr("Write All Sheets"), [this, study = m_study](const QString& folder) {
        m_workspace.startAnnouncedJob(
            tr("Writing sheets"), Lane::Interactive, [=](Project& project, const Monitor& /*monitor*/) {
                return tr("Wrote %Ln sheet(s) to %1.", nullptr, writeAllSheets(project, study, folder))
                    .arg(folder);
            });
    });
}

void RecruitTab::collect() {
    askForFiles(this, tr("Collect Answers"), tr("Answers (*.json *.csv *.tsv *.txt);;All files (*)"),
                [this, study = m_study](const QStringList& paths) {
                    m_workspace.write(
                        this, [=](Project& project) { return collectAnswers(project, study, paths); },
                        [this](const Collected& collected) {
                            Q_EMIT m_workspace.noticed(
                                (QStringList(collected.summary()) + collected.warnings).join(u'\n'));
                        });
                });
}

} // namespace epilogue
