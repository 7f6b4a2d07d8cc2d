#include "core/results/standings.h"

#include "core/data/mirrors.h"
#include "core/runs/catalogue.h"
#include "core/runs/controls.h"
#include "core/runs/twins.h"
#include "core/stats/significance.h"
#include "core/stats/wording.h"
#include "core/study/people.h"

#include <ranges>

namespace epilogue {
namespace {

/// A tie earns its share, as if each item of a pair had a draw of its own.
Accuracy pairsBothRight(const System& system, const LabelledItems& labelled,
                        std::span<const MirrorPair> pairs) {
    Accuracy both;
    for (const MirrorPair pair : pairs) {
        const Accuracy first = system.accuracyOn(std::array{labelled.positions[pair.original]});
        const Accuracy second = system.accuracyOn(std::array{labelled.positions[pair.mirror]});
        both += {.credit = first.credit * second.credit,
                 .items = first.items * second.items,
                 .chanceCredit = first.chanceCredit * second.chanceCredit};
    }
    return both;
}

std::optional<SeedSpread> spreadOf(const Run& run, std::span<const System> systems,
                                   const Overview& overview) {
    std::map<std::uint32_t, double> bySeed;
    for (const System& other : systems) {
        const Run* sibling = overview.run(other.run);
        if (sibling != nullptr && sibling->status == RunStatus::Finished &&
            sameSetUp(run.spec, sibling->spec)) {
            bySeed.emplace(sibling->spec.seed, other.accuracy().value());
        }
    }
    if (bySeed.size() < 2) {
        return std::nullopt;
    }
    SeedSpread spread{.seeds = static_cast<int>(bySeed.size())};
    for (const auto& [seed, value] : bySeed) {
        spread.mean += value / spread.seeds;
    }
    for (const auto& [seed, value] : bySeed) {
        spread.deviation = std::hypot(spread.deviation, (value - spread.mean) / std::sqrt(spread.seeds - 1));
    }
    return spread;
}

std::optional<WithoutPlot> withoutPlotOf(Project& project, const Run& run, const System& system,
                                         const SystemSet& set, const Overview& overview) {
    if (const Run* twin = twinAmong(overview.runs, run)) {
        const auto scored = std::ranges::find(set.systems, twin->id, &System::run);
        const auto own = std::views::keys(system.choices);
        const Accuracy accuracy = scored == set.systems.end()
                                      ? Accuracy()
                                      : scored->accuracyOn(std::vector(own.begin(), own.end()));
        if (accuracy.items > 0 && accuracy.items == system.accuracy().items && scored->unanswered == 0) {
            return WithoutPlot{.accuracy = accuracy.value(), .twin = twin->id};
        }
    }
    const ItemScope& scope = set.labelled.scope;
    const AnalysisSubject subject{.run = run.id, .dataset = scope.dataset, .slice = scope.slice};
    if (const auto controls = system.readsPlot ? storedControls(project, subject) : std::nullopt) {
        return WithoutPlot{.accuracy = plotSwapOf(*controls, run, scope.dataset).removed};
    }
    return std::nullopt;
}

Accuracy accuracyWhereWrong(const System& system, const System& baseline) {
    std::vector<int> wrong;
    for (const auto& [position, choice] : baseline.choices) {
        if (creditFor(choice.scores, choice.answer) < 1) { // As on the Bias page, a tie is not solved.
            wrong.push_back(position);
        }
    }
    return system.accuracyOn(wrong);
}

void recordTest(Standing& row, const Matchup& test, bool rowIsFirst, std::size_t familySize) {
    const bool firstLeads = test.pairing.onlyFirst.size() > test.pairing.onlySecond.size();
    const Standing::Verdict ifDifferent =
        firstLeads == rowIsFirst ? Standing::Verdict::Better : Standing::Verdict::Worse;
    row.verdict = test.adjustedP < significanceLevel ? ifDifferent : Standing::Verdict::NoDifferent;
    row.adjustedP = test.adjustedP;
    row.familySize = static_cast<int>(familySize);
}

/// The rows begin with the set's systems, in their order.
void holdAgainstBaseline(std::vector<Standing>& rows, const SystemSet& set, int best) {
    const System& baseline = set.systems.at(best);
    rows.at(best).isBaseline = true;
    const std::vector<Matchup> machines = matchAgainstEach(baseline, set.systems, [&](const System& system) {
        return &system != &baseline && system.caution.isEmpty() && system.isNotable() && !system.optimistic;
    });
    for (const Matchup& test : machines) {
        recordTest(rows.at(test.rival), test, false, machines.size());
    }
    for (Standing& row : rows) {
        row.onHard = row.isBaseline ? Accuracy() : accuracyWhereWrong(row.system, baseline);
        if (row.system.kind == System::Kind::People) {
            const std::vector<Matchup> family = matchPeople(row.system, set.systems);
            if (const auto test = std::ranges::find(family, best, &Matchup::rival); test != family.end()) {
                recordTest(row, *test, true, family.size());
            }
        }
    }
}

} // namespace

Standings standingsOf(Project& project, const SystemSet& set) {
    const Overview overview = readOverview(project);
    const DatasetId dataset = set.labelled.scope.dataset;
    Standings standings{.dataset = dataset,
                        .scorings = datasetWithId(project, dataset).scorings,
                        .split = recogniseCloze(set.labelled.items),
                        .finding = set.finding,
                        .labelled = set.labelled};
    for (const System& system : set.systems) {
        Standing& row = standings.rows.emplace_back(system);
        if (const Run* run = overview.run(system.run)) {
            row.changedOptions = static_cast<int>(changedSettings(run->spec).size());
            row.spread = spreadOf(*run, set.systems, overview);
            row.withoutPlot = withoutPlotOf(project, *run, system, set, overview);
            row.usesPlot = run->plotSwap ? std::optional(run->plotSwap->usesPlot) : std::nullopt;
        }
    }
    for (System& people : peopleOn(project, overview, set.labelled)) {
        standings.rows.emplace_back(std::move(people));
    }
    const std::vector<MirrorPair> pairs = mirrorPairs(set.labelled.items);
    standings.pairs = static_cast<int>(pairs.size());
    for (Standing& row : standings.rows) {
        row.onPairs = pairsBothRight(row.system, set.labelled, pairs);
    }
    if (set.best) {
        holdAgainstBaseline(standings.rows, set, *set.best);
    }
    std::erase_if(standings.rows,
                  [](const Standing& row) { return row.system.choices.empty() || !row.system.isNotable(); });
    std::ranges::stable_sort(standings.rows, std::greater(),
                             [](const Standing& row) { return row.system.accuracy().value(); });
    return standings;
}

QString Standings::conclusion() const {
    if (!finding.judged()) {
        return Tr::tr("There is no ending-only system to compare with.");
    }
    int reading = 0;
    int better = 0;
    for (const Standing& row : rows) {
        if (row.system.readsPlot && row.system.kind != System::Kind::People &&
            row.system.kind != System::Kind::Rule && row.verdict != Standing::Verdict::Untested) {
            ++reading;
            better += row.verdict == Standing::Verdict::Better ? 1 : 0;
        }
    }
    const bool onlyHeldOut = reading == 0 && std::ranges::any_of(rows, [](const Standing& row) {
                                 return row.system.readsPlot && row.system.optimistic;
                             });
    const QString against =
        (finding.biased() == true
             ? Tr::tr("The best ending-only system is %1, at %2.")
             : Tr::tr("No ending-only system is shown to beat guessing, so the baseline is %1, at %2."))
            .arg(finding.system, accuracyWithCount(finding.accuracy));
    if (onlyHeldOut) {
        return against + u' ' +
               Tr::tr("The models that read the plot chose their epochs on these items, so compare them on a "
                      "test set.");
    }
    return against + u' ' +
           (reading == 0 ? Tr::tr("No model that reads the plot can be compared with it yet.")
                         : Tr::tr("Models that read the plot and beat it, rules aside: %1 of %2.")
                               .arg(better)
                               .arg(reading));
}

} // namespace epilogue
