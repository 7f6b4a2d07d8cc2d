// A dataset's chapter of the report: its results, rules, cues, leaks and flaws.
#include "core/report/interval_plot.h"
#include "core/report/report_writer.h"
#include "core/results/tables.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"
#include "core/systems/groups.h"

namespace epilogue {
namespace {

QString ruleSourcesText(const Overview& overview) {
    const auto analyser = std::ranges::find(overview.analysers, overview.ruleChoice.analyser, &Analyser::id);
    const QString sentiment =
        Tr::tr("Sentiment is by %1.").arg(analyser != overview.analysers.end() ? analyser->name : u"VADER"_s);
    const auto corpus = overview.ruleCorpus();
    return corpus ? sentiment + u' ' + Tr::tr("The trigrams are from “%1”.").arg(overview.datasetName(corpus))
                  : sentiment;
}

void writeRules(ReportWriter& writer, const AuditedDataset& audited) {
    Table table{.header = {Tr::tr("Rule"), Tr::tr("Applies to"), Tr::tr("Accuracy"),
                           Tr::tr("Where it applies"), Tr::tr("Saw"), u"p"_s}};
    std::vector<const System*> listed;
    for (const System& system : audited.audit.set.systems) {
        const Performance& result = system.result;
        if (system.kind == System::Kind::Rule && result.applied.items > 0) {
            listed.push_back(&system);
            table.rows.push_back({system.markedName(), percentText(result.coverage()),
                                  system.withUnanswered(accuracyWithInterval(result.overall)),
                                  accuracyWithCount(result.applied),
                                  system.readsPlot ? Tr::tr("plot") : Tr::tr("endings"),
                                  roughPValueText(system.adjustedP)});
        }
    }
    writer.document.addHeading(3, Tr::tr("Rules"));
    writer.document.addTable(table, Tr::tr("Simple rules on “%1”.").arg(audited.dataset.name),
                             Tr::tr("A tie earns its share. p is of a sign test for a lead over guessing, "
                                    "corrected for all that was tried. "
                                    "Rules that saw the plot are no part of the verdict.") +
                                 u' ' + ruleSourcesText(writer.overview));
    for (const System* system : listed) {
        writer.explain(*system);
    }
}

void writePlotUse(ReportWriter& writer, const Standings& standings) {
    QStringList paragraphs;
    for (const Standing& row : standings.rows) {
        const Run* run = writer.overview.run(row.system.run);
        if (run != nullptr && row.system.readsPlot && !plotUseText(*run, writer.overview).isEmpty()) {
            paragraphs += u"%1. %2"_s.arg(titleOf(*run), plotUseText(*run, writer.overview));
        }
    }
    if (paragraphs.isEmpty()) {
        return;
    }
    writer.document.addHeading(3, Tr::tr("Do the runs use the plot?"));
    writer.document.addNote(
        Tr::tr("Each run is checked on items of its own dataset that it has not learned from."));
    for (const QString& paragraph : paragraphs) {
        writer.document.addParagraph(paragraph);
    }
}

std::vector<PlottedAccuracy> plottedStandings(const Standings& standings) {
    const QStringList headings{Tr::tr("Reads the story"), Tr::tr("Endings only"), Tr::tr("People")};
    std::vector<PlottedAccuracy> rows;
    for (const Standing& row : standings.rows) {
        const PlottedAccuracy::Group group = PlottedAccuracy::groupOf(row.system);
        rows.push_back({.heading = headings.at(static_cast<int>(group)),
                        .name = row.system.markedName(),
                        .group = group,
                        .accuracy = row.system.accuracy()});
    }
    std::ranges::stable_sort(rows, {}, &PlottedAccuracy::group);
    return rows;
}

void writePublished(Document& document, const AuditedDataset& audited) {
    Table table = publishedTable(audited.standings);
    std::erase_if(table.rows, [](const QStringList& row) { return row.back() == u'–'; });
    document.addHeading(3, Tr::tr("Beside the published figures"));
    document.addTable(
        table, Tr::tr("Published figures for “%1” that were measured here too.").arg(audited.dataset.name),
        publishedLegend());
}

} // namespace

void writeResults(ReportWriter& writer, const AuditedDataset& audited) {
    Document& document = writer.document;
    const Standings& standings = audited.standings;
    const QString& name = audited.dataset.name;
    document.addLead(audited.audit.verdict.headline);
    document.addParagraph((audited.audit.verdict.reach + u' ' + audited.audit.verdict.evidence).trimmed());
    if (standings.rows.empty()) {
        return;
    }
    document.addHeading(3, Tr::tr("Results"));
    document.addParagraph(standings.conclusion());
    QStringList caption{
        Tr::tr("The systems on “%1”. Rules for rare cues are shown only if they beat guessing.").arg(name)};
    if (std::ranges::any_of(standings.rows, [](const Standing& row) { return row.system.optimistic; })) {
        caption += Tr::tr("A held-out figure is optimistic, since the same items chose the run’s epochs.");
    }
    if (std::ranges::any_of(standings.rows,
                            [](const Standing& row) { return !row.system.caution.isEmpty(); })) {
        caption += Tr::tr("⚠ marks a figure that means little; the table of results says why.");
    }
    addIntervalPlot(document, plottedStandings(standings), caption.join(u' '));
    for (const Standing& row : standings.rows) {
        writer.explain(row.system);
    }
    document.addTable(standingsTable(standings), Tr::tr("Results on “%1”.").arg(name),
                      standingsLegend(standings));
    writePlotUse(writer, standings);
    writePublished(document, audited);
    for (const Standing& row : standings.rows) {
        const System& system = row.system;
        const auto controls =
            system.run ? storedControls(*writer.project, {.run = *system.run, .dataset = standings.dataset})
                       : std::nullopt;
        if (controls) {
            document.addHeading(3, Tr::tr("Controls for %1").arg(system.name));
            document.addTable(controlsTable(*controls),
                              Tr::tr("%1 on “%2”, with the plots spoiled.").arg(system.name, name));
        }
    }
}

void writeCues(ReportWriter& writer, const AuditedDataset& audited) {
    constexpr std::size_t shown = 12;
    const SystemSet& set = audited.audit.set;
    writeRules(writer, audited);
    Table table{.header = {Tr::tr("Cue"), Tr::tr("Right"), Tr::tr("Wrong"), Tr::tr("Effect"), u"q"_s}};
    int significant = 0;
    for (const Cue& cue : set.cues) {
        if (cue.q < significanceLevel && std::cmp_less_equal(++significant, shown)) {
            table.rows.push_back({cue.token, countText(cue.right), countText(cue.wrong),
                                  signedText(100 * cue.effect, 0), roughPValueText(cue.q)});
        }
    }
    // The scan allows false discoveries, so its list counts only where the audit has found bias.
    if (significant == 0 || set.finding.biased() != true) {
        return;
    }
    writer.document.addHeading(3, Tr::tr("Cues"));
    writer.document.addParagraph(
        Tr::tr("%1 of %2 words and bigrams give the answer away, by a sign test at a false "
               "discovery rate of 5%.")
            .arg(countText(significant), countText(std::ssize(set.cues))));
    writer.document.addTable(
        table, Tr::tr("The most significant cues in “%1”.").arg(audited.dataset.name),
        Tr::tr("Only items count in which some endings have the cue and others lack it. Right: the right "
               "ending is among those that have it. Effect: how far the share of Right lies from chance, in "
               "points. A cue with a positive effect marks right endings."));
}

void writeFields(ReportWriter& writer, const AuditedDataset& audited) {
    constexpr int mostFields = 3;
    constexpr int mostValues = 60;
    const SystemSet& set = audited.audit.set;
    if (!set.best) {
        return;
    }
    for (const QString& field : audited.dataset.groupingFields().mid(0, mostFields)) {
        const auto hasField = [&](const Item& item) { return item.fields.contains(field); };
        if (audited.dataset.fields[field] > mostValues ||
            std::ranges::none_of(set.labelled.items, hasField)) {
            continue;
        }
        const GroupedAccuracy grouped = accuracyByField(set.systems[*set.best], set.labelled, field);
        if (grouped.compared < 2) {
            continue;
        }
        Table table{.header = {field, Tr::tr("Accuracy"), Tr::tr("Above chance")}};
        for (const FieldGroup& group : std::span(grouped.groups).first(grouped.compared)) {
            table.rows.push_back({group.name(), grouped.markedFigure(group),
                                  grouped.isAboveChance(group) ? Tr::tr("yes") : QString()});
        }
        writer.document.addHeading(3, Tr::tr("By %1").arg(field));
        writer.document.addParagraph(grouped.conclusion());
        writer.document.addTable(
            table, Tr::tr("%1 on “%2”, by %3.").arg(grouped.system, audited.dataset.name, field),
            Tr::tr("The 95% intervals are corrected for the number of groups."));
    }
}

void writeFlaws(ReportWriter& writer, const AuditedDataset& audited) {
    const auto countOrDash = [](const std::vector<int>& items) {
        return items.empty() ? u"–"_s : countText(std::ssize(items));
    };
    Table leaks{.header = {Tr::tr("Other dataset"), Tr::tr("Items with a plot from it"),
                           Tr::tr("With the same endings too"), Tr::tr("But another answer"),
                           Tr::tr("Others with most of their text from it")}};
    for (const auto& [other, positions, related, relabelled] : audited.audit.overlaps) {
        const QString name = writer.overview.datasetName(other);
        leaks.rows.push_back({related ? Tr::tr("%1, apart from this set’s own items").arg(name) : name,
                              countOrDash(positions.samePlot), countOrDash(positions.sameItem),
                              countOrDash(positions.otherAnswer), countOrDash(positions.partial)});
    }
    Table flaws{.header = {Tr::tr("Flaw"), Tr::tr("Items")}};
    for (const FlawKind& kind : flawKinds()) {
        flaws.rows.push_back({kind.description, countOrDash(audited.audit.survey->flaws.*kind.items)});
    }
    writer.document.addHeading(3, Tr::tr("Leaks and flaws"));
    writer.document.addTable(leaks,
                             Tr::tr("Items of “%1” that occur in other datasets.").arg(audited.dataset.name));
    writer.document.addTable(flaws, Tr::tr("Items of “%1” that may be flawed.").arg(audited.dataset.name),
                             Tr::tr("Texts were compared by a program, and a likeness can be harmless."));
}

} // namespace epilogue
