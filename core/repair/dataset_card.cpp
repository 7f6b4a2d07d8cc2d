#include "core/repair/dataset_card.h"

#include "core/bias/auditor.h"
#include "core/data/mirrors.h"
#include "core/repair/proof_wording.h"
#include "core/results/tables.h"
#include "core/stats/wording.h"

#include <QCoreApplication>

namespace epilogue {
namespace {

class Card {
public:
    void heading(const QString& text) { m_blocks += "## "_L1 + text; }
    void paragraph(const QString& text) { m_blocks += markdownText(text); }
    void table(const Table& table) {
        m_blocks += table.rows.empty() ? QString() : toMarkdown(table).trimmed();
    }
    void verbatim(const QString& markdown) { m_blocks += markdown; }

    [[nodiscard]] QString text() {
        m_blocks.removeAll(QString());
        return m_blocks.join("\n\n"_L1) + u'\n';
    }

private:
    QStringList m_blocks;
};

void describeContents(Card& card, Project& project, const Dataset& dataset, const Dataset& original) {
    const std::vector<Item> items = loadItems(project, dataset.id);
    QMap<QString, int> writers;
    for (const Item& item : items) {
        if (item.fields.contains(modelWrittenField)) {
            ++writers[item.fields[modelWrittenField]];
        }
    }
    QStringList sentences{
        Tr::tr("%Ln item(s), of which %L1 have an answer.", nullptr, dataset.items).arg(dataset.labelled),
        Tr::tr("The items come from “%1” (%2), whose licence and credits apply.")
            .arg(original.name, original.source)};
    if (const auto pairs = static_cast<int>(mirrorPairs(items).size())) {
        sentences += Tr::tr("Mirrored pairs, whose endings are the same and whose answers differ: %L1. The "
                            "field %2 links them.")
                         .arg(pairs)
                         .arg(mirrorField);
    }
    for (const auto& [writer, count] : writers.asKeyValueRange()) {
        sentences += Tr::tr("Items with text that the model %1 wrote: %2. They have the field %3.")
                         .arg(writer, countText(count), modelWrittenField);
    }
    card.paragraph(sentences.join(u' '));
}

void describeAudit(Card& card, Project& project, const Dataset& dataset, const Monitor& monitor) {
    const Audit audit =
        Auditor().audit(project, {.scope = {.dataset = dataset.id}, .checksLeaks = false}, monitor);
    card.heading(Tr::tr("Audit"));
    card.paragraph(audit.verdict.text() + u' ' + audit.verdict.evidence);
    if (const Standings standings = standingsOf(project, audit.set); !standings.rows.empty()) {
        card.table(standingsTable(standings));
        card.paragraph(standingsLegend(standings));
    }
    Table flaws{.header = {Tr::tr("Flaw"), Tr::tr("Items")}};
    for (const FlawKind& kind : flawKinds()) {
        flaws.rows.push_back({kind.description, countText(std::ssize(audit.survey->flaws.*kind.items))});
    }
    card.table(flaws);
}

void describeRepair(Card& card, const Proof& proof) {
    constexpr std::size_t mostCues = 20;
    card.heading(Tr::tr("Changes"));
    card.paragraph(Tr::tr("Since “%1”: %2.").arg(proof.before.name, changesText(proof.changes)) + u' ' +
                   proofHeadline(proof) + u' ' + proofDetail(proof));
    card.table(proofTable(proof));
    card.paragraph(proofLegend());
    card.table(cueChangesTable(std::span(proof.cues).first(std::min(proof.cues.size(), mostCues))));
    if (proof.cues.size() > mostCues) {
        card.paragraph(Tr::tr("The table leaves out %Ln further cue(s).", nullptr,
                              static_cast<int>(proof.cues.size() - mostCues)));
    }
}

} // namespace

QString datasetCard(Project& project, const Dataset& dataset, const QString& task, const Monitor& monitor) {
    const FileNumbers decimalPoints;
    const std::vector<DatasetId> ancestors = ancestorsOf(listDatasets(project), dataset.id);
    const Dataset original = ancestors.empty() ? dataset : datasetWithId(project, ancestors.back());
    // The proof comes first, since it has the runs score the changed items.
    const std::optional<Proof> proof =
        ancestors.empty()
            ? std::nullopt
            : std::optional(proveRepair(project, {.version = dataset.id, .against = original.id},
                                        monitor.part(0, 0.8)));
    Card card;
    card.verbatim(
        u"---\ntask_categories:\n- multiple-choice\nconfigs:\n- config_name: default\n  data_files:\n  - split: test\n    path: data/items.parquet\n---"_s);
    card.verbatim("# "_L1 + markdownText(dataset.name));
    describeContents(card, project, dataset, original);
    describeAudit(card, project, dataset, monitor.part(0.8, 1));
    if (proof) {
        describeRepair(card, *proof);
    }
    card.heading(Tr::tr("Files"));
    Table files{.header = {Tr::tr("File"), Tr::tr("Holds")},
                .rows = {{u"data/items.parquet, data/items.jsonl"_s,
                          Tr::tr("id, plot, endings, and the answer, counting from 1")},
                         {u"data/items.csv"_s, Tr::tr("the same in the layout of Story Cloze")},
                         {u"changes.jsonl"_s,
                          Tr::tr("every change since the original, version by version, with its reason")}}};
    if (!task.isEmpty()) {
        files.rows.push_back(
            {u"harness/"_s, Tr::tr("the items with an answer, as a task for lm-evaluation-harness")});
    }
    card.table(files);
    if (!task.isEmpty()) {
        card.paragraph(Tr::tr("Run the task from this folder:"));
        card.verbatim(
            "    lm_eval --model hf --model_args pretrained=MODEL --include_path harness --tasks "_L1 + task);
    }
    card.paragraph(Tr::tr("Audited with Epilogue %1. SHA-256 of the items: %2")
                       .arg(QCoreApplication::applicationVersion(), contentHash(project, dataset.id)));
    return card.text();
}

} // namespace epilogue
