// The verb that reports what gives a dataset's answers away.
#include "app/verbs/console.h"
#include "app/verbs/groups_output.h"
#include "app/verbs/json.h"
#include "app/verbs/verbs.h"
#include "core/bias/auditor.h"
#include "core/bias/giveaways.h"
#include "core/features/pretrained_sentiment.h"
#include "core/options/options.h"
#include "core/options/placement.h"
#include "core/project/runs.h"
#include "core/project/slices.h"
#include "core/stats/significance.h"
#include "core/stats/wording.h"

#include <QJsonArray>

namespace epilogue {
namespace {

QJsonObject auditedSystemJson(const System& system, std::optional<double> correlation) {
    const Performance& result = system.result;
    return {{u"name"_s, system.name},
            {u"items"_s, result.overall.items},
            {u"unanswered"_s, system.unanswered},
            {u"coverage"_s, result.coverage()},
            {u"accuracy"_s, result.overall.value()},
            {u"interval"_s, asJson(result.overall.interval())},
            {u"accuracy_where_applies"_s, result.applied.value()},
            {u"chance"_s, result.overall.chance()},
            {u"p"_s, result.pValue},
            {u"corrected_p"_s, system.adjustedP},
            {u"spearman"_s, asJson(correlation)},
            {u"caution"_s, system.caution}};
}

QJsonArray cuesJson(const std::vector<Cue>& cues) {
    QJsonArray list;
    for (const Cue& cue : cues) {
        list.append(QJsonObject{{u"token"_s, cue.token},
                                {u"bigram"_s, cue.isBigram()},
                                {u"right"_s, cue.right},
                                {u"wrong"_s, cue.wrong},
                                {u"effect"_s, cue.effect},
                                {u"p"_s, cue.p},
                                {u"q"_s, cue.q}});
    }
    return list;
}

/// The key `language_model` stays null unless a corpus was named, as scripts expect, or the finding rests on
/// one.
QJsonObject auditJson(const Audit& audit, bool corpusNamed) {
    const bool listsTrigrams =
        corpusNamed || (audit.set.best && audit.set.systems[*audit.set.best].sawCorpus);
    QJsonObject rules{{u"language_model"_s, QJsonValue()}};
    QJsonObject plotRules;
    QJsonArray own;
    QJsonArray models;
    for (std::size_t index = 0; const System& system : audit.set.systems) {
        QJsonObject json = auditedSystemJson(system, audit.correlations[index++]);
        if (system.kind != System::Kind::Rule) {
            json.insert(u"run"_s, asJson(system.run));
            json.insert(u"ending_only"_s, system.isEndingOnlyModel());
            json.insert(u"depth"_s, system.depth ? QJsonValue(keyOf(*system.depth)) : QJsonValue());
            json.insert(u"trained_on"_s,
                        system.trainedOn.isEmpty() ? QJsonValue() : QJsonValue(system.trainedOn));
            json.insert(u"optimistic"_s, system.optimistic);
            models.append(json);
        } else if (system.readsPlot) {
            plotRules.insert(system.key, json);
        } else if (system.key.isEmpty()) {
            own.append(json);
        } else if (listsTrigrams || !system.sawCorpus) {
            rules.insert(system.key, json);
        }
    }
    const ItemSurvey& survey = *audit.survey;
    const auto count = [](const std::vector<int>& items) { return static_cast<qint64>(items.size()); };
    QJsonObject flaws;
    for (const FlawKind& kind : flawKinds()) {
        flaws.insert(kind.key, count(survey.flaws.*kind.items));
    }
    return {{u"verdict"_s, audit.verdict.text()},
            {u"evidence"_s, audit.verdict.evidence},
            {u"explained"_s, asJson(audit.verdict.explained)},
            {u"finding"_s, findingJson(audit.set.finding)},
            {u"items"_s, count(survey.labelled.positions)},
            {u"rules"_s, rules},
            {u"plot_rules"_s, plotRules},
            {u"own_rules"_s, own},
            {u"models"_s, models},
            {u"cues"_s, cuesJson(audit.set.cues)},
            {u"frequent_words"_s,
             QJsonObject{{u"right"_s, QJsonArray::fromStringList(survey.frequentWords.right)},
                         {u"wrong"_s, QJsonArray::fromStringList(survey.frequentWords.wrong)}}},
            {u"flaws"_s, flaws}};
}

QJsonArray giveawaysJson(const SystemSet& set) {
    QJsonArray list;
    for (const auto& [index, score, reasons, byWords] : giveawaysOf(set, console::interruption())) {
        list.append(QJsonObject{{u"id"_s, set.labelled.items[index].id},
                                {u"score"_s, score},
                                {u"reasons"_s, QJsonArray::fromStringList(reasons)}});
    }
    return list;
}

void printGiveaways(const SystemSet& set) {
    std::vector<QStringList> rows{{Tr::tr("Item"), Tr::tr("Give-away"), Tr::tr("Reasons")}};
    for (const auto& [index, score, reasons, byWords] : giveawaysOf(set, console::interruption())) {
        rows.push_back({set.labelled.items[index].id, percentText(score), reasons.join("; "_L1)});
    }
    console::print(QString());
    console::printTable(rows);
}

void printSystems(const Audit& audit, bool readingPlot) {
    std::vector<QStringList> rows{{readingPlot ? Tr::tr("With the plot") : Tr::tr("System"),
                                   Tr::tr("Applies"), Tr::tr("Accuracy"), Tr::tr("Where it applies"),
                                   Tr::tr("Spearman")}};
    for (std::size_t index = 0; const System& system : audit.set.systems) {
        const std::optional<double> correlation = audit.correlations[index++];
        const Performance& result = system.result;
        if (system.readsPlot == readingPlot &&
            (system.screening ? result.applied : result.overall).items > 0) {
            rows.push_back({system.markedName(), percentText(result.coverage()),
                            system.withUnanswered(accuracyWithCount(result.overall)),
                            result.applied.items > 0 ? accuracyWithCount(result.applied) : QString(),
                            correlation ? signedText(*correlation) : QString()});
        }
    }
    if (rows.size() > 1) {
        console::print(QString());
        console::printTable(rows);
    }
}

void printAudit(const Audit& audit) {
    constexpr std::size_t mostCues = 15;
    console::print(audit.verdict.text() + u'\n' + audit.verdict.evidence);
    printSystems(audit, false);
    printSystems(audit, true);

    std::vector<QStringList> cues{{Tr::tr("Cue"), Tr::tr("Right"), Tr::tr("Wrong"), Tr::tr("q"),
                                   Tr::tr("Points towards the right ending")}};
    for (const Cue& cue : audit.set.cues) {
        if (cue.q < significanceLevel && cues.size() <= mostCues) {
            cues.push_back({cue.token, QString::number(cue.right), QString::number(cue.wrong),
                            pValueText(cue.q), signedText(100 * cue.effect, 0)});
        }
    }
    console::print(QString());
    if (cues.size() > 1) {
        console::printTable(cues);
    } else {
        console::print(Tr::tr("No word or bigram is a significant cue."));
    }
    std::vector<QStringList> flaws{{Tr::tr("Flaw"), Tr::tr("Items")}};
    for (const FlawKind& kind : flawKinds()) {
        flaws.push_back({kind.description, countText(std::ssize(audit.survey->flaws.*kind.items))});
    }
    console::print(QString());
    console::printTable(flaws);
}

void warnOfLimits(const SystemSet& set) {
    std::ranges::for_each(set.notes, console::warn);
    for (const System& system : set.systems) {
        if (!system.caution.isEmpty()) {
            console::warn(Tr::tr("%1: %2").arg(system.name, system.caution));
        }
    }
    if (set.keptDepth > set.finding.depth) {
        console::warn(Tr::tr("The project holds a deeper audit, which the window and `results` use. See it "
                             "with --depth %1.")
                          .arg(keyOf(set.keptDepth)));
    }
}

class AuditVerb : public ProjectVerb {
public:
    AuditVerb() : ProjectVerb("audit", Tr::tr("Measure how much a dataset’s endings alone give away")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("A dataset with answers"));
        arguments.optional("--slice", "NAME", m_slice,
                           Tr::tr("Only these of its items; FIELD=VALUE names a slice too"));
        arguments.optional("--depth", "DEPTH", m_depth,
                           Tr::tr("quick (the default), standard (downloads RoBERTa and takes minutes) or "
                                  "deep (up to half an hour)"));
        arguments.optional("--checkpoint", "NAME", m_climb.checkpoint,
                           Tr::tr("A folder or Hub name of an encoder, in place of RoBERTa"));
        arguments.optional("--device", "DEVICE", m_climb.device, Tr::tr("auto, cpu, cuda or cuda:N"));
        arguments.flag("--items", m_listsItems,
                       Tr::tr("Also give each item’s give-away score and its reasons"));
        arguments.optional(
            "--corpus", "NAME", m_corpus,
            Tr::tr("Whole stories for the language-model rules, in place of the project’s choice"));
        arguments.optional("--sentiment", "NAME", m_analyser,
                           Tr::tr("In place of the project’s choice: vader, pretrained, a classifier’s "
                                  "folder or Hub name, or an "
                                  "analyser made by `sentiment`"));
        arguments.number("--run", m_run, std::numeric_limits<std::int32_t>::max(),
                         Tr::tr("A run to correlate the rules with"));
        arguments.optional("--by", "FIELD", m_field,
                           Tr::tr("Also give the finding for each value of this field"));
    }

    ExitCode run(bool json) override {
        const std::optional<Depth> depth = depthNamed(m_depth);
        if (!depth) {
            throw OptionError(
                Tr::tr("There is no depth “%1”. There are: quick, standard, deep.").arg(m_depth));
        }
        m_climb.depth = *depth;
        requireDeviceName(m_climb.device);
        if (depth == Depth::Quick && !m_climb.checkpoint.isEmpty()) {
            throw OptionError(Tr::tr("--checkpoint needs --depth standard or deep."));
        }
        Project project = openProject();
        const Dataset dataset = datasetNamed(project, m_dataset);
        if (dataset.labelled == 0) {
            throw Error(Tr::tr("“%1” has no answers, so its endings cannot be audited.").arg(dataset.name));
        }
        AuditRequest request{
            .scope = {.dataset = dataset.id}, .choices = {.climb = m_climb}, .checksLeaks = false};
        if (!m_slice.isEmpty()) {
            request.scope.slice = sliceNamed(project, dataset.id, m_slice).id;
        }
        RuleChoice choice = loadRuleChoice(project);
        if (!m_analyser.isEmpty()) {
            choice.analyser = analyser(project);
            request.choices.rules = choice;
        }
        if (!m_corpus.isEmpty()) {
            choice.corpusChosen = true;
            choice.corpus = datasetNamed(project, m_corpus).id;
            request.choices.rules = choice;
        }
        if (m_run) {
            const Run scored = runWithId(project, RunId{*m_run});
            if (scored.active() || !scored.hasScored(dataset.id)) {
                throw Error(
                    Tr::tr("Run %1 has not scored “%2”. Use `predict` first.").arg(*m_run).arg(dataset.name));
            }
            request.correlatedWith = scored.id;
        }
        const Audit audit = Auditor().audit(project, request, console::monitor());
        warnOfLimits(audit.set);
        const GroupedAccuracy grouped =
            m_field.isEmpty() ? GroupedAccuracy() : findingByField(audit.set, m_field);
        if (json) {
            QJsonObject result = auditJson(audit, choice.corpusChosen);
            if (!m_field.isEmpty()) {
                result.insert(u"groups"_s, groupsJson(grouped, audit.set.finding));
            }
            if (m_listsItems) {
                result.insert(u"giveaways"_s, giveawaysJson(audit.set));
            }
            console::print(result);
        } else {
            printAudit(audit);
            printGroups(grouped);
            if (m_listsItems) {
                printGiveaways(audit.set);
            }
        }
        return ExitCode::Done;
    }

private:
    [[nodiscard]] std::optional<AnalyserId> analyser(Project& project) const {
        QStringList names{u"vader"_s, u"pretrained"_s};
        for (const Analyser& stored : listAnalysers(project)) {
            if (stored.name == m_analyser) {
                return stored.id;
            }
            names.append(stored.name);
        }
        if (m_analyser == names[1] || m_analyser.contains(u'/')) {
            return addPretrainedAnalyser(project,
                                         m_analyser == names[1] ? defaultSentimentCheckpoint : m_analyser,
                                         console::monitor())
                .id;
        }
        if (m_analyser != names.front()) {
            throw Error(Tr::tr("There is no sentiment analyser “%1”. There are: %2.")
                            .arg(m_analyser, names.join(", "_L1)));
        }
        return std::nullopt;
    }

    QString m_dataset;
    QString m_slice;
    QString m_depth = keyOf(Depth::Quick);
    Climb m_climb;
    bool m_listsItems = false;
    QString m_corpus;
    QString m_field;
    QString m_analyser;
    std::optional<std::uint32_t> m_run;
};

} // namespace

void addAuditVerb(Verbs& verbs) {
    addVerbs<AuditVerb>(verbs);
}

} // namespace epilogue
