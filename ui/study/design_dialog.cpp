#include "ui/study/design_dialog.h"

#include "core/study/design.h"
#include "core/study/participant_words.h"
#include "core/study/reporting.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace epilogue {
namespace {

constexpr int many = 1'000'000;

QString usualInstructions(const StudyDesign& design, const Overview& overview) {
    const Dataset* dataset = overview.dataset(design.dataset);
    return ParticipantWords(design.language)
        .instructions(design.condition, dataset != nullptr && dataset->questions);
}

} // namespace

DesignDialog::DesignDialog(const Study& initial, Overview overview, QWidget* parent)
    : QDialog(parent), m_initial(initial), m_overview(std::move(overview)),
      m_name(named(new QLineEdit(initial.name), "studyName", {})),
      m_dataset(named(new Picker<DatasetId>, "studyDataset", tr("Dataset"))),
      m_slice(named(new Picker<QString>, "studySlice", tr("Slice"))),
      m_condition(named(new Picker<Condition>(20), "condition", tr("Condition"))),
      m_items(makeSpinBox("studyItems", tr("Drawn at random from those that have an answer."), 1, many)),
      m_seed(
          makeSpinBox("studySeed", tr("Decides which items are drawn."), 0, std::numeric_limits<int>::max())),
      m_people(makeSpinBox("people", tr("Three or more allow a majority vote."), 1, 1000)),
      m_each(makeSpinBox("itemsEach", tr("With fewer than all, the items are shared out among more people."),
                         0, many)),
      m_checks(makeSpinBox(
          "checks", tr("Trials that say which side to choose, mixed among each person’s items."), 0, 100)),
      m_practice(makeSpinBox("practice", tr("Other items of the dataset, which come first and do not count."),
                             0, 100)),
      m_language(named(new Picker<QString>, "studyLanguage", tr("Language"))),
      m_confidence(named(new QCheckBox(tr("Ask how sure they are after each choice")), "asksConfidence", {})),
      m_tagsPerTrial(
          named(new QCheckBox(tr("Show the tags under every trial, which hints at the hypothesis")),
                "tagsPerTrial", {})),
      m_tags(named(new QLineEdit, "tags", tr("Cues to ask about afterwards, separated by commas"))),
      m_instructions(named(new QPlainTextEdit, "instructions", tr("Instructions"))),
      m_consent(named(new QPlainTextEdit, "consent", tr("Consent text"))),
      m_plan(named(makeParagraph(), "plan", {})), m_save(makeButton("saveStudy", tr("Save"), Role::Primary)) {
    constexpr QSize size(880, 540);
    setWindowTitle(tr("Study Design"));
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Dataset"), m_dataset);
    form->addRow(tr("Slice"), m_slice);
    form->addRow(tr("&Condition"), m_condition);
    form->addRow(tr("&Items"), m_items);
    form->addRow(tr("Seed"), m_seed);
    form->addRow(tr("&People per item"), m_people);
    form->addRow(tr("Items per person"), m_each);
    form->addRow(tr("Attention checks"), m_checks);
    form->addRow(tr("Practice items"), m_practice);
    form->addRow(m_language->accessibleName(), m_language);
    QBoxLayout* texts = column({}, space::tight);
    for (QWidget* field : std::initializer_list<QWidget*>{m_instructions, m_consent, m_tags}) {
        texts->addWidget(makeLabel(field->accessibleName()));
        texts->addWidget(field);
    }
    texts->addWidget(m_tagsPerTrial);
    texts->addWidget(m_confidence);
    auto* fields = new QWidget;
    fields->setLayout(row({form, {texts, 1}}, space::section));
    fields->setEnabled(!initial.frozen());
    setLayout(withMargin(column({{fields, 1},
                                 makeFrame(Role::Card, column({m_plan}), space::normal),
                                 makeDialogButtons(this, m_save)},
                                space::wide),
                         space::wide));
    resize(size);
    fill();

    m_dataset->onPicked(this, [this](auto) { offerSlices(); });
    m_slice->onPicked(this, [this](const auto&) { check(); });
    m_condition->onPicked(this, [this](auto) { check(); });
    m_language->onPicked(this, [this](const auto&) { check(); });
    connect(m_name, &QLineEdit::textChanged, this, &DesignDialog::check);
    for (const QSpinBox* box : {m_items, m_people, m_each, m_checks, m_practice}) {
        connect(box, &QSpinBox::valueChanged, this, &DesignDialog::check);
    }
}

void DesignDialog::fill() {
    const StudyDesign& given = m_initial.design;
    std::vector<Picker<DatasetId>::Entry> datasets;
    for (const Dataset& dataset : m_overview.datasets) {
        if (dataset.labelled > 0) {
            datasets.emplace_back(dataset.id, dataset.name);
        }
    }
    m_dataset->setEntries(datasets);
    m_dataset->setValue(given.dataset);
    std::vector<Picker<Condition>::Entry> conditions;
    for (const Condition condition : {Condition::EndingsOnly, Condition::WholeStory, Condition::Reveal}) {
        conditions.emplace_back(condition, conditionName(condition));
    }
    m_condition->setEntries(conditions);
    m_condition->setValue(given.condition);
    m_items->setValue(given.items);
    m_seed->setValue(static_cast<int>(given.seed));
    m_people->setValue(given.peoplePerItem);
    m_each->setValue(given.itemsPerPerson);
    m_each->setSpecialValueText(tr("All"));
    m_checks->setValue(given.checks);
    m_practice->setValue(given.practice);
    std::vector<Picker<QString>::Entry> languages;
    for (const QString& code : studyLanguages()) {
        languages.emplace_back(code, QLocale::languageToString(QLocale(code).language()));
    }
    m_language->setEntries(languages);
    const auto spoken = std::ranges::find(languages, locale().language(), [](const auto& entry) {
        return QLocale(entry.value.value_or(QString())).language();
    });
    m_language->setValue(given.language.isEmpty() && spoken != languages.end() ? spoken->value
                                                                               : given.language);
    m_confidence->setChecked(given.asksConfidence);
    m_tagsPerTrial->setChecked(given.tagsPerTrial);
    m_tags->setText(given.tags.join(", "_L1));
    m_instructions->setPlainText(
        given.instructions == usualInstructions(given, m_overview) ? QString() : given.instructions);
    m_instructions->setTabChangesFocus(true);
    m_consent->setPlainText(given.consent);
    m_consent->setPlaceholderText(tr("If you write one, participants must agree to it before they start."));
    m_consent->setTabChangesFocus(true);
    offerSlices();
    m_slice->setValue(given.slice);
    check();
}

void DesignDialog::offerSlices() {
    std::vector<Picker<QString>::Entry> slices{{.label = tr("All items")}};
    for (const Slice& slice : m_overview.slices) {
        if (slice.dataset == m_dataset->value()) {
            slices.emplace_back(slice.name, slice.name);
        }
    }
    // A slice that has been deleted must not pass for all items.
    if (const QString& own = m_initial.design.slice;
        m_dataset->value() == m_initial.design.dataset && !own.isEmpty() &&
        std::ranges::count(slices, own, &Picker<QString>::Entry::value) == 0) {
        slices.emplace_back(own, own);
    }
    m_slice->setEntries(slices);
    check();
}

QString DesignDialog::name() const {
    return m_name->text().simplified();
}

StudyDesign DesignDialog::design() const {
    return {.dataset = m_dataset->value().value_or(DatasetId{}),
            .slice = m_slice->value().value_or(QString()),
            .items = m_items->value(),
            .seed = static_cast<std::uint32_t>(m_seed->value()),
            .condition = m_condition->value().value_or(Condition::EndingsOnly),
            .peoplePerItem = m_people->value(),
            .itemsPerPerson = m_each->value(),
            .checks = m_checks->value(),
            .instructions = m_instructions->toPlainText().trimmed(),
            .consent = m_consent->toPlainText().trimmed(),
            .tags = m_tags->text().split(QRegularExpression(uR"(\s*,\s*)"_s)),
            .tagsPerTrial = m_tagsPerTrial->isChecked(),
            .asksConfidence = m_confidence->isChecked(),
            .practice = m_practice->value(),
            .language = m_language->value().value_or(QString())};
}

void DesignDialog::check() {
    const StudyDesign chosen = design();
    const Dataset* dataset = m_overview.dataset(chosen.dataset);
    const auto slice = std::ranges::find_if(m_overview.slices, [&](const Slice& each) {
        return each.dataset == chosen.dataset && each.name == chosen.slice;
    });
    const bool sliced = slice != m_overview.slices.end();
    const int labelled = dataset != nullptr ? dataset->labelled : 0;
    const int available = sliced ? std::min(labelled, slice->items) : labelled;
    const auto clashes = [&](const Study& other) { return other.name == name() && other.id != m_initial.id; };
    QString problem;
    if (m_initial.frozen()) {
        problem = tr("The study has answers, so its design is frozen.");
    } else if (name().isEmpty() || std::ranges::any_of(m_overview.studies, clashes)) {
        problem = tr("The study needs a name of its own.");
    } else if (!sliced && !chosen.slice.isEmpty()) {
        problem = tr("The dataset has no slice named “%1”.").arg(chosen.slice);
    } else if (chosen.items > available) {
        problem = tr("There are only %Ln item(s) to draw from.", nullptr, available);
    } else if (chosen.items + chosen.practice > labelled) {
        problem = tr("Practice needs items beside the study’s own.");
    } else if (chosen.checks > chosen.itemsEach()) {
        problem = tr("There are more checks than items.");
    }
    QStringList lines{describePlan(chosen), problem};
    if (problem.isEmpty() && m_initial.participants > 0) {
        lines.append(
            tr("Saving removes its %n participant(s). Sheets that were sent out can then not be collected.",
               nullptr, m_initial.participants));
    }
    lines.removeAll(QString());
    m_plan->setText(lines.join(u'\n'));
    m_instructions->setPlaceholderText(usualInstructions(chosen, m_overview));
    m_instructions->viewport()->update(); // Qt repaints only when a placeholder comes or goes.
    m_save->setEnabled(problem.isEmpty());
}

} // namespace epilogue
