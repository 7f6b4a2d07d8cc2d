#include "ui/study/study_page.h"

#include "core/study/answer_export.h"
#include "core/study/design.h"
#include "core/study/outside_answers.h"
#include "core/study/reporting.h"
#include "ui/study/comparison_tab.h"
#include "ui/study/design_dialog.h"
#include "ui/study/findings_tab.h"
#include "ui/study/participants_tab.h"
#include "ui/study/preview_tab.h"
#include "ui/study/recruit_tab.h"
#include "ui/study/votes_tab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/placeholder.h"

#include <QFileInfo>
#include <QProgressBar>
#include <QScrollArea>
#include <QTabWidget>

namespace epilogue {

StudyPage::StudyPage(Workspace& workspace)
    : WorkspaceView(workspace), m_study(named(new Picker<StudyId>(24), "study", tr("Study"))),
      m_afterReveal(named(new Picker<bool>(20), "afterReveal", tr("Which answers"))),
      m_headline(named(makeParagraph({}, Role::Verdict), "studyHeadline", {})),
      m_detail(named(makeParagraph({}, Role::Muted), "studyDetail", {})),
      m_tabs(named(new QTabWidget, "studyTabs", tr("Parts of the study"))),
      m_progress(named(new QProgressBar, "answersSoFar", tr("Planned answers that are in"))),
      m_design(named(makeParagraph({}, Role::Story), "designText", {})), m_preview(new PreviewTab(workspace)),
      m_recruit(new RecruitTab(workspace)), m_participants(new ParticipantsTab(workspace)),
      m_votes(new VotesTab(workspace)), m_findings(new FindingsTab),
      m_comparison(new ComparisonTab(workspace)) {
    m_afterReveal->setEntries({{false, tr("Before the plot")}, {true, tr("After the plot")}});
    m_progress->setTextVisible(false);
    addTabs();
    QPushButton* import = makeButton("importStudy", tr("Import Answers…"));
    QPushButton* create = makeButton("newStudy", tr("New Study…"));

    QPushButton* remove = makeButton("deleteStudy", tr("Delete…"));
    auto* contents = new QWidget;
    contents->setLayout(column({row({makeLabel(tr("Study"), Role::Muted), m_study, m_afterReveal, Stretch{},
                                     remove, import, create}),
                                column({m_headline, m_detail, m_progress}, space::tight),
                                {m_tabs, 1}}));
    m_placeholder = new Placeholder(contents);
    m_importFirst = makeButton("importFirstStudy", tr("Import Answers That Were Collected Elsewhere…"));
    setLayout(withMargin(column({{m_placeholder, 1}, row({Stretch{}, m_importFirst})}), space::wide));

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
    for (const QPushButton* button : {import, m_importFirst}) {
        connect(button, &QPushButton::clicked, this, &StudyPage::importAnswers);
    }
    connect(remove, &QPushButton::clicked, this, withStudy(std::bind_front(&StudyPage::removeStudy, this)));
    connect(m_findings, &FindingsTab::exportRequested, this,
            withStudy(std::bind_front(&StudyPage::exportAll, this)));
}

void StudyPage::addTabs() {
    QPushButton* edit = makeButton("editDesign", tr("Change the Design…"));
    QPushButton* next = makeButton("toPreview", tr("Preview"), Role::Primary);
    auto* design = new QWidget;
    design->setLayout(column(
        {{makeFrame(Role::Card, column({makeReadingArea(column({m_design, Stretch{}}), tr("The design"))}),
                    space::wide),
          1},
         row({edit, Stretch{}, next})}));
    for (const auto& [tab, title] :
         std::initializer_list<std::pair<QWidget*, QString>>{{design, tr("1 Design")},
                                                             {m_preview, tr("2 Preview")},
                                                             {m_recruit, tr("3 Recruit")},
                                                             {m_participants, tr("4 Review People")},
                                                             {m_votes, tr("Review Items")},
                                                             {m_findings, tr("5 Results")},
                                                             {m_comparison, tr("Against Systems")}}) {
        tab->layout()->setContentsMargins(0, space::normal, 0, 0);
        m_tabs->addTab(tab, title);
    }
    m_tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(next, &QPushButton::clicked, this, [this] { m_tabs->setCurrentWidget(m_preview); });
    connect(edit, &QPushButton::clicked, this, [this] {
        if (const auto study = current()) {
            editDesign(*study, study->id);
        }
    });
}

void StudyPage::showStep(const Study& study) {
    const bool own = study.design.importedFrom.isEmpty();
    for (QWidget* tab : std::initializer_list<QWidget*>{m_preview, m_recruit}) {
        m_tabs->setTabEnabled(m_tabs->indexOf(tab), own);
    }
    m_tabs->widget(0)->findChild<QPushButton*>("toPreview"_L1)->setEnabled(own);
    if (m_shown != study.id) {
        m_shown = study.id;
        m_tabs->setEnabled(true);
        m_tabs->setCurrentIndex(study.participants > 0 ? m_tabs->indexOf(m_participants) : 0);
    }
}

void StudyPage::importAnswers() {
    const Dataset* dataset = overview().dataset(selection().dataset);
    if (dataset == nullptr) {
        return;
    }
    askForFile(this, tr("Answers to “%1”: a Table of Item, Person and Choice").arg(dataset->name),
               tr("All files (*)"), [this, id = dataset->id](const QString& path) {
                   const auto import = [=, this](bool sawPlot) {
                       const AnswerImport order{.file = path,
                                                .dataset = id,
                                                .name = QFileInfo(path).completeBaseName(),
                                                .sawPlot = sawPlot};
                       workspace().write(
                           this, [order](Project& project) { return importStudy(project, order); },
                           [this](const ImportedStudy& imported) {
                               showStudy(imported.study.id);
                               const QString summary =
                                   Tr::tr("Imported %Ln answer(s) as “%1”.", nullptr, imported.study.answers)
                                       .arg(imported.study.name);
                               Q_EMIT workspace().noticed(
                                   (QStringList(summary) + imported.warnings).join(u'\n'));
                           });
                   };
                   choose(this, tr("What did these people see of “%1”?").arg(overview().datasetName(id)),
                          tr("That is the selected dataset. Another can be chosen on the Project page."),
                          {{.objectName = "sawStory",
                            .text = conditionName(Condition::WholeStory),
                            .then = std::bind_front(import, true)},
                           {.objectName = "sawEndings",
                            .text = conditionName(Condition::EndingsOnly),
                            .then = std::bind_front(import, false)}});
               });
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
    m_importFirst->setVisible(!study && std::ranges::any_of(overview().datasets, &Dataset::labelled));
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
    m_tabs->setEnabled(m_shown == study->id); // Until it has loaded, they would act on the study before.
    m_afterReveal->setVisible(study->design.condition == Condition::Reveal);
    const std::pair asked(*study, m_afterReveal->value().value_or(false));
    if (m_asked != asked) {
        m_asked = asked;
        workspace().reader().request(
            m_channel,
            [asked](Project& project) {
                const auto loaded = std::make_shared<const StudyData>(loadStudyData(project, asked.first.id));
                return std::tuple(loaded, resultsOf(*loaded, asked.second), methodsParagraph(*loaded),
                                  isFull(project, loaded->study));
            },
            [this](const auto& found) { std::apply(std::bind_front(&StudyPage::display, this), found); });
    }
}

void StudyPage::display(const std::shared_ptr<const StudyData>& shown, const StudyResults& results,
                        const QString& methods, bool full) {
    const Study& study = shown->study;
    const StudyDesign& design = study.design;
    const bool answered = results.pooled.items > 0;
    m_headline->setText(answered ? tr("People get %1.").arg(pooledText(results)) : tr("No answers yet."));
    const QString progress =
        tr("%1, on %Ln item(s) of %2. Of these, %3 have the planned answers (%4).", nullptr, design.items)
            .arg(conditionName(design.condition), overview().datasetName(design.dataset),
                 locale().toString(results.completeItems), locale().toString(design.peoplePerItem));
    m_detail->setText(progress + u' ' + (answered ? agreementText(results) : describePlan(design)));
    m_progress->setMaximum(design.items * design.peoplePerItem);
    m_progress->setValue(results.plannedAnswers);
    QStringList paragraphs{designText(design, shown->dataset)};
    if (design.importedFrom.isEmpty()) {
        paragraphs += {describePlan(design), tr("Instructions: %1").arg(design.instructions),
                       design.consent.isEmpty() ? tr("No consent is asked for.")
                                                : tr("Consent: %1").arg(design.consent)};
    }
    m_design->setText(paragraphs.join("\n\n"_L1));
    m_preview->setStudy(study);
    m_recruit->setStudy(study, results.participants, full);
    m_votes->setResults(shown, results);
    m_tabs->setTabEnabled(m_tabs->indexOf(m_votes), answered);
    m_participants->setResults(study, results.participants);
    m_findings->setResults(results, methods);
    m_comparison->setResults(study, results, m_afterReveal->value().value_or(false));
    m_tabs->setTabEnabled(m_tabs->indexOf(m_comparison), answered);
    m_tabs->setTabEnabled(m_tabs->indexOf(m_findings), study.frozen());
    showStep(study);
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
        study.design.practice = dataset->labelled >= 2 * study.design.items ? 2 : 0;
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
