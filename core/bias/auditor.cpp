#include "core/bias/auditor.h"

#include "core/base/indices.h"
#include "core/data/item_changes.h"
#include "core/data/mirrors.h"
#include "core/project/item_search.h"
#include "core/project/versions.h"
#include "core/stats/significance.h"
#include "core/systems/kept_results.h"

#include <QJsonArray>

namespace epilogue {
namespace {

/// Flaws and leaks are of unlabelled items too. The items themselves are loaded only if nothing is kept.
LabelledItems positionsIn(Project& project, const ItemScope& scope) {
    return {.scope = scope,
            .positions = findItems(project, {.dataset = scope.dataset, .slice = scope.slice})};
}

QJsonObject surveyJson(Project& project, const LabelledItems& labelled, const std::vector<int>& all) {
    const Flaws flaws = findFlaws(
        all == labelled.positions ? labelled.items : loadItems(project, labelled.scope.dataset, all));
    const auto [right, wrong] = distinctFrequentWords(labelled.items);
    QJsonObject json{{u"right"_s, QJsonArray::fromStringList(right)},
                     {u"wrong"_s, QJsonArray::fromStringList(wrong)}};
    for (const FlawKind& kind : flawKinds()) {
        json[kind.key] = packed(selected(all, flaws.*kind.items));
    }
    return json;
}

ItemSurvey surveyOf(Project& project, const LabelledItems& labelled) {
    ItemSurvey survey{.labelled = labelled};
    const auto read = [&](const QJsonObject& json) {
        survey.frequentWords = {.right = json["right"_L1].toVariant().toStringList(),
                                .wrong = json["wrong"_L1].toVariant().toStringList()};
        for (const FlawKind& kind : flawKinds()) {
            survey.flaws.*kind.items = unpacked<int>(json[kind.key]);
        }
        return json.contains("right"_L1);
    };
    const LabelledItems all = positionsIn(project, labelled.scope);
    readOrCompute(project, all, u"survey 3"_s, read,
                  [&] { return surveyJson(project, labelled, all.positions); });
    // A story that is only an item and its mirror has no copies.
    std::map<int, int> copies;
    std::ranges::for_each(labelled.kinship.stories, [&](int story) { ++copies[story]; });
    for (const MirrorPair pair : mirrorPairs(labelled.items)) {
        --copies[labelled.kinship.stories[pair.mirror]];
    }
    for (std::size_t index = 0; index < labelled.items.size(); ++index) {
        if (const int story = labelled.kinship.stories[index]; story != unrelated && copies[story] > 1) {
            survey.flaws.alike.push_back(labelled.positions[index]);
        }
    }
    return survey;
}

std::optional<double> correlationOf(const System& system, const System& run) {
    std::vector<double> own;
    std::vector<double> runs;
    for (const auto& [position, choice] : run.choices) {
        if (const auto found = system.choices.find(position); found != system.choices.end()) {
            std::ranges::copy(found->second.scores, std::back_inserter(own));
            std::ranges::copy(choice.scores, std::back_inserter(runs));
        }
    }
    return spearman(own, runs);
}

/// Compares only what each version has and the other lacks, such as the two halves of a split.
DatasetOverlap overlapOfVersions(Project& project, const LabelledItems& all, DatasetId other,
                                 const std::stop_token& stop) {
    const std::vector<Item> own = loadItems(project, all.scope.dataset);
    std::vector<Item> theirs = loadItems(project, other);
    QSet<QString> relabelled;
    for (const ItemChange& change : changesBetween(theirs, own)) {
        if (change.is(ChangeKind::Relabelled)) {
            relabelled += change.id;
        }
    }
    const auto familyOf = [](const Item& item) { return item.fields.value(mirrorField, item.id); };
    QHash<QString, int> versionsWith;
    std::ranges::for_each(own, [&](const Item& item) { versionsWith[familyOf(item)] |= 1; });
    std::ranges::for_each(theirs, [&](const Item& item) { versionsWith[familyOf(item)] |= 2; });
    std::erase_if(theirs, [&](const Item& item) { return versionsWith[familyOf(item)] != 2; });
    std::vector<int> unpaired = all.positions;
    std::erase_if(unpaired, [&](int position) { return versionsWith[familyOf(own[position])] != 1; });

    DatasetOverlap overlap{
        .other = other, .positions = overlapBetween(theirs, selected(own, unpaired), stop), .related = true};
    for (const auto kind :
         {&Overlap::samePlot, &Overlap::sameItem, &Overlap::otherAnswer, &Overlap::partial}) {
        overlap.positions.*kind = selected(unpaired, overlap.positions.*kind);
    }
    std::ranges::copy_if(all.positions, std::back_inserter(overlap.relabelled),
                         [&](int position) { return relabelled.contains(own[position].id); });
    return overlap;
}

std::vector<DatasetOverlap> overlapsOf(Project& project, const ItemScope& scope, const Monitor& monitor) {
    const std::map<QString, std::vector<int> Overlap::*> kinds{{u"plot"_s, &Overlap::samePlot},
                                                               {u"item"_s, &Overlap::sameItem},
                                                               {u"answer"_s, &Overlap::otherAnswer},
                                                               {u"partial"_s, &Overlap::partial}};
    const std::vector<Dataset> datasets = listDatasets(project);
    const LabelledItems all = positionsIn(project, scope);
    std::vector<DatasetOverlap> overlaps;
    std::vector<Item> items;
    for (const Dataset& other : datasets) {
        if (other.id == scope.dataset) {
            continue;
        }
        if (shareLineage(datasets, other.id, scope.dataset)) {
            overlaps.push_back(overlapOfVersions(project, all, other.id, monitor.stop));
            continue;
        }
        Overlap& overlap = overlaps.emplace_back(other.id).positions;
        const auto read = [&](const QJsonObject& json) {
            for (const auto& [key, kind] : kinds) {
                overlap.*kind = unpacked<int>(json[key]);
            }
            return std::cmp_equal(json.size(), kinds.size());
        };
        readOrCompute(project, all, "overlap 2 "_L1 + other.uuid, read, [&] {
            monitor.report(fractionOf(overlaps.size(), datasets.size()), Tr::tr("Looking for leaks"));
            if (items.empty()) {
                items = loadItems(project, scope.dataset, all.positions);
            }
            const Overlap found = overlapBetween(loadItems(project, other.id), items, monitor.stop);
            QJsonObject json;
            for (const auto& [key, kind] : kinds) {
                json[key] = packed(selected(all.positions, found.*kind));
            }
            return json;
        });
    }
    return overlaps;
}

} // namespace

Audit Auditor::audit(Project& project, const AuditRequest& request, const Monitor& monitor) {
    const std::scoped_lock turn(m_mutex);
    throwIfStopped(monitor.stop);
    Audit audit{.set = systemsOn(project, request.scope, monitor.part(0, 0.9), request.choices)};
    audit.verdict = verdictOn(audit.set);
    if (!m_survey || m_survey->labelled.scope != request.scope) {
        m_survey = std::make_shared<ItemSurvey>(surveyOf(project, audit.set.labelled));
    }
    audit.survey = m_survey;
    const std::vector<System>& systems = audit.set.systems;
    const auto reference = request.correlatedWith
                               ? std::ranges::find(systems, request.correlatedWith, &System::run)
                               : systems.end();
    for (const System& system : systems) {
        audit.correlations.push_back(reference != systems.end() ? correlationOf(system, *reference)
                                                                : std::nullopt);
    }
    if (request.checksLeaks) {
        audit.overlaps = overlapsOf(project, request.scope, monitor.part(0.9, 1));
    }
    return audit;
}

} // namespace epilogue
