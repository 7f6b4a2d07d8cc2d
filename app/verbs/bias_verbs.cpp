// The verbs around the audit: overlap, adversarial filtering and sentiment analysers.
#include "app/verbs/console.h"
#include "app/verbs/json.h"
#include "app/verbs/verbs.h"
#include "core/bias/filter_check.h"
#include "core/data/overlap.h"
#include "core/features/treebank_sentiment.h"
#include "core/project/versions.h"
#include "core/stats/wording.h"
#include "core/systems/system_set.h"

#include <QJsonArray>

namespace epilogue {
namespace {

class OverlapVerb : public ProjectVerb {
public:
    OverlapVerb() : ProjectVerb("overlap", Tr::tr("Count the items of dataset B that occur in dataset A")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("A", "", m_known, Tr::tr("The dataset to look in"));
        arguments.required("B", "", m_sought, Tr::tr("The dataset whose items are counted"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const DatasetId first = datasetNamed(project, m_known).id;
        const DatasetId second = datasetNamed(project, m_sought).id;
        const bool related = shareLineage(listDatasets(project), first, second);
        const std::vector<Item> known = loadItems(project, first);
        const std::vector<Item> items = loadItems(project, second);
        const Overlap overlap = overlapBetween(known, items);
        const qint64 total = std::ssize(items);
        const qint64 plots = std::ssize(overlap.samePlot);
        const qint64 whole = std::ssize(overlap.sameItem);
        const qint64 conflicting = std::ssize(overlap.otherAnswer);
        const qint64 partial = std::ssize(overlap.partial);
        if (json) {
            console::print(QJsonObject{{u"items"_s, total},
                                       {u"same_plot"_s, plots},
                                       {u"same_item"_s, whole},
                                       {u"other_answer"_s, conflicting},
                                       {u"partial"_s, partial},
                                       {u"versions"_s, related}});
        } else {
            console::printTable(
                {{Tr::tr("Items of %1").arg(m_sought), QString::number(total)},
                 {Tr::tr("with a plot in %1").arg(m_known), QString::number(plots)},
                 {Tr::tr("with the same endings too"), QString::number(whole)},
                 {Tr::tr("but another answer"), QString::number(conflicting)},
                 {Tr::tr("others with most of their text in %1").arg(m_known), QString::number(partial)}});
            if (related) {
                console::print(Tr::tr(
                    "The two are versions of one dataset, so this is no leak. `diff` lists what changed."));
            }
        }
        return ExitCode::Done;
    }

private:
    QString m_known;
    QString m_sought;
};

QJsonObject stepJson(const FilterCheck& check, const CheckedStep& step) {
    QJsonArray systems;
    for (int system = 0; system < check.systems.size(); ++system) {
        systems.append(QJsonObject{{u"name"_s, check.systems[system]},
                                   {u"independent"_s, system > 0},
                                   {u"accuracy"_s, asJson(step.accuracies[system])}});
    }
    return {{u"kept"_s, step.kept},
            {u"accuracy"_s, step.highest().value()},
            {u"system"_s, check.systems[step.strongest()]},
            {u"systems"_s, systems}};
}

class FilterVerb : public ProjectVerb {
public:
    FilterVerb() : ProjectVerb("filter", Tr::tr("Remove the items that endings give away (AFLite)")) {}

    void declare(Arguments& arguments) override {
        constexpr auto largest = std::numeric_limits<std::int32_t>::max();
        ProjectVerb::declare(arguments);
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("A dataset with answers"));
        arguments.optional("--as", "NAME", m_name, Tr::tr("Save the kept items as a new version"));
        arguments.number("--keep", m_keep, largest,
                         Tr::tr("At least this many; if absent, as many as bring endings nearest to chance"));
        arguments.number("--seed", m_seed, largest, Tr::tr("Decides the partitions; 1 if absent"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const DatasetId source = datasetNamed(project, m_dataset).id;
        if (!m_name.isEmpty()) {
            requireUnusedDatasetName(project, m_name);
        }
        const Filtering filtering =
            filterDataset(project, source, {.seed = m_seed.value_or(1)}, console::monitor());
        const FilterCheck check =
            checkFiltering(filtering, systemsOn(project, {.dataset = source}, console::monitor()).systems);
        CheckedStep chosen = m_keep ? check.steps.front() : check.suggestedStep();
        QJsonArray steps;
        std::vector<QStringList> rows{QStringList{Tr::tr("Items kept")} + check.systems};
        for (const CheckedStep& step : check.steps) {
            chosen = m_keep && std::cmp_greater_equal(step.kept, *m_keep) ? step : chosen;
            steps.append(stepJson(check, step));
            QStringList& row = rows.emplace_back(QString::number(step.kept));
            for (const Accuracy& accuracy : step.accuracies) {
                row += accuracy.items > 0 ? accuracyWithInterval(accuracy) : u"–"_s;
            }
        }
        if (m_keep && std::cmp_greater(*m_keep, chosen.kept)) {
            console::warn(
                Tr::tr("Only %Ln item(s) have an answer, so all of those are kept.", nullptr, chosen.kept));
        } else if (m_keep && std::cmp_less(*m_keep, check.steps.back().kept)) {
            console::warn(Tr::tr("The filter goes no lower than %Ln item(s).", nullptr, chosen.kept));
        }
        const QJsonValue saved = m_name.isEmpty()
                                     ? QJsonValue()
                                     : saveFiltered(project, source, filtering, chosen.kept, m_name).name;
        if (json) {
            QJsonObject result = stepJson(check, chosen);
            result.insert(u"dataset"_s, saved);
            result.insert(u"conclusion"_s, check.conclusion(chosen));
            result.insert(u"steps"_s, steps);
            console::print(result);
            return ExitCode::Done;
        }
        console::printTable(rows);
        console::print(m_name.isEmpty()
                           ? Tr::tr("With --as NAME, %n item(s) would be saved.", nullptr, chosen.kept)
                           : Tr::tr("Saved %n item(s) as “%1”.", nullptr, chosen.kept).arg(m_name));
        console::print(check.conclusion(chosen));
        return ExitCode::Done;
    }

private:
    QString m_dataset;
    QString m_name;
    std::optional<std::uint32_t> m_keep;
    std::optional<std::uint32_t> m_seed;
};

class SentimentVerb : public ProjectVerb {
public:
    SentimentVerb()
        : ProjectVerb("sentiment", Tr::tr("Train a sentiment analyser on the Stanford Sentiment Treebank")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("FILE", "", m_files, Tr::tr("Trees, or sentences in fastText’s layout"));
        arguments.required("--vectors", "FILE", m_vectors, Tr::tr("Word vectors in GloVe’s text layout"));
        arguments.required("--as", "NAME", m_name, Tr::tr("The analyser’s name"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const auto [analyser, sentences, heldOut, warnings] =
            trainAnalyser(project, m_name, m_files, m_vectors, console::monitor());
        std::ranges::for_each(warnings, console::warn);
        if (json) {
            console::print(QJsonObject{{u"analyser"_s, analyser.name},
                                       {u"sentences"_s, sentences},
                                       {u"held_out_accuracy"_s, heldOut.value()},
                                       {u"warnings"_s, QJsonArray::fromStringList(warnings)}});
        } else {
            console::print(analyser.description);
        }
        return ExitCode::Done;
    }

private:
    QStringList m_files;
    QString m_vectors;
    QString m_name;
};

} // namespace

void addBiasVerbs(Verbs& verbs) {
    addVerbs<OverlapVerb, FilterVerb, SentimentVerb>(verbs);
}

} // namespace epilogue
