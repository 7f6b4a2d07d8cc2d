// The verbs that test and sum up a run's explanations over many items.
#include "app/verbs/console.h"
#include "app/verbs/json.h"
#include "app/verbs/run_verb.h"
#include "app/verbs/verbs.h"
#include "core/explanations/faithfulness.h"
#include "core/explanations/reliance.h"
#include "core/project/datasets.h"
#include "core/project/slices.h"
#include "core/stats/wording.h"

#include <QJsonArray>

namespace epilogue {
namespace {

class ManyItemsVerb : public ProjectVerb {
public:
    ManyItemsVerb(const char* word, const QString& purpose, int usualItems)
        : ProjectVerb(word, purpose), m_usualItems(usualItems) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--run", "ID", m_run, Tr::tr("A run’s number, as `runs` lists it"));
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("The dataset"));
        arguments.optional("--slice", "NAME", m_slice,
                           Tr::tr("Only these of its items; FIELD=VALUE names a slice too"));
        arguments.number("--items", m_items, std::numeric_limits<std::int32_t>::max(),
                         Tr::tr("The size of the sample; %1 if absent").arg(m_usualItems));
    }

protected:
    [[nodiscard]] AnalysisSubject subject(Project& project) const {
        const DatasetId dataset = datasetNamed(project, m_dataset).id;
        return {.run = runIdIn(m_run),
                .dataset = dataset,
                .slice = m_slice.isEmpty() ? std::nullopt
                                           : std::optional(sliceNamed(project, dataset, m_slice).id)};
    }

    [[nodiscard]] int items() const {
        if (m_items == 0) {
            throw OptionError(Tr::tr("--items takes a number from 1."));
        }
        return static_cast<int>(m_items.value_or(m_usualItems));
    }

private:
    QString m_run;
    QString m_dataset;
    QString m_slice;
    std::optional<std::uint32_t> m_items;
    int m_usualItems;
};

QString estimateText(const MeanEstimate& estimate) {
    return Tr::tr("%1 (%2 to %3)")
        .arg(signedText(estimate.mean), signedText(estimate.interval.low),
             signedText(estimate.interval.high));
}

class FaithfulnessVerb : public ManyItemsVerb {
public:
    FaithfulnessVerb()
        : ManyItemsVerb("faithfulness",
                        Tr::tr("Test a run’s maps, by removing the plot words that each ranks highest"),
                        usualFaithfulnessItems) {}

    ExitCode run(bool json) override {
        Project project = openProject();
        const AnalysisSubject asked = subject(project);
        const Faithfulness result = measureFaithfulness(project, asked, items(), console::monitor());
        if (result.onlyGuesses && json) {
            console::warn(guessingCaution());
        }
        QJsonArray maps;
        std::vector<QStringList> rows{{Tr::tr("Top fifth by"), Tr::tr("Fall of the lead, in log-odds")}};
        for (const MapFaithfulness& map : result.maps) {
            maps.append(QJsonObject{{u"name"_s, keyOf(map.kind)},
                                    {u"drop"_s, map.drop.mean},
                                    {u"interval"_s, asJson(map.drop.interval)},
                                    {u"random_drop"_s, result.randomDrop.mean}});
            rows.push_back({nameOf(map.kind), estimateText(map.drop)});
        }
        rows.push_back({Tr::tr("Random words"), estimateText(result.randomDrop)});
        if (json) {
            console::print(QJsonObject{
                {u"items"_s, result.items}, {u"best"_s, keyOf(result.best())}, {u"maps"_s, maps}});
        } else {
            console::printTable(rows);
            console::print(u'\n' +
                           Tr::tr("%1: %2").arg(
                               nameOf(result.best()),
                               result.textFor(result.best(), datasetWithId(project, asked.dataset).name)));
        }
        return ExitCode::Done;
    }
};

class RelianceVerb : public ManyItemsVerb {
public:
    RelianceVerb()
        : ManyItemsVerb("reliance", Tr::tr("Say which sentences and words of the plots a run leans on"),
                        200) {}

    ExitCode run(bool json) override {
        Project project = openProject();
        const AnalysisSubject asked = subject(project);
        const Reliance reliance = measureReliance(project, asked, items(), console::monitor());
        if (json) {
            print(project, asked.dataset, reliance);
            return ExitCode::Done;
        }
        console::print(reliance.conclusion() + u'\n');
        std::vector<QStringList> rows{
            {Tr::tr("Sentence"), Tr::tr("Effect, in log-odds"), Tr::tr("Towards the right ending")}};
        for (int place = 0; const SentenceReliance& sentence : reliance.sentences) {
            rows.push_back(
                {sentencePlaceName(place++), estimateText(sentence.size), estimateText(sentence.help)});
        }
        console::printTable(rows);
        if (!reliance.words.empty()) {
            console::print(QString());
            console::printTable(wordsTable(reliance).allRows());
        }
        return ExitCode::Done;
    }

private:
    static void print(Project& project, DatasetId dataset, const Reliance& reliance) {
        if (reliance.onlyGuesses) {
            console::warn(guessingCaution());
        }
        QJsonArray sentences;
        for (const auto& [size, help, items] : reliance.sentences) {
            sentences.append(QJsonObject{{u"from_end"_s, sentences.size()},
                                         {u"size"_s, size.mean},
                                         {u"interval"_s, asJson(size.interval)},
                                         {u"help"_s, help.mean},
                                         {u"items"_s, items}});
        }
        QJsonArray words;
        for (const auto& [word, size, help, positions] : reliance.words) {
            QJsonArray ids;
            for (const int position : positions) {
                ids.append(loadItem(project, {.dataset = dataset, .position = position}).id);
            }
            words.append(
                QJsonObject{{u"word"_s, word}, {u"size"_s, size}, {u"help"_s, help}, {u"ids"_s, ids}});
        }
        console::print(
            QJsonObject{{u"items"_s, reliance.items}, {u"sentences"_s, sentences}, {u"words"_s, words}});
    }
};

} // namespace

void addExplanationVerbs(Verbs& verbs) {
    addVerbs<FaithfulnessVerb, RelianceVerb>(verbs);
}

} // namespace epilogue
