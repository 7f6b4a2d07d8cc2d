// The report's last sections: repairs, studies, what lies behind the figures, and the references.
#include "core/repair/proof_wording.h"
#include "core/report/interval_plot.h"
#include "core/report/report_writer.h"
#include "core/runs/catalogue.h"
#include "core/runs/function_scorer.h"
#include "core/runs/repeat_command.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"
#include "core/study/reporting.h"

namespace epilogue {
namespace {

std::vector<PlottedAccuracy> plottedProof(const Proof& proof, const Standings& after) {
    std::vector<PlottedAccuracy> rows;
    for (const ProofRow& row : proof.rows) {
        using Group = PlottedAccuracy::Group;
        const auto standing =
            std::ranges::find(after.rows, row.name, [](const Standing& each) { return each.system.name; });
        const Group group = standing != after.rows.end()
                                ? PlottedAccuracy::groupOf(standing->system)
                                : PlottedAccuracy::groupOf({.readsPlot = row.readsPlot});
        rows.push_back(
            {.heading = labelOf(row), .name = Tr::tr("Before"), .group = group, .accuracy = row.before});
        rows.push_back(
            {.heading = labelOf(row), .name = Tr::tr("After"), .group = group, .accuracy = row.after});
    }
    return rows;
}

void writeRepair(ReportWriter& writer, const Proof& proof, const AuditedDataset& after) {
    Document& document = writer.document;
    const QString versions = Tr::tr("Before: “%1”. After: “%2”.").arg(proof.before.name, proof.after.name);
    document.addHeading(2, Tr::tr("Before and after: %1").arg(proof.after.name));
    document.addLead(proofHeadline(proof));
    document.addParagraph(
        Tr::tr("Changes since “%1”: %2.").arg(proof.before.name, changesText(proof.changes)) + u' ' +
        proofDetail(proof));
    addIntervalPlot(document, plottedProof(proof, after.standings), versions);
    const auto explainIfShown = [&](const System& system) {
        if (std::ranges::count(proof.rows, system.name, &ProofRow::name) > 0 ||
            std::ranges::count(proof.cues, system.name, &CueChange::name) > 0) {
            writer.explain(system);
        }
    };
    std::ranges::for_each(after.audit.set.systems, explainIfShown);
    explainIfShown({.name = Tr::tr("Forest probe"),
                    .description = Tr::tr(
                        "Random forests on the endings’ words and lengths, cross-validated on these items")});
    document.addTable(proofTable(proof), Tr::tr("Each system on both versions.") + u' ' + versions,
                      proofLegend());
    document.addTable(cueChangesTable(proof.cues), Tr::tr("What became of the cues.") + u' ' + versions);
}

} // namespace

void writeRepairs(ReportWriter& writer) {
    for (const Proof& proof : writer.proofs) {
        for (const AuditedDataset& audited : writer.audited) {
            if (audited.dataset.id == proof.after.id) {
                writeRepair(writer, proof, audited);
            }
        }
    }
}

void writeStudies(ReportWriter& writer) {
    for (const Study& study : writer.overview.studies) {
        if (!writer.choice.has(study.design.dataset)) {
            continue;
        }
        const StudyData data = loadStudyData(*writer.project, study.id);
        if (const StudyResults results = resultsOf(data); results.pooled.items > 0) {
            writer.document.addHeading(2, Tr::tr("Study of %1: %2").arg(data.dataset, study.name));
            writer.document.addLead(pooledText(results));
            writer.document.addParagraph(methodsParagraph(data));
        }
    }
}

void writeProvenance(ReportWriter& writer) {
    Document& document = writer.document;
    std::vector<Run> runs = writer.overview.runs;
    std::erase_if(runs, [&](const Run& run) { return !writer.concerns(run); });
    document.addHeading(2, Tr::tr("What lies behind the figures"));
    document.addHeading(3, Tr::tr("Datasets"));
    for (const Dataset& dataset : writer.overview.datasets) {
        const auto learnedFromIt = [&](const Run& run) {
            return run.spec.train == dataset.id || run.spec.corpus == dataset.id;
        };
        if (writer.choice.has(dataset.id) || std::ranges::any_of(runs, learnedFromIt)) {
            document.addHeading(4, dataset.name);
            document.addNote(Tr::tr("Source: %1. Items: %2, of which %3 have an answer. Times tested on: %4. "
                                    "The hash is of the imported items, not of a file.")
                                 .arg(dataset.source, countText(dataset.items), countText(dataset.labelled),
                                      countText(dataset.scorings)));
            document.addCode("SHA-256 "_L1 + contentHash(*writer.project, dataset.id));
        }
    }
    if (!runs.empty()) {
        document.addHeading(3, Tr::tr("Runs"));
        document.addNote(Tr::tr("An option that a command leaves out has this version’s default."));
    }
    for (const Run& run : runs) {
        document.addHeading(4, titleOf(run));
        document.addNote(
            (QStringList{u"%1, %2."_s.arg(statusName(run.status), run.engine), run.message} + run.notes)
                .join(u' '));
        document.addCode(repeatCommand(run, writer.overview, writer.project->path()));
    }
}

void writeReferences(ReportWriter& writer) {
    QStringList works;
    if (!writer.audited.empty()) {
        works +=
            u"Cai, Tu and Gimpel (2017). Pay Attention to the Ending: Strong Neural Baselines for the ROC Story Cloze Task. ACL."_s;
    }
    QStringList sources;
    for (const Run& run : writer.overview.runs) {
        const ModelEntry* model = findModel(run.spec.model);
        if (model != nullptr && run.kind != RunKind::Imported && writer.concerns(run) &&
            !works.contains(model->citation)) {
            sources += Tr::tr("The model %1: %2").arg(model->name, model->citation);
        }
    }
    if (sources.join(u' ').contains("Mernagh"_L1)) {
        works += u"Mernagh (2017). Predicting Short Story Endings. Stanford University."_s;
    }
    if (std::ranges::any_of(writer.audited, [](const AuditedDataset& audited) {
            return audited.standings.split.has_value();
        })) {
        works += clozeCitation;
    }
    if (std::ranges::any_of(writer.audited, [](const AuditedDataset& audited) {
            return audited.audit.set.probeAt(Depth::Quick) != nullptr;
        })) {
        sources += Tr::tr("The style features: %1").arg("Schwartz et al. (2017)."_L1);
    }
    if (!writer.audited.empty() && !writer.overview.ruleChoice.analyser) {
        sources += Tr::tr("The sentiment lexicon: %1").arg("VADER, Hutto and Gilbert (2014)."_L1);
    }
    if (std::ranges::any_of(writer.overview.runs, [&](const Run& run) {
            return run.kind == RunKind::Clustering && writer.concerns(run);
        })) {
        sources += Tr::tr("The map of the stories: %1").arg("UMAP, McInnes, Healy and Melville (2018)."_L1);
    }
    if (writer.hasHeatmap) {
        sources += Tr::tr("The calibration of the heatmap’s odds: %1").arg("Platt (1999)."_L1);
    }
    sources.removeDuplicates();
    writer.document.addHeading(2, Tr::tr("References"));
    for (const QString& reference : works + sources) {
        writer.document.addParagraph(reference);
    }
}

} // namespace epilogue
