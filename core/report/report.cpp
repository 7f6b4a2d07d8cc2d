#include "core/report/report.h"

#include "core/atlas/atlas_wording.h"
#include "core/bias/auditor.h"
#include "core/clusters/check_wording.h"
#include "core/clusters/results.h"
#include "core/report/interval_plot.h"
#include "core/results/tables.h"
#include "core/runs/repeat_command.h"
#include "core/runs/run_summary.h"
#include "core/stats/significance.h"
#include "core/stats/wording.h"
#include "core/study/reporting.h"

#include <QDate>
#include <QFileInfo>

namespace epilogue {
namespace {

Table rulesTable(const Audit& audit) {
    Table table{.header = {Tr::tr("Rule"), Tr::tr("Applies to"), Tr::tr("Accuracy"),
                           Tr::tr("Where it applies"), Tr::tr("Saw"), u"p"_s}};
    for (const System& system : audit.set.systems) {
        const Performance& result = system.result;
        if (system.kind == System::Kind::Rule &&
            (system.screening ? result.applied : result.overall).items > 0) {
            table.rows.push_back({system.markedName(), percentText(result.coverage()),
                                  system.withUnanswered(accuracyWithInterval(result.overall)),
                                  result.applied.items > 0 ? accuracyWithCount(result.applied) : u"–"_s,
                                  system.readsPlot ? Tr::tr("plot") : Tr::tr("endings"),
                                  pValueText(system.adjustedP)});
        }
    }
    return table;
}

QString ruleSourcesText(const Overview& overview) {
    const auto analyser = std::ranges::find(overview.analysers, overview.ruleChoice.analyser, &Analyser::id);
    const QString sentiment =
        Tr::tr("Sentiment is by %1.").arg(analyser != overview.analysers.end() ? analyser->name : u"VADER"_s);
    const auto corpus = overview.ruleCorpus();
    return corpus ? sentiment + u' ' + Tr::tr("The trigrams are from “%1”.").arg(overview.datasetName(corpus))
                  : sentiment;
}

void addCues(Document& document, std::span<const Cue> cues) {
    constexpr std::size_t shown = 12;
    Table table{.header = {Tr::tr("Cue"), Tr::tr("Right"), Tr::tr("Wrong"), u"q"_s}};
    int significant = 0;
    for (const Cue& cue : cues) {
        if (cue.q < significanceLevel && std::cmp_less_equal(++significant, shown)) {
            table.rows.push_back({cue.token, countText(cue.right), countText(cue.wrong), pValueText(cue.q)});
        }
    }
    document.addHeading(3, Tr::tr("Cues"));
    document.addParagraph(Tr::tr("%1 of %2 words and bigrams give the answer away, by a sign test at a false "
                                 "discovery rate of 5%. "
                                 "The counts are of items whose right or wrong ending alone has the cue.")
                              .arg(countText(significant), countText(std::ssize(cues))));
    document.addTable(table);
}

void addLeaks(Document& document, const Audit& audit, const Overview& overview) {
    Table table{.header = {Tr::tr("Other dataset"), Tr::tr("Items with a plot from it"),
                           Tr::tr("With the same endings too"), Tr::tr("But another answer"),
                           Tr::tr("Others with most of their text from it")}};
    for (const auto& [other, positions, related, relabelled] : audit.overlaps) {
        const QString name = overview.datasetName(other);
        table.rows.push_back(
            {related ? Tr::tr("%1, apart from this set’s own items").arg(name) : name,
             countText(std::ssize(positions.samePlot)), countText(std::ssize(positions.sameItem)),
             countText(std::ssize(positions.otherAnswer)), countText(std::ssize(positions.partial))});
    }
    Table flaws{.header = {Tr::tr("Flaw"), Tr::tr("Items")}};
    for (const FlawKind& kind : flawKinds()) {
        flaws.rows.push_back({kind.description, countText(std::ssize(audit.survey->flaws.*kind.items))});
    }
    document.addHeading(3, Tr::tr("Leaks and Flaws"));
    document.addTable(table);
    document.addTable(flaws);
}

void addPlotUse(Document& document, const Overview& overview, const Standings& standings) {
    bool first = true;
    for (const Standing& row : standings.rows) {
        const Run* run = overview.run(row.system.run);
        if (run != nullptr && row.system.readsPlot && !plotUseText(*run, overview).isEmpty()) {
            if (first) {
                document.addHeading(3, Tr::tr("Do the runs use the plot?"));
                document.addNote(
                    Tr::tr("Each run is checked on items of its own dataset that it has not learned from."));
                first = false;
            }
            document.addParagraph(u"%1. %2"_s.arg(titleOf(*run), plotUseText(*run, overview)));
        }
    }
}

void addResults(Document& document, Project& project, const Overview& overview, const Standings& standings) {
    constexpr std::size_t systemsInAFigure = 45; // Fills a page.
    document.addHeading(3, Tr::tr("Results"));
    document.addParagraph(standings.conclusion());
    for (std::span<const Standing> left = standings.rows; !left.empty();) {
        const std::size_t count = std::min(left.size(), systemsInAFigure);
        document.addFigure(intervalPlot(left.first(count)), Tr::tr("The accuracies of the table below"));
        left = left.subspan(count);
    }
    document.addTable(standingsTable(standings));
    document.addNote(standingsLegend(standings));
    for (const Standing& row : standings.rows) {
        const System& system = row.system;
        if (!system.caution.isEmpty()) {
            document.addNote(Tr::tr("%1: %2").arg(system.markedName(), system.caution));
        }
    }
    addPlotUse(document, overview, standings);
    if (standings.split) {
        document.addHeading(3, Tr::tr("Beside the published figures"));
        document.addTable(publishedTable(standings));
        document.addNote(publishedLegend());
    }
    for (const Standing& row : standings.rows) {
        const System& system = row.system;
        const auto controls =
            system.run ? storedControls(project, {.run = *system.run, .dataset = standings.dataset})
                       : std::nullopt;
        if (controls) {
            document.addHeading(3, Tr::tr("Controls for %1").arg(system.name));
            document.addTable(controlsTable(*controls));
        }
    }
}

void addDataset(Document& document, Project& project, const Overview& overview, const Dataset& dataset,
                Auditor& auditor, const Monitor& monitor) {
    const Audit audit = auditor.audit(project, {.scope = {.dataset = dataset.id}}, monitor);
    document.addHeading(2, dataset.name);
    document.addLead(audit.verdict.text());
    document.addParagraph(audit.verdict.evidence);
    if (!audit.set.systems.empty()) {
        addResults(document, project, overview, standingsOf(project, audit.set));
        document.addHeading(3, Tr::tr("Rules"));
        document.addTable(rulesTable(audit));
        document.addNote(Tr::tr("A tie earns its share. p is of a sign test for a lead over guessing, "
                                "corrected for all that was tried. "
                                "Rules that saw the plot are no part of the verdict."));
        document.addNote(ruleSourcesText(overview));
        addCues(document, audit.set.cues);
    }
    addLeaks(document, audit, overview);
}

void addClusters(Document& document, Project& project, const Overview& overview, const Run& run) {
    constexpr qsizetype shownWords = 10;
    const std::optional<Clustering> clustering =
        run.kind == RunKind::Clustering ? loadClustering(project, run) : std::nullopt;
    if (!clustering) {
        return;
    }
    const std::map<int, ClusterNote> notes = loadClusterNotes(project, run.id);
    Table table{
        .header = {Tr::tr("Cluster"), Tr::tr("Stories"), Tr::tr("Distinctive words"), Tr::tr("Note")}};
    for (int cluster = 0; const ClusterCard& card : clustering->cards) {
        table.rows.push_back({clusterName(*clustering, notes, cluster), countText(card.size),
                              card.words.mid(0, shownWords).join(", "_L1),
                              notes.contains(cluster) ? notes.at(cluster).note : QString()});
        ++cluster;
    }
    document.addHeading(2,
                        Tr::tr("Clusters of %1: %2").arg(overview.datasetName(run.spec.train), titleOf(run)));
    document.addParagraph(run.message);
    document.addTable(table);
    if (const auto& checks = clustering->checks) {
        const std::vector<QStringList> rows = checkRows(clustering->cards, *checks);
        document.addHeading(3, Tr::tr("Checks"));
        document.addTable({.header = rows.front(), .rows = {rows.begin() + 1, rows.end()}});
    }
}

void addAtlas(Document& document, Project& project, const Overview& overview, const Run& run) {
    const std::optional<Atlas> atlas = loadAtlas(project, run);
    if (!atlas) {
        return;
    }
    document.addHeading(2,
                        Tr::tr("Themes of %1: %2").arg(overview.datasetName(run.spec.train), titleOf(run)));
    document.addParagraph((QStringList{themesConclusion(*atlas)} + run.notes).join(u' '));
    document.addTable(themesTable(*atlas, 0));
    document.addHeading(3, Tr::tr("Checks"));
    document.addParagraph(checksConclusion(*atlas));
    document.addTable(atlasChecksTable(*atlas));
    const AtlasStories stories =
        loadAtlasStories(project, run.id, run.spec.train, *atlas).value_or(AtlasStories());
    if (const std::vector<ShapeSummary> shapes = summariseShapes(stories, stories.rowsIn(noTheme));
        !shapes.empty()) {
        document.addHeading(3, Tr::tr("Arcs"));
        document.addParagraph(shapesConclusion(shapes));
        document.addTable(shapesTable(shapes));
    }
}

void addStudy(Document& document, Project& project, const Study& study) {
    const StudyData data = loadStudyData(project, study.id);
    const StudyResults results = resultsOf(data);
    document.addHeading(2, Tr::tr("Study of %1: %2").arg(data.dataset, study.name));
    if (results.pooled.items == 0) {
        document.addParagraph(Tr::tr("It has no answers yet."));
        return;
    }
    document.addLead(pooledText(results));
    document.addParagraph(methodsParagraph(data));
}

void addProvenance(Document& document, Project& project, const Overview& overview) {
    document.addHeading(2, Tr::tr("What lies behind the figures"));
    document.addHeading(3, Tr::tr("Datasets"));
    for (const Dataset& dataset : overview.datasets) {
        document.addHeading(4, dataset.name);
        document.addNote(Tr::tr("Source: %1. Items: %2, of which %3 have an answer. Times tested on: %4.")
                             .arg(dataset.source, countText(dataset.items), countText(dataset.labelled),
                                  countText(dataset.scorings)));
        document.addCode("SHA-256 "_L1 + contentHash(project, dataset.id));
    }
    if (!overview.runs.empty()) {
        document.addHeading(3, Tr::tr("Runs"));
        document.addNote(Tr::tr("An option that a command leaves out has this version’s default."));
    }
    for (const Run& run : overview.runs) {
        document.addHeading(4, titleOf(run));
        document.addNote(
            (QStringList{u"%1, %2."_s.arg(statusName(run.status), run.engine), run.message} + run.notes)
                .join(u' '));
        document.addCode(repeatCommand(run, overview, project.path()));
    }
}

} // namespace

Document makeReport(Project& project, std::optional<DatasetId> only, const Monitor& monitor) {
    const FileNumbers decimalPoints;
    const Overview overview = readOverview(project);
    std::vector<Dataset> datasets = overview.datasets;
    std::erase_if(datasets,
                  [&](const Dataset& dataset) { return only ? dataset.id != only : dataset.labelled == 0; });
    // Test sets carry the results that count.
    std::ranges::stable_partition(datasets, &Dataset::scorings);

    Document document(Tr::tr("Audit of %1").arg(QFileInfo(project.path()).completeBaseName()));
    document.addNote(
        Tr::tr("Made on %1 with Epilogue %2. Is the benchmark solved by understanding, or by cues in its "
               "endings alone?")
            .arg(QDate::currentDate().toString(Qt::ISODate), QCoreApplication::applicationVersion()));
    if (datasets.empty()) {
        document.addParagraph(Tr::tr("The project has no items with answers."));
    }
    Auditor auditor;
    for (std::size_t done = 0; done < datasets.size(); ++done) {
        addDataset(document, project, overview, datasets[done], auditor,
                   monitor.part(fractionOf(done, datasets.size()), fractionOf(done + 1, datasets.size())));
    }
    for (const Run& run : overview.runs) {
        if (!only || run.spec.train == only || run.spec.test == only) {
            addAtlas(document, project, overview, run);
            addClusters(document, project, overview, run);
        }
    }
    for (const Study& study : overview.studies) {
        if (!only || study.design.dataset == only) {
            addStudy(document, project, study);
        }
    }
    addProvenance(document, project, overview);
    return document;
}

} // namespace epilogue
