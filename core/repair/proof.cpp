#include "core/repair/proof.h"

#include "core/data/mirrors.h"
#include "core/repair/forest_probe.h"
#include "core/repair/run_judge.h"
#include "core/runs/prediction.h"
#include "core/runs/run_summary.h"
#include "core/study/people.h"

#include <set>

namespace epilogue {
namespace {

constexpr std::size_t readersInAProof = 2;

Dataset earlierVersion(const Overview& overview, const Dataset& version, std::optional<DatasetId> against) {
    const Dataset* earlier = overview.dataset(against ? against : version.parent);
    if (earlier == nullptr) {
        throw Error(
            Tr::tr("“%1” is not a version of another dataset, so there is nothing to compare it with.")
                .arg(version.name));
    }
    if (!shareLineage(overview.datasets, version.id, earlier->id)) {
        throw Error(
            Tr::tr("“%1” and “%2” are not two versions of one dataset.").arg(earlier->name, version.name));
    }
    return *earlier;
}

/// A run counts in the earlier finding, so the later one is comparable only once that run has scored it too.
void catchUpRuns(Project& project, const Overview& overview, Proof& proof, const Monitor& monitor) {
    const auto isNew = [&](const Run& run) {
        return !run.hasScored(proof.before.id) && !run.hasScored(proof.after.id);
    };
    std::vector<Run> runs = storyJudges(overview, proof.before.id);
    std::erase_if(runs, isNew);
    runs.resize(std::min(runs.size(), readersInAProof));
    std::ranges::remove_copy_if(localJudges(overview, proof.before.id, false), std::back_inserter(runs),
                                isNew);
    for (std::size_t index = 0; index < runs.size() && !project.readOnly(); ++index) {
        const Run& run = runs[index];
        const Monitor part = monitor.part(fractionOf(index, runs.size()), fractionOf(index + 1, runs.size()),
                                          Tr::tr("Scoring with %1").arg(titleOf(run)));
        try {
            for (const DatasetId dataset : {proof.before.id, proof.after.id}) {
                if (run.needsScoring(dataset)) {
                    scoreDataset(project, run.id, dataset, part);
                }
            }
        } catch (const Error& error) {
            proof.notes += Tr::tr("%1 is left out. %2").arg(titleOf(run), messageOf(error));
        }
    }
}

/// One version's systems, and the positions of its items that have changed.
struct ProofSide {
    SystemSet set;
    std::vector<int> changed;
    System forest;
    std::vector<System> people;
};

class RowMaker {
public:
    RowMaker(const ProofSide& before, const ProofSide& after) : m_before(before), m_after(after) {}

    [[nodiscard]] std::vector<ProofRow> rows() {
        addEach(m_before.set.systems, m_after.set.systems,
                [](const System& system) { return system.depth.has_value(); });
        add(m_before.forest, m_after.forest);
        addEach(m_before.set.systems, m_after.set.systems,
                [](const System& system) { return system.run && !system.readsPlot; });
        addEach(m_before.set.systems, m_after.set.systems,
                [](const System& system) { return system.run && system.readsPlot; });
        addFinding();
        for (const bool withPlot : {false, true}) {
            addPeople(withPlot);
        }
        std::ranges::stable_sort(m_rows, {}, &ProofRow::readsPlot);
        return m_rows;
    }

private:
    void add(const System& earlier, const System& later) {
        if (!earlier.choices.empty() && !later.choices.empty()) {
            m_rows.push_back({.name = later.name,
                              .key = later.key,
                              .readsPlot = later.readsPlot,
                              .heldBack = later.kind == System::Kind::Probe && later.depth != Depth::Quick,
                              .findsBias = !later.readsPlot && later.significant(),
                              .before = earlier.accuracy(),
                              .after = later.accuracy(),
                              .changedBefore = earlier.accuracyOn(m_before.changed),
                              .changedAfter = later.accuracyOn(m_after.changed)});
        }
    }

    /// Unless one row has the findings of both versions already.
    void addFinding() {
        const auto isFinding = [this](const ProofRow& row) {
            return row.before == m_before.set.finding.accuracy && row.after == m_after.set.finding.accuracy;
        };
        if (const auto earlier = m_before.set.best, later = m_after.set.best;
            earlier && later && std::ranges::none_of(m_rows, isFinding)) {
            add(m_before.set.systems[*earlier], m_after.set.systems[*later]);
            QStringList names{m_before.set.finding.system, m_after.set.finding.system};
            names.removeDuplicates();
            m_rows.back().name = Tr::tr("Finding: %1").arg(names.join(u" → "_s));
            m_rows.back().key = u"finding"_s;
            m_rows.back().heldBack = false;
            std::ranges::rotate(m_rows, m_rows.end() - 1);
        }
    }

    /// Runs are limited to the most accurate on the earlier version, since the best on the later would
    /// flatter it.
    void addEach(std::span<const System> earlier, std::span<const System> later,
                 bool (*belongs)(const System&)) {
        std::vector<std::pair<const System*, const System*>> both;
        for (const System& system : earlier) {
            const auto twin = std::ranges::find_if(later, [&](const System& other) {
                return other.run == system.run && other.depth == system.depth;
            });
            if (belongs(system) && twin != later.end() && system.caution.isEmpty() &&
                twin->caution.isEmpty()) {
                both.emplace_back(&system, &*twin);
            }
        }
        if (!both.empty() && both.front().first->run) {
            std::ranges::stable_sort(both, std::greater(),
                                     [](const auto& pair) { return pair.first->accuracy().value(); });
            both.resize(std::min(both.size(), readersInAProof));
        }
        std::ranges::for_each(both, [this](const auto& pair) { add(*pair.first, *pair.second); });
    }

    /// All studies of one condition together. They seldom have the same items, so either side may be empty.
    void addPeople(bool withPlot) {
        ProofRow row{.name = withPlot ? Tr::tr("People, with the plot") : Tr::tr("People, endings only"),
                     .key = withPlot ? u"people story"_s : u"people endings"_s,
                     .readsPlot = withPlot};
        const auto tally = [withPlot](const ProofSide& side, Accuracy& all, Accuracy& changed) {
            std::map<int, ItemChoice> votes;
            for (const System& study : side.people) {
                for (const auto& [position, choice] :
                     study.readsPlot == withPlot ? study.choices : std::map<int, ItemChoice>()) {
                    if (const auto [own, fresh] = votes.try_emplace(position, choice); !fresh) {
                        std::ranges::transform(own->second.scores, choice.scores, own->second.scores.begin(),
                                               std::plus());
                    }
                }
            }
            const System pooled{.choices = votes};
            all = pooled.accuracyOn(side.set.labelled.positions);
            changed = pooled.accuracyOn(side.changed);
        };
        tally(m_before, row.before, row.changedBefore);
        tally(m_after, row.after, row.changedAfter);
        // Answers to unchanged items count for both versions, and would look like a repair without effect.
        if (row.changedBefore.items + row.changedAfter.items > 0 ||
            (m_after.changed.empty() && row.before != row.after)) {
            m_rows.push_back(row);
        }
    }

    const ProofSide& m_before;
    const ProofSide& m_after;
    std::vector<ProofRow> m_rows;
};

Reasons reasonsSince(Project& project, const Overview& overview, DatasetId earlier, DatasetId version) {
    Reasons reasons = loadReasons(project, version);
    const std::vector<DatasetId> ancestors = ancestorsOf(overview.datasets, version);
    for (const DatasetId ancestor : std::span(ancestors.begin(), std::ranges::find(ancestors, earlier))) {
        for (const Reasons older = loadReasons(project, ancestor);
             const auto& [id, reason] : older.asKeyValueRange()) {
            reasons[id] =
                reason + (reason.isEmpty() || reasons[id].isEmpty() ? QString() : u"; "_s) + reasons[id];
        }
    }
    return reasons;
}

} // namespace

std::vector<int> changedPositions(std::span<const ItemChange> changes, std::span<const Item> after) {
    QSet<QString> ids;
    std::ranges::for_each(changes, [&](const ItemChange& change) { ids += change.id; });
    for (const auto [original, mirror] : mirrorPairs(after)) {
        if (ids.contains(after[original].id) || ids.contains(after[mirror].id)) {
            ids << after[original].id << after[mirror].id;
        }
    }
    std::vector<int> positions;
    for (int position = 0; position < std::ssize(after); ++position) {
        if (ids.contains(after[position].id)) {
            positions.push_back(position);
        }
    }
    return positions;
}

Proof proveRepair(Project& project, const ProofRequest& request, const Monitor& monitor) {
    const Overview overview = readOverview(project);
    const Dataset version = datasetWithId(project, request.version);
    requireEndingsToChoose(version);
    Proof proof{.before = earlierVersion(overview, version, request.against), .after = version};
    const std::vector<Item> oldItems = loadItems(project, proof.before.id);
    const std::vector<Item> newItems = loadItems(project, version.id);
    proof.changes = changesBetween(oldItems, newItems);
    proof.reasons = reasonsSince(project, overview, proof.before.id, version.id);
    catchUpRuns(project, overview, proof, monitor.part(0, 0.2));

    ProofSide before{.set = systemsOn(project, {.dataset = proof.before.id}, monitor.part(0.2, 0.25))};
    ProofSide after{.set = systemsOn(project, {.dataset = version.id}, monitor.part(0.25, 0.3)),
                    .changed = changedPositions(proof.changes, newItems)};
    proof.depth = request.depth.value_or(std::min(before.set.keptDepth, after.set.keptDepth));
    proof.probeCheckpoint = (before.set.keptDepth != Depth::Quick ? before : after).set.probeCheckpoint;
    if (before.set.keptDepth > proof.depth) {
        proof.notes += Tr::tr("“%1” has had a deeper audit than this comparison.").arg(proof.before.name);
    }
    for (double start = 0.3; ProofSide* side : {&before, &after}) {
        const Monitor part = monitor.part(start, start + 0.35);
        start += 0.35;
        if (side->set.keptDepth != proof.depth) {
            const ItemScope scope = side->set.labelled.scope;
            side->set =
                systemsOn(project, scope, part.part(0, 0.9),
                          {.climb = Climb{.depth = proof.depth, .checkpoint = proof.probeCheckpoint}});
            proof.notes += side->set.notes;
        }
        side->forest = forestProbeFor(project, side->set.labelled, part.part(0.9, 1));
        side->people = peopleOn(project, overview, side->set.labelled);
    }

    QSet<QString> changedIds;
    std::vector<int> changedIndices;
    for (int index = 0; index < std::ssize(after.set.labelled.items); ++index) {
        if (std::ranges::binary_search(after.changed, after.set.labelled.positions[index])) {
            changedIds += after.set.labelled.items[index].id;
            changedIndices.push_back(index);
        }
    }
    std::ranges::copy_if(before.set.labelled.positions, std::back_inserter(before.changed),
                         [&](int position) { return changedIds.contains(oldItems[position].id); });
    proof.findingBefore = before.set.finding;
    proof.findingAfter = after.set.finding;
    proof.rows = RowMaker(before, after).rows();
    proof.cues = cueChanges(before.set, after.set, changedIndices);
    proof.notes.removeDuplicates();
    return proof;
}

} // namespace epilogue
