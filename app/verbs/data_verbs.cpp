// The verbs that move datasets into and out of a project.
#include "app/verbs/console.h"
#include "app/verbs/json.h"
#include "app/verbs/verbs.h"
#include "core/data/item_form.h"
#include "core/data/item_writer.h"
#include "core/options/options.h"
#include "core/project/importing.h"
#include "core/repair/revision.h"
#include "core/sources/import_sources.h"
#include "core/study/collection.h"

#include <QJsonArray>

namespace epilogue {
namespace {

QJsonObject datasetJson(const Dataset& dataset, const QString& parent) {
    return {{u"dataset"_s, dataset.name},
            {u"parent"_s, parent.isEmpty() ? QJsonValue() : QJsonValue(parent)},
            {u"items"_s, dataset.items},
            {u"labelled"_s, dataset.labelled},
            {u"endings"_s, dataset.endings},
            {u"source"_s, dataset.source},
            {u"scorings"_s, dataset.scorings},
            {u"fields"_s, QJsonArray::fromStringList(dataset.fields.keys())}};
}

void printDatasets(const std::vector<Dataset>& datasets, bool json) {
    QJsonArray list;
    std::vector<QStringList> rows{
        {Tr::tr("Dataset"), Tr::tr("Items"), Tr::tr("Labelled"), Tr::tr("Endings"), Tr::tr("Source")}};
    for (const Dataset& dataset : datasets) {
        const auto parent = std::ranges::find(datasets, dataset.parent, &Dataset::id);
        list.append(datasetJson(dataset, parent != datasets.end() ? parent->name : QString()));
        rows.push_back({dataset.name, QString::number(dataset.items), QString::number(dataset.labelled),
                        QString::number(dataset.endings), dataset.source});
    }
    if (json) {
        console::print(QJsonObject{{u"datasets"_s, list}});
    } else {
        console::printTable(rows);
    }
}

class ImportVerb : public ProjectVerb {
public:
    ImportVerb()
        : ProjectVerb("import", Tr::tr("Add files of stories as one dataset; creates the project")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("FILE", "", m_files,
                           Tr::tr("A table, a folder or archive of tables, another program’s log, or "
                                  "hf://datasets/ORG/NAME[/CONFIG]/SPLIT"));
        arguments.required("--as", "NAME", m_name, Tr::tr("The new dataset’s name"));
        arguments.optional("--version-of", "NAME", m_parent,
                           Tr::tr("The dataset that the files are an edited form of"));
        arguments.number("--answers-from", m_answersFrom, 1,
                         Tr::tr("The number of the first ending, 0 or 1; inferred if absent"));
        arguments.optional("--answer-form", "FORM", m_answerForm,
                           Tr::tr("numbers, letters or texts; inferred if absent"));
        arguments.optional("--answers", "FILE", m_options.answersFile,
                           Tr::tr("The answers, one on each line or with ids"));
        arguments.optional("--encoding", "NAME", m_options.table.encoding,
                           Tr::tr("Such as windows-1252 or gbk; detected if absent"));
        arguments.flag("--endings-from-plot", m_options.endingsFromPlot,
                       Tr::tr("Where the endings are only letters, take their texts from the plot"));
        arguments.flag("--shuffle", m_shuffle, Tr::tr("Shuffle each item’s endings"));
        arguments.flag("--keep-order", m_keepOrder,
                       Tr::tr("Do not shuffle them, even if the right one is always first"));
        arguments.number("--seed", m_seed, std::numeric_limits<std::int32_t>::max(),
                         Tr::tr("Decides the shuffle; 1 if absent"));
        arguments.flag("--renumber", m_options.renumber,
                       Tr::tr("Use row numbers in place of the files’ ids"));
        arguments.optional("--part", "NAME", m_options.table.part,
                           Tr::tr("A file within an archive or folder, or a workbook’s sheet"));
        arguments.optional("--separator", "CHARACTER", m_separator,
                           Tr::tr("Between cells, or the word tab; inferred if absent"));
        ColumnChoice& columns = m_options.columns;
        arguments.repeated("--plot", "COLUMN", columns.plot,
                           Tr::tr("By name or number. Once for running text, or once for each sentence"));
        arguments.repeated("--ending", "COLUMN", columns.endings,
                           Tr::tr("Once for a list, or once for each ending"));
        arguments.optional("--answer", "COLUMN", columns.answer, Tr::tr("The right ending"));
        arguments.optional("--id", "COLUMN", columns.id, Tr::tr("The item’s id"));
        arguments.optional("--title", "COLUMN", columns.title, Tr::tr("The story’s title"));
        arguments.number("--header-row", m_headerRow, 10'000,
                         Tr::tr("The line that names the columns, or 0 for none"));
    }

    ExitCode run(bool json) override {
        const auto [dataset, changes, warnings] = importedFiles();
        std::ranges::for_each(warnings, console::warn);
        QJsonObject result = datasetJson(dataset, m_parent);
        result.insert(u"warnings"_s, QJsonArray::fromStringList(warnings));
        if (dataset.parent) {
            result.insert(u"changes"_s, changesJson(changes));
        }
        if (json) {
            console::print(result);
        } else if (dataset.parent) {
            console::print(Revision{.dataset = dataset, .changes = changes}.summary());
        } else {
            printDatasets({dataset}, false);
        }
        return ExitCode::Done;
    }

private:
    [[nodiscard]] Revision importedFiles() const {
        if (m_parent.isEmpty()) {
            const auto [dataset, warnings] =
                importSources(projectPath(), m_files, m_name, options(), console::monitor());
            return {.dataset = dataset, .warnings = warnings};
        }
        Project project = openProject();
        return importVersion(project, datasetNamed(project, m_parent).id, m_files, m_name, options(),
                             console::monitor());
    }
    [[nodiscard]] ReadOptions options() const {
        ReadOptions chosen = m_options;
        chosen.answersFrom = m_answersFrom;
        chosen.columns.headerRow = m_headerRow;
        chosen.answerForm = answerFormFromKey(m_answerForm);
        if (!chosen.answerForm && !m_answerForm.isEmpty()) {
            throw OptionError(Tr::tr("--answer-form takes numbers, letters or texts."));
        }
        if (m_shuffle && m_keepOrder) {
            throw OptionError(Tr::tr("Give --shuffle or --keep-order, and not both."));
        }
        chosen.shuffle = m_shuffle || m_keepOrder ? std::optional(m_shuffle) : std::nullopt;
        chosen.seed = m_seed.value_or(chosen.seed);
        const QString separator =
            m_separator == "tab"_L1 || m_separator == R"(\t)"_L1 ? u"\t"_s : m_separator;
        if (separator.size() > 1 || separator == u'"' || separator == u'\n') {
            throw OptionError(Tr::tr("--separator takes one character, or the word tab."));
        }
        chosen.table.separator = separator.isEmpty() ? std::nullopt : std::optional(separator.front());
        return chosen;
    }

    QStringList m_files;
    QString m_name;
    QString m_parent;
    std::optional<std::uint32_t> m_answersFrom;
    std::optional<std::uint32_t> m_headerRow;
    std::optional<std::uint32_t> m_seed;
    QString m_separator;
    QString m_answerForm;
    bool m_shuffle = false;
    bool m_keepOrder = false;
    ReadOptions m_options;
};

class SampleVerb : public ProjectVerb {
public:
    SampleVerb()
        : ProjectVerb("sample", Tr::tr("Add the 400 model-written sample items; creates the project")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.flag("--whole", m_whole,
                       Tr::tr("Also add the corpus, and the items that need their plots"));
    }

    ExitCode run(bool json) override {
        Project project = Project::openOrCreate(projectPath());
        printDatasets(m_whole ? addWholeSample(project) : addSampleDatasets(project), json);
        return ExitCode::Done;
    }

private:
    bool m_whole = false;
};

class DatasetsVerb : public ProjectVerb {
public:
    DatasetsVerb() : ProjectVerb("datasets", Tr::tr("List the datasets")) {}

    ExitCode run(bool json) override {
        Project project = openProject();
        printDatasets(listDatasets(project), json);
        return ExitCode::Done;
    }
};

class ExportVerb : public ProjectVerb {
public:
    ExportVerb() : ProjectVerb("export", Tr::tr("Print a dataset’s items, or write them to a file")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("The dataset"));
        arguments.optional(
            "--out", "FILE", m_out,
            Tr::tr(
                "Write .csv, .tsv, .xlsx, .json, .jsonl, .parquet, .xml or .txt, perhaps with .gz or .zip"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const std::vector<Item> items = loadItems(project, datasetNamed(project, m_dataset).id);
        if (!m_out.isEmpty()) {
            requireNothingToCollect(project, m_out);
            writeItems(items, m_out);
            const int count = static_cast<int>(items.size());
            if (json) {
                console::print(QJsonObject{{u"file"_s, m_out}, {u"items"_s, count}});
            } else {
                console::print(Tr::tr("Wrote %n item(s) to %1.", nullptr, count).arg(m_out));
            }
        } else if (json) {
            std::ranges::for_each(items, [](const Item& item) { console::print(toJson(item)); });
        } else {
            std::vector<QStringList> rows{{Tr::tr("Id"), Tr::tr("Answer"), Tr::tr("Plot | endings")}};
            for (const Item& item : items) {
                rows.push_back({item.id, item.answer ? QString::number(*item.answer + 1) : QString(),
                                (QStringList(shownPlot(item)) + item.endings).join(" | "_L1)});
            }
            console::printTable(rows);
        }
        return ExitCode::Done;
    }

private:
    QString m_dataset;
    QString m_out;
};

} // namespace

void addDataVerbs(Verbs& verbs) {
    addVerbs<ImportVerb, SampleVerb, DatasetsVerb, ExportVerb>(verbs);
}

} // namespace epilogue
