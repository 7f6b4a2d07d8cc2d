#include "ui/study/study_page.h"

#include "core/study/answer_export.h"
#include "core/study/design.h"
#include "core/study/reporting.h"
#include "ui/study/comparison_tab.h"
#include "ui/study/design_dialog.h"
#include "ui/study/findings_tab.h"
#include "ui/study/participants_tab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/placeholder.h"

#include <QTabWidget>

namespace epilogue {

StudyPage::StudyPage(Workspace& workspace)
    : WorkspaceView(workspace), m_study(named(new Picker<StudyId>(24), "study", tr("Study"))),
      m_afterReveal(named(new Picker<bool>(20), "afterReveal", tr("Which answers"))),
      m_headline(named(makeParagraph({}, Role::Verdict), "studyHeadline", {})),
      m_detail(named(makeParagraph({}, Role::Muted), "studyDetail", {})),
      m_tabs(named(new QTabWidget, "studyTabs", tr("Parts of the study"))),
      m_participants(new ParticipantsTab(workspace)), m_findings(new FindingsTab),
      m_comparison(new ComparisonTab(workspace)) {
    m_afterReveal->setEntries({{false, tr("Before the plot")}, {true, tr("After the plot")}});
    for (const auto& [tab, title] :
         std::initializer_list<std::pair<QWidget*, QString>>{{m_participants, tr("Participants")},
                                                             {m_findings, tr("Results")},
                                                             {m_comparison, tr("Against Systems")}}) {
        tab->layout()->setContentsMargins(0, space::normal, 0, 0);
        m_tabs->addTab(tab, title);
    }
    QPushButton* create = makeButton("newStudy", tr("New Study…"));
    QPushButton* design = makeButton("editDesign", tr("Design…"));
    QPushButton* remove = makeButton("deleteStudy", tr("Delete…"));
    auto* contents = new QWidget;
    contents->setLayout(column({row({makeLabel(tr("Study"), Role::Muted), m_study, m_afterReveal, Stretch{},
                                     design, remove, create}),
                                column({m_headline, m_detail}, 0),
                                {m_tabs, 1}}));
    m_placeholder = new Placeholder(contents);
    setLayout(withMargin(column({m_placeholder}), space::wide));

    const auto withStudy = [this](auto command) {
        return [this, command] {
            if (const auto study = current()) {
                command(*study);
            }
        };
    };
    m_study->onPicked(this, [this](auto) { refresh(); });
    m_afterReveal->onPicked(this, [this](auto) { refresh(); });
    connect(create, &QPushButton::clicked, this, &StudyPage::createStudy);
    connect(design, &QPushButton::clicked, this,
            withStudy([this](const Study& study) { editDesign(study, study.id); }));
    connect(remove, &QPushButton::clicked, this, withStudy(std::bind_front(&StudyPage::removeStudy, this)));
    connect(m_findings, &FindingsTab::exportRequested, this,
            withStudy(std::bind_front(&StudyPage::exportAll, this)));
}

void StudyPage::showStudy(StudyId id) {
    m_study->setValue(id);
    refresh();
}

std::optional<Study> StudyPage::current() const {
    const auto found = std::ranges::find(overview().studies, m_study->value(), &Study::id);
    return found == overview().studies.end() ? std::nullopt : std::optional(*found);
}

void StudyPage::refresh() {
    std::vector<Picker<StudyId>::Entry> studies;
    for (const Study& study : overview().studies) {
        studies.emplace_back(study.id, study.name);
    }
    m_study->setEntries(studies);
    const auto study = current();
    if (!study) {
        const QString purpose =
            tr("Ask people to choose endings without the plot, here or remotely, and compare them with "
               "models and rules on the same items.");
        m_channel.cancel();
        m_asked.reset();
        if (std::ranges::any_of(overview().datasets, &Dataset::labelled)) {
            m_placeholder->showMessage(tr("No study yet"), purpose, tr("Design a Study…"),
                                       [this] { createStudy(); });
        } else {
            m_placeholder->showMessage(tr("A study needs items with answers"), purpose, tr("Import Stories…"),
                                       [this] { Q_EMIT workspace().importRequested(); });
        }
        return;
    }
    m_afterReveal->setVisible(study->design.condition == Condition::Reveal);
    const std::pair asked(*study, m_afterReveal->value().value_or(false));
    if (m_asked != asked) {
        m_asked = asked;
        workspace().reader().request(
            m_channel,
            [asked](Project& project) {
                const StudyData loaded = loadStudyData(project, asked.first.id);
                return std::pair(resultsOf(loaded, asked.second), methodsParagraph(loaded));
            },
            [this, asked](const auto& found) { display(asked.first, found.first, found.second); });
    }
}

void StudyPage::display(const Study& study, const StudyResults& results, const QString& methods) {
    const StudyDesign& design = study.design;
    const bool answered = results.pooled.items > 0;
    m_headline->setText(answered ? tr("People get %1.").arg(pooledText(results)) : tr("No answers yet."));
    const QString progress =
        tr("%1, on %Ln item(s) of %2. Of these, %3 have the planned answers (%4).", nullptr, design.items)
            .arg(conditionName(design.condition), overview().datasetName(design.dataset),
                 locale().toString(results.completeItems), locale().toString(design.peoplePerItem));
    m_detail->setText(progress + u' ' + (answered ? agreementText(results) : describePlan(design)));
    m_participants->setResults(study, results.participants);
    m_findings->setResults(results, methods);
    m_comparison->setResults(study, results, m_afterReveal->value().value_or(false));
    m_tabs->setTabEnabled(m_tabs->indexOf(m_comparison), answered);
    m_tabs->setTabEnabled(m_tabs->indexOf(m_findings), study.frozen());
    m_placeholder->showContents();
}

void StudyPage::createStudy() {
    Study study{.name = tr("Study %1").arg(overview().studies.size() + 1),
                .design = {.tags = standardTags()}};
    if (const Dataset* dataset = overview().dataset(selection().dataset);
        dataset != nullptr && dataset->labelled > 0) {
        const Slice* slice = overview().slice(selection().slice);
        study.design.dataset = dataset->id;
        study.design.slice = slice != nullptr ? slice->name : QString();
        study.design.items =
            std::min(study.design.items, slice != nullptr ? slice->items : dataset->labelled);
    }
    editDesign(study, std::nullopt);
}

void StudyPage::editDesign(const Study& study, std::optional<StudyId> replaced) {
    auto* dialog = new DesignDialog(study, overview(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, replaced] {
        workspace().write(
            this,
            [name = dialog->name(), design = dialog->design(), replaced](Project& project) {
                return epilogue::createStudy(project, name, design, replaced);
            },
            [this](const Study& saved) { showStudy(saved.id); });
    });
    showDialog(dialog);
}

void StudyPage::removeStudy(const Study& study) {
    confirm(this, tr("Delete “%1” and its %Ln answer(s)?", nullptr, study.answers).arg(study.name),
            tr("This cannot be undone."), tr("Delete"), [this, id = study.id] {
                workspace().write([id](Project& project) { deleteStudy(project, id); });
            });
}

void StudyPage::exportAll(const Study& study) {
    askWhereToSave(this, tr("Export All Answers"), tr("CSV (*.csv)"), study.name, Existing::AskToReplace,
                   [this, id = study.id](const QString& path) {
                       workspace().reader().post(
                           this, [=](Project& project) { return exportAnswers(project, id, path); },
                           [this, path](int answers) {
                               Q_EMIT workspace().noticed(
                                   tr("Wrote %Ln answer(s) to %1.", nullptr, answers).arg(path));
                           });
                   });
}

} // namespace epilogue
