#include "core/report/report.h"

#include "core/bias/auditor.h"
#include "core/report/report_writer.h"
#include "core/runs/catalogue.h"
#include "core/stats/wording.h"

#include <QDate>
#include <QFileInfo>

namespace epilogue {
namespace {

std::vector<Proof> proofsFor(Project& project, const ReportChoice& choice, const Monitor& monitor) {
    std::vector<Dataset> versions = listDatasets(project);
    std::erase_if(versions, [&](const Dataset& dataset) {
        return !dataset.parent || dataset.isCorpus() || dataset.labelled == 0 || !choice.has(dataset.id);
    });
    std::vector<Proof> proofs;
    proofs.reserve(versions.size());
    for (const Dataset& version : versions) {
        const std::size_t done = proofs.size();
        proofs.push_back(proveRepair(
            project, {.version = version.id},
            monitor.part(fractionOf(done, versions.size()), fractionOf(done + 1, versions.size()))));
    }
    return proofs;
}

std::vector<AuditedDataset> auditsFor(const ReportWriter& writer, const Monitor& monitor) {
    std::vector<Dataset> datasets = writer.overview.datasets;
    std::erase_if(datasets, [&](const Dataset& dataset) { return !writer.choice.has(dataset.id); });
    // A dataset without answers has only leaks and flaws to show, and gets a chapter if nothing else was
    // chosen.
    if (writer.choice.datasets.empty() || std::ranges::any_of(datasets, &Dataset::labelled)) {
        std::erase_if(datasets, [](const Dataset& dataset) { return dataset.labelled == 0; });
    }
    // Test sets carry the results that count.
    std::ranges::stable_partition(datasets, &Dataset::scorings);
    Auditor auditor;
    std::vector<AuditedDataset> audited;
    for (const Dataset& dataset : datasets) {
        const std::size_t done = audited.size();
        Audit audit = auditor.audit(
            *writer.project, {.scope = {.dataset = dataset.id}},
            monitor.part(fractionOf(done, datasets.size()), fractionOf(done + 1, datasets.size())));
        Standings standings =
            audit.set.systems.empty() ? Standings() : standingsOf(*writer.project, audit.set);
        audited.push_back({.dataset = dataset, .audit = std::move(audit), .standings = std::move(standings)});
    }
    return audited;
}

void writeDatasetChapter(ReportWriter& writer, const AuditedDataset& audited) {
    writer.document.addHeading(2, audited.dataset.name);
    for (const auto& [section, write] : {std::pair(ReportSection::Results, &writeResults),
                                         {ReportSection::Cues, &writeCues},
                                         {ReportSection::ByField, &writeFields},
                                         {ReportSection::Examples, &writeExamples},
                                         {ReportSection::Flaws, &writeFlaws}}) {
        if (writer.choice.has(section)) {
            write(writer, audited);
        }
    }
}

void writeSections(ReportWriter& writer, const Monitor& monitor) {
    const auto writeIfChosen = [&](ReportSection section, void (*write)(ReportWriter&)) {
        throwIfStopped(monitor.stop);
        if (writer.choice.has(section)) {
            write(writer);
        }
    };
    writeIfChosen(ReportSection::Summary, writeSummary);
    writeIfChosen(ReportSection::Methods, writeMethods);
    for (const AuditedDataset& audited : writer.audited) {
        throwIfStopped(monitor.stop);
        writeDatasetChapter(writer, audited);
    }
    if (writer.choice.has(ReportSection::Heatmap)) {
        writeHeatmap(writer, monitor);
    }
    writeIfChosen(ReportSection::Atlas, writeAtlases);
    writeIfChosen(ReportSection::Repair, writeRepairs);
    writeIfChosen(ReportSection::Studies, writeStudies);
    writeIfChosen(ReportSection::Provenance, writeProvenance);
    writeIfChosen(ReportSection::References, writeReferences);
    writer.document.finish();
}

} // namespace

std::vector<ReportSectionName> reportSections() {
    using enum ReportSection;
    return {{.section = Summary, .key = u"summary"_s, .title = Tr::tr("Summary")},
            {.section = Methods, .key = u"methods"_s, .title = Tr::tr("Methods")},
            {.section = Results, .key = u"results"_s, .title = Tr::tr("Results")},
            {.section = Cues, .key = u"cues"_s, .title = Tr::tr("Rules and cues")},
            {.section = ByField, .key = u"fields"_s, .title = Tr::tr("By field")},
            {.section = Examples, .key = u"examples"_s, .title = Tr::tr("Example items")},
            {.section = Flaws, .key = u"flaws"_s, .title = Tr::tr("Leaks and flaws")},
            {.section = Heatmap, .key = u"heatmap"_s, .title = Tr::tr("Heatmap")},
            {.section = Atlas, .key = u"atlas"_s, .title = Tr::tr("Atlas and clusters")},
            {.section = Repair, .key = u"repair"_s, .title = Tr::tr("Before and after a repair")},
            {.section = Studies, .key = u"studies"_s, .title = Tr::tr("Studies")},
            {.section = Provenance, .key = u"provenance"_s, .title = Tr::tr("Hashes and commands")},
            {.section = References, .key = u"references"_s, .title = Tr::tr("References")}};
}

ReportSection reportSectionNamed(const QString& key) {
    QStringList keys;
    for (const ReportSectionName& name : reportSections()) {
        if (name.key == key) {
            return name.section;
        }
        keys += name.key;
    }
    throw OptionError(
        Tr::tr("A report has no section “%1”. Its sections are: %2.").arg(key, keys.join(", "_L1)));
}

void ReportWriter::explain(const System& system) {
    const Run* run = overview.run(system.run);
    const ModelEntry* model = run != nullptr ? findModel(run->spec.model) : nullptr;
    // All runs of a model share one note.
    const QString key = model != nullptr ? model->name : system.name + u'\n' + system.description;
    const QString description = model != nullptr ? model->description : system.description;
    if (description.isEmpty() || explained.contains(key)) {
        return;
    }
    explained += key;
    const QString name =
        model != nullptr ? Tr::tr("%1, a run of the model %2").arg(system.name, model->name) : system.name;
    document.addNote(
        Tr::tr("%1: %2").arg(name, description.back().isLetterOrNumber() ? description + u'.' : description));
}

bool ReportWriter::concerns(const Run& run) const {
    return choice.has(run.spec.train) || std::ranges::any_of(choice.datasets, [&](DatasetId dataset) {
               return run.spec.test == dataset || run.hasScored(dataset);
           });
}

Document makeReport(Project& project, const ReportChoice& choice, const Monitor& monitor) {
    constexpr double proofsEnd = 0.3;
    constexpr double auditsEnd = 0.9;
    const FileNumbers decimalPoints;
    ReportWriter writer{
        .project = &project,
        .choice = choice,
        .document = Document(Tr::tr("Audit of %1").arg(QFileInfo(project.path()).completeBaseName()))};
    // A proof may add predictions, which the other sections must then show too.
    if (choice.has(ReportSection::Repair)) {
        writer.proofs = proofsFor(project, choice, monitor.part(0, proofsEnd));
    }
    writer.overview = readOverview(project);
    writer.audited = auditsFor(writer, monitor.part(proofsEnd, auditsEnd));

    Document& document = writer.document;
    document.addNote(
        Tr::tr("Made on %1 with Epilogue %2. Is the benchmark solved by understanding, or by cues in its "
               "endings alone?")
            .arg(QDate::currentDate().toString(Qt::ISODate), QCoreApplication::applicationVersion()));
    if (writer.audited.empty()) {
        document.addParagraph(Tr::tr("The project has no items with answers."));
    }
    const std::size_t opening = document.blocks().size();
    writeSections(writer, monitor.part(auditsEnd, 1));
    if (document.blocks().size() == opening) {
        document.addParagraph(Tr::tr("The chosen sections have nothing to show for these datasets."));
    }
    return document;
}

} // namespace epilogue
