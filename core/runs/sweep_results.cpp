#include "core/runs/sweep_results.h"

#include "core/data/kinship.h"
#include "core/pretrained/downloads.h"
#include "core/runs/catalogue.h"
#include "core/runs/prediction.h"
#include "core/runs/preparation.h"
#include "core/runs/sweep_plan.h"
#include "core/stats/significance.h"

namespace epilogue {
namespace {

/// Nothing unless every run has finished and has an accuracy.
std::optional<SeedMean> meanOverSeeds(const std::vector<Run>& runs, std::optional<DatasetId> dataset) {
    SeedMean mean{.range = {.low = 1, .high = 0}};
    double value = 0;
    double chance = 0;
    for (const Run& run : runs) {
        const auto accuracy = run.status == RunStatus::Finished ? run.accuracyOn(dataset) : std::nullopt;
        if (!accuracy) {
            return std::nullopt;
        }
        value += fractionOf(accuracy->value(), runs.size());
        chance += fractionOf(accuracy->chance(), runs.size());
        mean.accuracy.items = std::max(mean.accuracy.items, accuracy->items);
        mean.range = {.low = std::min(mean.range.low, accuracy->value()),
                      .high = std::max(mean.range.high, accuracy->value())};
    }
    mean.accuracy.credit = value * mean.accuracy.items;
    mean.accuracy.chanceCredit = chance * mean.accuracy.items;
    return mean;
}

QStringList sweptValuesOf(const Run& run, const Grid& grid) {
    QStringList values;
    for (const SweptOption& option : grid) {
        values += settingText(run.requested.options[option.key]);
    }
    return values;
}

using CreditsBySeed = std::map<std::uint32_t, std::map<int, double>>;

CreditsBySeed heldOutCredits(Project& project, const SweptSetting& setting) {
    CreditsBySeed credits;
    for (const Run& run : setting.runs) {
        credits[run.spec.seed] = loadCredits(project, run.id, run.spec.train);
    }
    return credits;
}

/// The chance that `first` would lead on so many items, if the two were equals.
double chanceOfLead(const CreditsBySeed& first, CreditsBySeed second, const Kinship& kinship) {
    std::map<int, double> leads;
    for (const auto& [seed, credits] : first) {
        for (const auto& [position, credit] : credits) {
            if (const auto other = second[seed].find(position); other != second[seed].end()) {
                leads[position] += credit - other->second;
            }
        }
    }
    SignTest test;
    for (const auto& [position, lead] : leads) {
        if (std::abs(lead) > 1e-9) {
            test.add(1, 2, lead > 0, kinship.stories.at(position));
        }
    }
    return test.tails().atLeast;
}

} // namespace

std::vector<Run> SweepResults::runs() const {
    std::vector<Run> all;
    for (const SweptSetting& setting : settings) {
        all.insert(all.end(), setting.runs.begin(), setting.runs.end());
    }
    std::ranges::sort(all, {}, &Run::id);
    return all;
}

int SweepResults::activeRuns() const {
    return static_cast<int>(std::ranges::count_if(runs(), &Run::active));
}

int SweepResults::resumableRuns() const {
    return static_cast<int>(std::ranges::count_if(runs(), &Run::resumable));
}

bool SweepResults::awaitsTest() const {
    const std::optional<int> due = sweep.chosen ? chosen : best;
    const DatasetId dataset = test.value_or(train);
    return test && due && activeRuns() == 0 &&
           (!sweep.chosen || std::ranges::any_of(settings[*due].runs,
                                                 [&](const Run& run) { return !run.hasScored(dataset); }));
}

SweepResults summariseSweep(const Overview& overview, const Sweep& sweep) {
    std::map<QStringList, std::vector<Run>> runsBySetting;
    SweepResults results{.sweep = sweep};
    for (const Run& run : overview.runs) {
        if (run.sweep == sweep.id) {
            runsBySetting[sweptValuesOf(run, sweep.grid)].push_back(run);
            results.kind = run.kind;
            results.train = run.spec.train;
            results.test = separateTestSet(run.spec);
        }
    }
    double highest = -1;
    for (const QStringList& values : settingsIn(sweep.grid)) {
        if (!runsBySetting.contains(values)) {
            continue;
        }
        const int index = static_cast<int>(results.settings.size());
        SweptSetting& setting = results.settings.emplace_back(values, runsBySetting[values]);
        setting.heldOut = meanOverSeeds(setting.runs, results.train);
        if (setting.heldOut && setting.heldOut->accuracy.value() > highest + 1e-12) {
            highest = setting.heldOut->accuracy.value();
            results.best = index;
        }
        if (sweep.chosen == values) {
            results.chosen = index;
            setting.test = meanOverSeeds(setting.runs, results.test);
        }
    }
    return results;
}

void compareWithBest(Project& project, SweepResults& results) {
    const auto compared = std::ranges::count_if(
        results.settings, [](const SweptSetting& setting) { return setting.heldOut.has_value(); });
    if (!results.best || compared < 2) {
        return;
    }
    const SweptSetting& best = results.settings[*results.best];
    const Kinship kinship = kinshipOf(loadItems(project, results.train));
    const CreditsBySeed ofBest = heldOutCredits(project, best);
    // Any setting could have come out on top, so every ordered pair counts as a test.
    const auto tests = static_cast<double>(compared * (compared - 1));
    for (SweptSetting& setting : results.settings) {
        if (setting.heldOut && &setting != &best) {
            setting.p =
                std::min(1.0, tests * chanceOfLead(ofBest, heldOutCredits(project, setting), kinship));
        }
    }
}

SweepResults sweepResults(Project& project, SweepId id) {
    SweepResults results = summariseSweep(readOverview(project), sweepWithId(project, id));
    compareWithBest(project, results);
    return results;
}

void testBestSetting(Project& project, SweepId id, const Monitor& monitor) {
    const auto summary = [&] { return summariseSweep(readOverview(project), sweepWithId(project, id)); };
    const SweepResults open = summary();
    if (!open.awaitsTest() || !open.best || !open.test) {
        return;
    }
    chooseSetting(project, id, open.settings[*open.best].values);
    const SweepResults settled = summary();
    const std::vector<Run>& runs = settled.settings.at(settled.chosen.value_or(*open.best)).runs;
    for (std::size_t done = 0; done < runs.size(); ++done) {
        const Monitor part = monitor.part(fractionOf(done, runs.size()), fractionOf(done + 1, runs.size()));
        if (runs[done].hasScored(*open.test)) {
            continue;
        }
        for (const DownloadNeed& need :
             allNeedsOf(runs[done].spec)) { // The run may have trained on another machine.
            if (need.fallback.isEmpty()) {  // A run keeps its own copy of what it could do without.
                std::ignore = fetch(need.pretrained, part.part(0, 0));
            }
        }
        scoreDataset(project, runs[done].id, *open.test, part.part(0, 1, Tr::tr("Scoring the test set")));
    }
}

} // namespace epilogue
