// The verbs that compare systems and write the findings up.
#include "app/verbs/console.h"
#include "app/verbs/groups_output.h"
#include "app/verbs/json.h"
#include "app/verbs/run_verb.h"
#include "app/verbs/verbs.h"
#include "core/project/runs.h"
#include "core/results/data_map.h"
#include "core/results/tables.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"
#include "core/study/collection.h"
#include "ui/pdf/report_file.h"

#include <QJsonArray>

namespace epilogue {
namespace {

QJsonObject standingJson(const Standing& row, const Standings& standings) {
    const System& system = row.system;
    const bool tested = row.verdict != Standing::Verdict::Untested;
    QJsonValue published;
    for (const PublishedFigure& figure : publishedFigures()) {
        const auto percent = standings.split ? figure.on(*standings.split) : std::nullopt;
        if (percent && system.key == figure.key) {
            published = *percent / 100;
        }
    }
    return {{u"name"_s, system.name},
            {u"kind"_s, QStringList{u"rule"_s, u"probe"_s, u"run"_s, u"imported"_s, u"people"_s}.at(
                            static_cast<int>(system.kind))},
            {u"run"_s, asJson(system.run)},
            {u"items"_s, system.accuracy().items},
            {u"unanswered"_s, system.unanswered},
            {u"accuracy"_s, system.accuracy().value()},
            {u"interval"_s, asJson(system.accuracy().interval())},
            {u"seeds"_s, row.spread ? QJsonValue(QJsonObject{{u"count"_s, row.spread->seeds},
                                                             {u"mean"_s, row.spread->mean},
                                                             {u"deviation"_s, row.spread->deviation}})
                                    : QJsonValue()},
            {u"hard_accuracy"_s, asJson(row.onHard)},
            {u"pairs"_s, row.onPairs.items},
            {u"pair_accuracy"_s, asJson(row.onPairs)},
            {u"plot"_s, system.readsPlot},
            {u"uses_plot"_s, row.usesPlot ? QJsonValue(*row.usesPlot) : QJsonValue()},
            {u"without_plot"_s, row.withoutPlot
                                    ? QJsonValue(QJsonObject{{u"accuracy"_s, row.withoutPlot->accuracy},
                                                             {u"twin"_s, asJson(row.withoutPlot->twin)}})
                                    : QJsonValue()},
            {u"trained_on"_s, system.trainedOn.isEmpty() ? QJsonValue() : QJsonValue(system.trainedOn)},
            {u"corpus"_s, system.sawCorpus},
            {u"pretrained"_s, system.pretrained},
            {u"beats_ending_only"_s,
             tested ? QJsonValue(row.verdict == Standing::Verdict::Better) : QJsonValue()},
            {u"holm_p"_s, tested ? QJsonValue(row.adjustedP) : QJsonValue()},
            {u"holm_family"_s, tested ? QJsonValue(row.familySize) : QJsonValue()},
            {u"published"_s, published},
            {u"caution"_s, system.caution}};
}

class ResultsVerb : public ProjectVerb {
public:
    ResultsVerb() : ProjectVerb("results", Tr::tr("Compare every system on a dataset")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("The dataset"));
        arguments.optional("--slice", "NAME", m_slice,
                           Tr::tr("Only these of its items; FIELD=VALUE names a slice too"));
        arguments.optional("--by", "FIELD", m_field,
                           Tr::tr("Also give the figures for each value of this field"));
        arguments.optional("--out", "FILE", m_out, Tr::tr("Also write the table as .csv, .tsv, .md or .tex"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const Dataset dataset = datasetNamed(project, m_dataset);
        const ItemScope scope{.dataset = dataset.id,
                              .slice = m_slice.isEmpty()
                                           ? std::nullopt
                                           : std::optional(sliceNamed(project, dataset.id, m_slice).id)};
        const SystemSet set = systemsOn(project, scope, console::monitor());
        const Standings standings = standingsOf(project, set);
        if (standings.rows.empty()) {
            throw Error(Tr::tr("These items have no answers, so no system can be right or wrong."));
        }
        const GroupedAccuracy grouped = m_field.isEmpty() ? GroupedAccuracy() : findingByField(set, m_field);
        std::vector<GroupedAccuracy> bySystem;
        for (const Standing& row : m_field.isEmpty() ? std::span<const Standing>() : standings.rows) {
            if (json || row.isBaseline || row.system.kind != System::Kind::Rule) {
                bySystem.push_back(accuracyByField(row.system, set.labelled, m_field));
            }
        }
        if (!m_out.isEmpty()) {
            requireNothingToCollect(project, m_out);
            saveTable(standingsTable(standings), m_out);
        }
        if (json) {
            QJsonArray systems;
            for (const Standing& row : standings.rows) {
                systems.append(standingJson(row, standings));
            }
            QJsonObject result{{u"baseline"_s, standings.finding.judged()
                                                   ? QJsonValue(standings.finding.system)
                                                   : QJsonValue()},
                               {u"finding"_s, findingJson(standings.finding)},
                               {u"scorings"_s, standings.scorings},
                               {u"systems"_s, systems}};
            if (!m_field.isEmpty()) {
                result.insert(u"groups"_s, groupsJson(grouped, standings.finding, bySystem));
            }
            console::print(result);
            return ExitCode::Done;
        }
        console::printTable(standingsTable(standings).allRows());
        console::print(u'\n' + standings.conclusion() + u'\n' + standingsLegend(standings));
        if (standings.split) {
            console::print(u'\n' + publishedLegend());
            console::printTable(publishedTable(standings).allRows());
        }
        std::ranges::for_each(bySystem, printGroups);
        return ExitCode::Done;
    }

private:
    QString m_dataset;
    QString m_slice;
    QString m_field;
    QString m_out;
};

class ControlsVerb : public ProjectVerb {
public:
    ControlsVerb()
        : ProjectVerb("controls", Tr::tr("Rescore a run with the plots removed, shuffled and swapped")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--run", "ID", m_run, Tr::tr("The run’s number"));
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("A dataset that it has scored"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const AnalysisSubject subject{.run = runIdIn(m_run), .dataset = datasetNamed(project, m_dataset).id};
        const auto stored = storedControls(project, subject);
        const std::vector<ControlResult> results =
            stored ? *stored : computeControls(project, subject, console::monitor());
        const PlotSwap swap = plotSwapOf(results, runWithId(project, subject.run), subject.dataset);
        QJsonObject controls{{u"uses_plot"_s, swap.usesPlot}};
        for (const ControlResult& result : results) {
            controls.insert(keyOf(result.control),
                            QJsonObject{{u"accuracy"_s, result.accuracy.value()},
                                        {u"items"_s, result.accuracy.items},
                                        {u"lost"_s, static_cast<int>(result.lost.size())},
                                        {u"gained"_s, static_cast<int>(result.gained.size())},
                                        {u"changed"_s, result.changed},
                                        {u"p"_s, result.p}});
        }
        if (json) {
            console::print(controls);
        } else {
            console::printTable(controlsTable(results).allRows());
            console::print(u'\n' + plotUseText(swap, m_dataset));
        }
        return ExitCode::Done;
    }

private:
    QString m_run;
    QString m_dataset;
};

class DataMapVerb : public ProjectVerb {
public:
    DataMapVerb()
        : ProjectVerb("data-map", Tr::tr("List a run’s training items, the most doubtful answer first")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--run", "ID", m_run, Tr::tr("The run’s number"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const Run run = runWithId(project, runIdIn(m_run));
        const std::vector<Item> items = loadItems(project, run.spec.train);
        const std::vector<MappedItem> map = dataMapOf(loadDynamics(project, run.id), items);
        if (map.empty()) {
            throw Error(Tr::tr("A data map needs a run that has trained for two or more epochs."));
        }
        std::vector<QStringList> rows{
            {Tr::tr("Id"), Tr::tr("Confidence"), Tr::tr("Variability"), Tr::tr("Region")}};
        for (const auto& [position, confidence, variability, region] : map) {
            const QString word =
                QStringList{u"doubtful"_s, u"ambiguous"_s, u"easy"_s}.at(static_cast<int>(region));
            const QString& id = items.at(position).id;
            rows.push_back({id, percentText(confidence), percentText(variability), word});
            if (json) {
                console::print(QJsonObject{{u"id"_s, id},
                                           {u"confidence"_s, confidence},
                                           {u"variability"_s, variability},
                                           {u"region"_s, word}});
            }
        }
        if (!json) {
            console::printTable(rows);
        }
        return ExitCode::Done;
    }

private:
    QString m_run;
};

class ReportVerb : public ProjectVerb {
public:
    ReportVerb() : ProjectVerb("report", Tr::tr("Write the audit as HTML, a PDF or a LaTeX bundle")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        QStringList keys;
        for (const ReportSectionName& section : reportSections()) {
            keys += section.key;
        }
        arguments.required("--out", "FILE", m_out,
                           Tr::tr("A .html or .pdf file, or a .zip of tables and figures for LaTeX"));
        arguments.repeated("--dataset", "NAME", m_datasets, Tr::tr("Only these datasets; all if absent"));
        arguments.repeated("--section", "NAME", m_sections,
                           Tr::tr("Only these sections: %1").arg(keys.join(", "_L1)));
    }

    [[nodiscard]] bool needsFonts() const override { return reportNeedsFonts(m_out); }

    ExitCode run(bool json) override {
        ReportChoice choice;
        for (const QString& key : m_sections) {
            choice.sections.insert(reportSectionNamed(key));
        }
        Project project = openProject();
        for (const QString& wanted : m_datasets) {
            if (const std::optional<DatasetId> dataset = datasetIfNamed(project, wanted)) {
                choice.datasets.insert(*dataset);
            }
        }
        std::ignore = reportFormatOf(m_out); // A wrong name fails before the audits, and not after them.
        saveDocument(makeReport(project, choice, console::monitor()), m_out);
        if (json) {
            console::print(QJsonObject{{u"file"_s, m_out}});
        } else {
            console::print(Tr::tr("Wrote %1.").arg(m_out));
        }
        return ExitCode::Done;
    }

private:
    QString m_out;
    QStringList m_datasets;
    QStringList m_sections;
};

} // namespace

void addResultsVerbs(Verbs& verbs) {
    addVerbs<ResultsVerb, ControlsVerb, DataMapVerb, ReportVerb>(verbs);
}

} // namespace epilogue
