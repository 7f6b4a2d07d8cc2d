#include "ui/study/participants_tab.h"

#include "core/project/names.h"
#include "core/project/workers.h"
#include "core/stats/wording.h"
#include "core/study/answer_export.h"
#include "core/study/design.h"
#include "core/study/reporting.h"
#include "core/study/sheets.h"
#include "ui/study/sitting_command.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text_table_model.h"

#include <QHeaderView>
#include <QTableView>

namespace epilogue {
namespace {

constexpr int sideColumn = 3;

std::vector<TextTableModel::Column> participantColumns() {
    return {{.title = ParticipantsTab::tr("Pseudonym")},
            {.title = ParticipantsTab::tr("Answered")},
            {.title = ParticipantsTab::tr("Accuracy"), .help = ParticipantsTab::tr("With its 95% interval.")},
            {.title = ParticipantsTab::tr("Chose left")},
            {.title = ParticipantsTab::tr("Median time"),
             .help = ParticipantsTab::tr("Without pauses. CSV sheets record no times.")},
            {.title = ParticipantsTab::tr("Remarks")},
            {.title = ParticipantsTab::tr("Went by"),
             .help = ParticipantsTab::tr("As they said after their last trial.")}};
}

QStringList cellsOf(const ParticipantResult& person) {
    const int answered = person.accuracy.items;
    const QString none = u"–"_s;
    const auto [tags, comment] = person.debrief.value_or(Debrief());
    return {person.name,
            ParticipantsTab::tr("%L1 of %L2").arg(answered).arg(person.assigned),
            answered > 0 ? accuracyWithInterval(person.accuracy) : none,
            answered > 0 ? percentText(fractionOf(person.firstSide, answered)) : none,
            person.medianSeconds ? ParticipantsTab::tr("%L1 s").arg(*person.medianSeconds, 0, 'f', 1) : none,
            remarksOn(person),
            (comment.isEmpty() ? tags : tags + QStringList(comment.simplified())).join("; "_L1)};
}

} // namespace

ParticipantsTab::ParticipantsTab(Workspace& workspace)
    : m_workspace(workspace), m_model(new TextTableModel(participantColumns(), this)),
      m_table(named(makeCompactTable(m_model), "participants", tr("Participants"))),
      m_placeholder(new Placeholder(m_table)), m_personButtons(new QWidget) {
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setStretchLastSection(true);
    const auto button = [this](const char* name, const QString& text,
                               void (ParticipantsTab::*command)(const ParticipantResult&)) {
        QPushButton* made = makeButton(name, text);
        connect(made, &QPushButton::clicked, this, [this, command] {
            if (const ParticipantResult* person = current()) {
                std::invoke(command, this, *person);
            }
        });
        return made;
    };
    const auto studyButton = [this](const char* name, const QString& text,
                                    void (ParticipantsTab::*command)()) {
        QPushButton* made = makeButton(name, text);
        connect(made, &QPushButton::clicked, this, command);
        return made;
    };
    m_forOwnStudies = {studyButton("addParticipant", tr("Add Participant…"), &ParticipantsTab::add),
                       button("annotate", tr("Answer on This Computer"), &ParticipantsTab::annotate),
                       button("writeSheet", tr("Write Sheet…"), &ParticipantsTab::makeSheet)};
    m_exclude = button("exclude", {}, &ParticipantsTab::toggleExclusion);
    m_excludeFlagged = studyButton("excludeFlagged", {}, &ParticipantsTab::excludeFlagged);
    m_personButtons->setLayout(row({m_forOwnStudies[1], m_forOwnStudies[2], m_exclude,
                                    button("erase", tr("Erase…"), &ParticipantsTab::erase)}));
    setLayout(
        column({row({m_forOwnStudies[0], Stretch{}, m_personButtons}),
                {m_placeholder, 1},
                row({m_excludeFlagged, Stretch{},
                     studyButton("payments", tr("Payment List…"), &ParticipantsTab::writePayments),
                     studyButton("eraseIds", tr("Erase Workers’ Ids…"), &ParticipantsTab::eraseIds)})}));

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ParticipantsTab::updateButtons);
    updateButtons();
}

void ParticipantsTab::setResults(const Study& study, const std::vector<ParticipantResult>& participants) {
    m_study = study;
    m_participants = participants;
    std::vector<TextTableModel::Row> rows;
    rows.reserve(participants.size());
    for (const ParticipantResult& person : participants) {
        rows.push_back({.key = numberOf(person.id), .cells = cellsOf(person)});
    }
    // Someone who arrives by link must not take the selection from under a click on Erase.
    const bool grew = std::exchange(m_adding, false) && std::ssize(rows) > m_model->rowCount();
    for (QPushButton* button : m_forOwnStudies) {
        button->setEnabled(study.design.importedFrom.isEmpty());
    }
    m_table->setColumnHidden(sideColumn, !study.design.importedFrom.isEmpty());
    m_model->setRows(rows);
    if (grew || current() == nullptr) {
        m_table->selectRow(m_model->rowCount() - 1);
    }
    if (rows.empty()) {
        m_placeholder->showMessage(tr("No participants yet"),
                                   tr("Whoever opens the link and starts appears here under a pseudonym. You "
                                      "can also add people yourself."),
                                   tr("Add Participant…"), [this] { add(); });
    } else {
        m_placeholder->showContents();
    }
    updateButtons();
}

const ParticipantResult* ParticipantsTab::current() const {
    const int row = m_table->currentIndex().row();
    return row >= 0 && row < std::ssize(m_participants) ? &m_participants[row] : nullptr;
}

void ParticipantsTab::updateButtons() {
    const ParticipantResult* person = current();
    m_personButtons->setEnabled(person != nullptr);
    m_exclude->setText(person != nullptr && person->exclusion ? tr("Include Again") : tr("Exclude…"));
    const auto flagged = static_cast<int>(flaggedAmong(m_participants).size());
    m_excludeFlagged->setText(tr("Exclude All Flagged (%L1)…").arg(flagged));
    m_excludeFlagged->setEnabled(flagged > 0);
}

void ParticipantsTab::add() {
    int number = 1;
    while (std::ranges::count(m_participants, tr("P%1").arg(number), &ParticipantResult::name) > 0) {
        ++number;
    }
    askForText(this, tr("Add Participant"), tr("&Pseudonym, not their real name:"), tr("P%1").arg(number),
               [this, study = m_study](const QString& name) {
                   m_adding = true;
                   m_workspace.write([=](Project& project) { enrol(project, study, tidyName(name)); });
               });
}

void ParticipantsTab::excludeFlagged() {
    const std::map<ParticipantId, QString> flagged = flaggedAmong(m_participants);
    confirm(this, tr("Exclude %Ln flagged participant(s)?", nullptr, static_cast<int>(flagged.size())),
            tr("Their answers stay, the methods paragraph gives the reasons, and their items go back to the "
               "pool. One honest person in twenty is flagged for side bias by chance."),
            tr("Exclude"), [this, flagged] {
                m_workspace.write([flagged](Project& project) {
                    project.atomically([&] {
                        std::ranges::for_each(flagged, [&](const auto& person) {
                            setExclusion(project, person.first, person.second);
                        });
                    });
                });
            });
}

void ParticipantsTab::writePayments() {
    askWhereToSave(this, tr("Payment List"), tr("CSV (*.csv)"), tr("%1-payments").arg(m_study.name),
                   Existing::AskToReplace, [this, id = m_study.id](const QString& path) {
                       m_workspace.reader().post(
                           this, [=](Project& project) { return exportPayments(project, id, path); },
                           [this, path](int workers) {
                               Q_EMIT m_workspace.noticed(
                                   Tr::tr("Wrote %n worker(s) to %1.", nullptr, workers).arg(path));
                           });
                   });
}

void ParticipantsTab::eraseIds() {
    confirm(this, tr("Erase the ids of all this study’s workers?"),
            tr("Their answers stay. Pay them first: this cannot be undone, and a worker who comes back would "
               "count as new."),
            tr("Erase"), [this, id = m_study.id] {
                m_workspace.write(
                    this, [id](Project& project) { return eraseWorkers(project, id); },
                    [this](int erased) {
                        Q_EMIT m_workspace.noticed(Tr::tr("Erased %n id(s).", nullptr, erased));
                    });
            });
}

void ParticipantsTab::annotate(const ParticipantResult& person) {
    startSitting(m_workspace, this, m_study, person.name);
}

void ParticipantsTab::makeSheet(const ParticipantResult& person) {
    askWhereToSave(
        this, tr("Write Sheet"), tr("Web page (*.html);;Spreadsheet (*.csv)"),
        sheetNameFor(m_study, person.name), Existing::AskToReplace,
        [this, study = m_study, name = person.name](const QString& path) {
            m_workspace.write(
                this, [=](Project& project) { return writeSheet(project, study, name, path); },
                [this, path, study](int trials) {
                    const QString written = tr("Wrote %n trial(s) to %1.", nullptr, trials).arg(path);
                    Q_EMIT m_workspace.noticed((written + u'\n' + sheetAdvice(study, path)).trimmed());
                });
        });
}

void ParticipantsTab::toggleExclusion(const ParticipantResult& person) {
    const auto set = [this, id = person.id](const std::optional<QString>& reason) {
        m_workspace.write([=](Project& project) { setExclusion(project, id, reason); });
    };
    if (person.exclusion) {
        set(std::nullopt);
    } else {
        askForText(this, tr("Exclude Participant"), tr("&Reason, for the methods paragraph:"),
                   concernsAbout(person).join("; "_L1), set);
    }
}

void ParticipantsTab::erase(const ParticipantResult& person) {
    confirm(
        this, tr("Erase %1 and all their answers?").arg(person.name),
        tr("This cannot be undone. To keep their answers but leave them out of the results, exclude them."),
        tr("Erase"), [this, id = person.id] {
            m_workspace.write([id](Project& project) { eraseParticipant(project, id); });
        });
}

} // namespace epilogue
