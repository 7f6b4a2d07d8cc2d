#include "ui/bias/rules_tab.h"

#include "core/stats/wording.h"
#include "ui/bias/rule_dialog.h"
#include "ui/bias/rule_sources_bar.h"
#include "ui/bias/word_lists_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/interval_table.h"

namespace epilogue {
namespace {

std::vector<IntervalColumn> ruleColumns() {
    return {
        {.title = RulesTab::tr("Rule or probe")},
        {.title = RulesTab::tr("Applies"),
         .help = RulesTab::tr("The share of items whose endings it tells apart.")},
        {.title = RulesTab::tr("Accuracy"),
         .help = RulesTab::tr("On all items, with its 95% interval. A tie earns its share.")},
        {.title = RulesTab::tr("Where it applies")},
        {.title = u"p"_s,
         .help = RulesTab::tr("Of its lead over guessing, corrected for all that the audit tried. Every rule "
                              "is also tried reversed.")},
        {.title = RulesTab::tr("ρ with run"),
         .help = RulesTab::tr("Spearman’s correlation with the selected run’s scores, over all endings.")}};
}

QStringList cellsOf(const System& system, std::optional<double> correlation) {
    const Performance& result = system.result;
    const QString none = u"–"_s;
    return {system.readsPlot ? RulesTab::tr("%1 (sees the plot)").arg(system.name) : system.markedName(),
            result.overall.items > 0 ? percentText(result.coverage()) : none,
            result.overall.items > 0 ? system.withUnanswered(accuracyWithInterval(result.overall)) : none,
            result.applied.items > 0 ? accuracyWithCount(result.applied) : none,
            result.applied.items > 0 && system.caution.isEmpty() ? roughPValueText(system.adjustedP) : none,
            correlation ? signedText(*correlation) : none};
}

QString keyOfListed(const System& system) {
    return system.key + u'\n' + system.name;
}

IntervalRow ruleRow(const System& system, std::optional<double> correlation) {
    IntervalRow line{.key = keyOfListed(system), .cells = cellsOf(system, correlation)};
    if (system.accuracy().items > 0) {
        line.marks = {IntervalMark::of(
            system.accuracy(), system.readsPlot ? SystemGroup::ReadsStory : SystemGroup::EndingsOnly,
            system.significant() ? IntervalMark::Look::Solid : IntervalMark::Look::Grey)};
        line.chance = system.accuracy().chance();
    }
    return line;
}

/// Runs are left to the Results page, unless the finding is of one.
std::vector<int> listedByAccuracy(const SystemSet& set) {
    const std::vector<System>& systems = set.systems;
    std::vector<int> listed;
    for (int index = 0; index < std::ssize(systems); ++index) {
        const System& system = systems[index];
        if (system.kind == System::Kind::Rule ? !system.screening || system.result.applied.items > 0
                                              : system.kind == System::Kind::Probe || index == set.best) {
            listed.push_back(index);
        }
    }
    std::ranges::stable_sort(listed, std::greater(), [&](int index) {
        const Accuracy& accuracy = systems[index].accuracy();
        return accuracy.items > 0 ? accuracy.value() : -1;
    });
    return listed;
}

} // namespace

RulesTab::RulesTab(AuditSession& session)
    : AuditTab(session),
      m_table(named(new IntervalTable(ruleColumns(), {2, 4, 1, 3, 5}), "rules", tr("Rules and probes"))),
      m_description(named(makeParagraph({}, Role::Muted), "ruleDescription", {})),
      m_edit(makeButton("editRule", tr("Edit…"))), m_delete(makeButton("deleteRule", tr("Delete…"))) {
    QPushButton* add = makeButton("newRule", tr("New Rule…"));
    QPushButton* lists = makeButton("wordLists", tr("Word Lists…"));
    setLayout(
        column({row({{new RuleSourcesBar(session), 1}, lists}),
                {m_table, 1},
                row({{column({m_description,
                              makeParagraph(tr("A grey mark is not shown to beat guessing."), Role::Muted)},
                             0),
                      1},
                     m_edit,
                     m_delete,
                     add})}));

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RulesTab::showCurrentRule);
    connect(m_table, &QTableView::clicked, this, &RulesTab::showCurrentRule);
    connect(add, &QPushButton::clicked, this, [this] { editRule({}); });
    connect(m_edit, &QPushButton::clicked, this,
            [this] { editRule(currentSavedRule().value_or(SavedRule())); });
    connect(m_delete, &QPushButton::clicked, this, &RulesTab::removeRule);
    connect(lists, &QPushButton::clicked, this, &RulesTab::editWordLists);
}

void RulesTab::display() {
    const System* chosen = nullptr;
    for (const System& system : systems()) {
        if (system.kind == System::Kind::Rule && system.key.isEmpty() && !m_ownRules.contains(system.name) &&
            !m_listed.empty()) {
            chosen = &system;
        }
    }
    m_ownRules.clear();
    for (const System& system : systems()) {
        if (system.key.isEmpty()) {
            m_ownRules.append(system.name);
        }
    }
    if (const System* strongest = audit().set.strongestRule();
        strongest != nullptr && m_shownScope != scope()) {
        chosen = strongest;
    }
    m_shownScope = scope();
    m_listed = listedByAccuracy(audit().set);
    std::vector<IntervalRow> rows;
    rows.reserve(m_listed.size());
    for (const int index : m_listed) {
        rows.push_back(ruleRow(systems()[index], audit().correlations[index]));
    }
    m_table->setRows(std::move(rows));
    if (chosen != nullptr) {
        m_table->selectKey(keyOfListed(*chosen));
    } else if (!m_table->currentIndex().isValid()) {
        m_table->selectRow(0);
    }
    showCurrentRule();
}

const System* RulesTab::currentRule() const {
    const int row = m_table->currentIndex().row();
    return row >= 0 && row < std::ssize(m_listed) ? &systems().at(m_listed[row]) : nullptr;
}

void RulesTab::showCurrentRule() {
    m_edit->setVisible(currentSavedRule().has_value());
    m_delete->setVisible(currentSavedRule().has_value());
    if (const System* rule = currentRule()) {
        list(*rule);
    }
}

void RulesTab::list(const System& system) {
    m_description->setText(system.caution.isEmpty() ? system.description : system.caution);
    setRole(m_description, system.caution.isEmpty() ? Role::Muted : Role::Error);
    Q_EMIT listed({.title = system.name,
                   .groups = {{tr("Right"), system.result.right},
                              {tr("Wrong"), system.result.wrong},
                              {tr("Tied"), system.result.tied}},
                   .marker = system.measure});
}

std::optional<SavedRule> RulesTab::currentSavedRule() const {
    const System* rule = currentRule();
    for (const SavedRule& saved : workspace().overview().rules) {
        if (rule != nullptr && rule->key.isEmpty() && rule->name == saved.name) {
            return saved;
        }
    }
    return std::nullopt;
}

void RulesTab::editRule(const SavedRule& rule) {
    QStringList taken;
    std::ranges::transform(workspace().overview().rules, std::back_inserter(taken), &SavedRule::name);
    taken.removeAll(rule.name);
    auto* dialog = new RuleDialog(rule, taken, audit().survey, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, replaced = rule.name] {
        workspace().write(
            [edited = dialog->rule(), replaced](Project& project) { saveRule(project, edited, replaced); });
    });
    showDialog(dialog);
}

void RulesTab::removeRule() {
    const QString name = currentSavedRule().value_or(SavedRule()).name;
    confirm(this, tr("Delete the rule “%1”?").arg(name), tr("Slices that were saved from it stay."),
            tr("Delete"),
            [this, name] { workspace().write([name](Project& project) { deleteRule(project, name); }); });
}

void RulesTab::editWordLists() {
    auto* dialog = new WordListsDialog(workspace().overview().wordLists, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        workspace().write([lists = dialog->lists()](Project& project) { saveWordLists(project, lists); });
    });
    showDialog(dialog);
}

} // namespace epilogue
