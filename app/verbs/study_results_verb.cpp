// The verb that reports a human study's results.
#include "app/verbs/console.h"
#include "app/verbs/json.h"
#include "app/verbs/study_verb.h"
#include "app/verbs/verbs.h"
#include "core/stats/wording.h"
#include "core/study/people.h"
#include "core/study/reporting.h"
#include "core/systems/pairing.h"
#include "core/systems/system_set.h"

#include <QJsonArray>

namespace epilogue {
namespace {

QJsonObject participantJson(const ParticipantResult& person) {
    return {{u"name"_s, person.name},
            {u"answered"_s, person.accuracy.items},
            {u"assigned"_s, person.assigned},
            {u"accuracy"_s, person.accuracy.value()},
            {u"interval"_s, asJson(person.accuracy.interval())},
            {u"first_side"_s, person.firstSide},
            {u"side_bias_p"_s, person.sideBiasP},
            {u"median_seconds"_s, asJson(person.medianSeconds)},
            {u"too_fast"_s, person.tooFast},
            {u"failed_checks"_s, person.checksFailed},
            {u"excluded"_s, asJson(person.exclusion)},
            {u"declined"_s, person.declined},
            {u"cues"_s,
             person.debrief ? QJsonValue(QJsonArray::fromStringList(person.debrief->tags)) : QJsonValue()},
            {u"comment"_s, person.debrief ? QJsonValue(person.debrief->comment) : QJsonValue()}};
}

QJsonObject resultsJson(const StudyData& data, bool afterReveal, const SystemSet& set) {
    const StudyResults results = resultsOf(data, afterReveal);
    QJsonArray participants;
    std::ranges::transform(results.participants, std::back_inserter(participants), participantJson);
    const auto part = [](const Accuracy& accuracy) {
        return QJsonObject{{u"accuracy"_s, accuracy.value()}, {u"answers"_s, accuracy.items}};
    };
    QJsonObject byConfidence;
    for (const auto& [confidence, accuracy] : results.byConfidence) {
        byConfidence.insert(QString::number(confidence), part(accuracy));
    }
    QJsonObject byTag;
    for (const auto& [tag, accuracy] : results.byTag) {
        byTag.insert(tag, part(accuracy));
    }
    QJsonArray rejected;
    for (const auto& [position, item] : results.items) {
        if (item.rejectsLabel) {
            rejected += data.items.at(position).id;
        }
    }
    QJsonArray systems;
    for (const auto& [rival, pairing, adjustedP] :
         matchPeople(peopleOf(data.study, results, afterReveal, set.labelled), set.systems)) {
        systems.append(QJsonObject{{u"name"_s, set.systems[rival].markedName()},
                                   {u"items"_s, pairing.first.items},
                                   {u"accuracy"_s, pairing.second.value()},
                                   {u"only_people_right"_s, static_cast<qint64>(pairing.onlyFirst.size())},
                                   {u"only_system_right"_s, static_cast<qint64>(pairing.onlySecond.size())},
                                   {u"p"_s, pairing.p},
                                   {u"holm_p"_s, adjustedP}});
    }
    return {{u"accuracy"_s, results.pooled.value()},
            {u"interval"_s, asJson(results.pooledInterval)},
            {u"answers"_s, results.pooled.items},
            {u"majority_accuracy"_s, results.majority.value()},
            {u"agreement"_s, asJson(results.agreement.raw)},
            {u"kappa"_s, asJson(results.agreement.kappa)},
            {u"alpha"_s, asJson(results.agreement.alpha)},
            {u"participants"_s, participants},
            {u"by_confidence"_s, byConfidence},
            {u"by_tag"_s, byTag},
            {u"rejected"_s, rejected},
            {u"systems"_s, systems}};
}

void printResults(const StudyData& data, const SystemSet& set) {
    const StudyResults results = resultsOf(data);
    std::vector<QStringList> people{{Tr::tr("Participant"), Tr::tr("Accuracy"), Tr::tr("Remarks")}};
    for (const ParticipantResult& person : results.participants) {
        people.push_back({person.name,
                          person.accuracy.items > 0 ? accuracyWithCount(person.accuracy) : u"–"_s,
                          remarksOn(person)});
    }
    std::vector<QStringList> systems{{Tr::tr("System"), Tr::tr("On the same items"),
                                      Tr::tr("McNemar against the majority (Holm, over these rows)")}};
    for (const auto& [rival, pairing, adjustedP] :
         matchPeople(peopleOf(data.study, results, false, set.labelled), set.systems)) {
        systems.push_back(
            {set.systems[rival].markedName(), accuracyWithCount(pairing.second), pValueText(adjustedP)});
    }
    for (const std::vector<QStringList>& table : {people, systems}) {
        if (table.size() > 1) {
            console::print(QString());
            console::printTable(table);
        }
    }
}

class StudyResultsVerb : public StudyVerb {
public:
    StudyResultsVerb()
        : StudyVerb("study results",
                    Tr::tr("Print accuracy, agreement, comparisons and a methods paragraph")) {}

    ExitCode run(bool json) override {
        Project project = openProject();
        const StudyData data = loadStudyData(project, study(project).id);
        const SystemSet set = data.study.frozen() ? systemsOn(project, {.dataset = data.study.design.dataset},
                                                              console::monitor())
                                                  : SystemSet();
        if (!json) {
            console::print(methodsParagraph(data));
            printResults(data, set);
            return ExitCode::Done;
        }
        QJsonObject result = resultsJson(data, false, set);
        result.insert(u"methods"_s, methodsParagraph(data));
        if (data.study.design.condition == Condition::Reveal) {
            result.insert(u"after_reveal"_s, resultsJson(data, true, set));
        }
        console::print(result);
        return ExitCode::Done;
    }
};

} // namespace

void addStudyResultsVerb(Verbs& verbs) {
    addVerbs<StudyResultsVerb>(verbs);
}

} // namespace epilogue
