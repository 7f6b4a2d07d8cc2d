#include "core/systems/system_set.h"

#include "core/base/indices.h"
#include "core/features/pretrained_sentiment.h"
#include "core/features/treebank_sentiment.h"
#include "core/project/analyses.h"
#include "core/project/predictions.h"
#include "core/runs/catalogue.h"
#include "core/runs/conditions.h"
#include "core/runs/run_summary.h"
#include "core/systems/kept_results.h"
#include "core/systems/standard_rules.h"

#include <QCryptographicHash>

namespace epilogue {
namespace {

/// A stored choice must not make every page fail on a machine that lacks the checkpoint, so without `strict`
/// a failure becomes the rule's caution.
Rule analyserRule(Project& project, const Analyser& analyser, const LabelledItems& labelled, bool strict,
                  const Monitor& monitor) {
    Rule rule{
        .description =
            Tr::tr("Prefers the more positive ending, by %1. %2").arg(analyser.name, analyser.description)};
    const QJsonObject model = loadAnalyserModel(project, analyser.id);
    try {
        rule.measure = isPretrained(model) ? pretrainedMeasure(project, model, labelled.scope.dataset,
                                                               labelled.items, monitor)
                                           : analyserMeasure(model);
    } catch (const Error& error) {
        if (strict) {
            throw;
        }
        rule.caution = messageOf(error);
    }
    return rule;
}

RuleSources ruleSourcesFor(Project& project, const Overview& overview, const LabelledItems& labelled,
                           bool strict, const Monitor& monitor) {
    RuleSources sources{.wordLists = overview.wordLists, .saved = overview.rules};
    for (const Analyser& analyser : overview.analysers) {
        if (analyser.id == overview.ruleChoice.analyser) {
            sources.sentiment = analyserRule(project, analyser, labelled, strict, monitor.part(0, 0.5));
        }
    }
    if (const Dataset* corpus = overview.dataset(overview.ruleCorpus())) {
        sources.language = trigramRulesFor(project, labelled, *corpus, monitor.part(0.5, 1));
    }
    return sources;
}

bool takesPart(const Run& run, DatasetId dataset) {
    return !run.active() && run.accuracyOn(dataset);
}

System runSystem(Project& project, const Overview& overview, const Run& run, const LabelledItems& labelled) {
    const DatasetId dataset = labelled.scope.dataset;
    const ModelTraits traits = traitsOf(run.spec);
    System system{.kind = run.kind == RunKind::Imported ? System::Kind::Imported : System::Kind::Run,
                  .key = (run.spec.model + u' ' + traits.variant).trimmed(),
                  .name = titleOf(run),
                  .caution = leakWarning(run, dataset),
                  .run = run.id,
                  .readsPlot = traits.readsPlot,
                  .sawCorpus = run.spec.corpus || run.kind == RunKind::Clustering,
                  .pretrained = traits.pretrainedElsewhere || needOf(run.spec),
                  .optimistic = run.isOptimisticOn(dataset)};
    if (run.status != RunStatus::Finished && system.caution.isEmpty()) {
        system.caution = Tr::tr("It did not finish.");
    }
    if (system.optimistic) {
        system.name = Tr::tr("%1, held out").arg(system.name);
        system.description = Tr::tr("Optimistic, since the same items chose each fold’s epoch");
    } else if (run.kind == RunKind::Trained) {
        system.trainedOn = overview.datasetName(run.spec.train);
        system.description = Tr::tr("Trained on “%1”, and only tested on these items").arg(system.trainedOn);
    }
    const std::map<int, Prediction> predictions = loadPredictions(project, run.id, dataset);
    for (const int position : unansweredItems(project, run.id, dataset)) {
        system.unanswered += std::ranges::binary_search(labelled.positions, position) ? 1 : 0;
        system.unansweredAreWrong |= predictions.contains(position);
    }
    if (traits.variant == otherPlotVariant) {
        system.caution = Tr::tr("This run is a control: it is given other stories’ plots.");
    } else if (run.kind == RunKind::Fixed && 10L * system.unanswered > std::ssize(labelled.positions)) {
        system.caution = Tr::tr("Over a tenth of its answers were unreadable, and count as wrong.");
    }
    if (const int unscored = run.unscoredIn(dataset); unscored > 0 && system.caution.isEmpty()) {
        system.caution =
            Tr::tr("It has not scored the %Ln item(s) that this version changed.", nullptr, unscored);
        system.lacksChangedItems = true;
    }
    std::vector<int> scored;
    std::vector<Scores> scores;
    for (int index = 0; index < std::ssize(labelled.positions); ++index) {
        if (const auto found = predictions.find(labelled.positions[index]); found != predictions.end()) {
            scored.push_back(index);
            scores.push_back(found->second.scores);
        }
    }
    system.setScores(labelled.among(scored), scores);
    return system;
}

/// From the quick one up. None if the items are too few.
std::vector<Probe> addProbes(Project& project, SystemSet& set, const FixedScores& fixed,
                             const std::optional<Climb>& wanted, const Monitor& monitor) {
    const LabelledItems& labelled = set.labelled;
    const double quickDone = wanted && wanted->depth != Depth::Quick ? 0.02 : 1;
    QuickProbe quick = quickProbeFor(project, labelled, fixed, monitor.part(0, quickDone));
    if (quick.probe.scores.empty()) {
        return {};
    }
    set.probeFeatures = std::move(quick.features);
    set.namedCues = performanceOf(quick.namedCues, labelled.items, labelled.kinship.stories).overall;
    Climbed climbed = wanted ? climb(project, labelled, fixed, *wanted, monitor.part(quickDone, 1))
                             : Climbed{.probes = keptProbes(project, labelled)};
    set.keptDepth = allDepths.at(wanted ? keptProbes(project, labelled).size() : climbed.probes.size());
    if (!climbed.probes.empty()) {
        set.probeCheckpoint = climbed.probes.front().checkpoint;
    }
    set.notes = climbed.notes;
    if (climbed.probes.size() > static_cast<std::size_t>(set.keptDepth)) {
        set.notes +=
            Tr::tr("The project could not keep this audit, since it is read-only, busy or on a full disk.");
    }
    climbed.probes.insert(climbed.probes.begin(), std::move(quick.probe));
    for (const Probe& probe : climbed.probes) {
        set.systems.push_back(probeSystem(probe, labelled));
    }
    return std::move(climbed.probes);
}

void addWithPosition(SystemSet& set, const Probe& withPosition) {
    const System* textOnly = set.probeAt(withPosition.depth);
    if (textOnly != nullptr && textOnly->significant()) {
        System both = probeSystem(withPosition, set.labelled);
        both.key += "_with_position"_L1;
        both.description =
            Tr::tr("%1, together with how often each place holds the right ending").arg(both.name);
        both.name = Tr::tr("%1 with position").arg(both.name);
        both.depth.reset();
        both.adjustedP = textOnly->adjustedP;
        set.systems.insert(set.systems.begin() + (textOnly - set.systems.data()) + 1, std::move(both));
    }
}

/// Where both the place and the text give answers away, the finding must be of what they give together.
void allowForPosition(SystemSet& set, std::vector<Probe> probes) {
    const bool placeTells = std::ranges::any_of(
        set.systems, [](const System& system) { return system.significant() && !system.readsText(); });
    set.endingLogits.resize(probes.empty() ? 0 : set.labelled.items.size());
    for (Probe& probe : probes) {
        if (placeTells) {
            probe = withPositions(std::move(probe), set.labelled);
        }
        for (std::size_t place = 0; place < probe.indices.size(); ++place) {
            set.endingLogits[probe.indices[place]] = probe.scores[place];
        }
    }
    // A deeper probe that saw fewer items may give less, so the one above it is kept in the running.
    for (std::size_t rung = 0; placeTells && rung < probes.size(); ++rung) {
        if (rung + 1 == probes.size() || probes[rung + 1].indices.size() < probes[rung].indices.size()) {
            addWithPosition(set, probes[rung]);
        }
    }
}

/// Changes whenever a dataset's finding might. The language is part of it, since the finding names a system.
QString basisOfFinding(const Overview& overview, const Dataset& dataset) {
    const Dataset* corpus = overview.dataset(overview.ruleCorpus());
    QJsonArray basis{dataset.uuid, dataset.probeStamp, QLocale().name(),
                     corpus != nullptr ? corpus->uuid : QString(),
                     numberOf(overview.ruleChoice.analyser.value_or(AnalyserId()))};
    for (const std::optional<QString>& list : {overview.wordLists.negation, overview.wordLists.valences}) {
        basis << (list ? QJsonValue(*list) : QJsonValue());
    }
    for (const auto& [name, kind, definition, prefersMore] : overview.rules) {
        basis << name << static_cast<int>(kind) << definition << prefersMore;
    }
    for (const Run& run : overview.runs) {
        if (takesPart(run, dataset.id)) {
            const Accuracy accuracy = run.accuracyOn(dataset.id).value_or(Accuracy());
            basis << titleOf(run) << overview.datasetName(run.spec.train) << keyOf(run.status)
                  << accuracy.credit << accuracy.items;
            if (run.unscoredIn(dataset.id) > 0) {
                basis << run.unscoredIn(dataset.id);
            }
        }
    }
    return QString::fromLatin1(
        QCryptographicHash::hash(QJsonDocument(basis).toJson(), QCryptographicHash::Sha256).toHex());
}

QJsonObject storedFinding(Project& project, DatasetId dataset) {
    return loadAnalysis(project, dataset, storedNameFor(u"finding"_s, {})).value_or(QJsonObject());
}

void storeFinding(Project& project, const Overview& overview, const Dataset& dataset,
                  const Finding& finding) {
    QJsonObject json = finding.toJson();
    json["basis"_L1] = basisOfFinding(overview, dataset);
    if (json != storedFinding(project, dataset.id)) {
        saveAnalysis(project, dataset.id, storedNameFor(u"finding"_s, {}), json);
    }
}

} // namespace

const System* SystemSet::probeAt(Depth depth) const {
    const auto found = std::ranges::find(systems, depth, &System::depth);
    return found != systems.end() ? &*found : nullptr;
}

const System* SystemSet::strongestRule() const {
    constexpr double rounding = 0.01;
    const System* strongest = nullptr;
    for (const System& system : systems) {
        if (system.kind == System::Kind::Rule && system.significant() && !system.readsPlot &&
            (strongest == nullptr || system.accuracy().credit > strongest->accuracy().credit + rounding)) {
            strongest = &system;
        }
    }
    return strongest;
}

SystemSet systemsOn(Project& project, const ItemScope& scope, const Monitor& monitor,
                    const SystemChoices& choices) {
    Overview overview = readOverview(project);
    overview.ruleChoice = choices.rules.value_or(overview.ruleChoice);
    SystemSet set{.labelled = loadLabelledItems(project, scope, monitor.stop)};
    const LabelledItems& labelled = set.labelled;
    if (labelled.items.empty()) {
        return set;
    }
    const double rulesDone = choices.climb && choices.climb->depth != Depth::Quick ? 0.02 : 0.5;
    const Monitor ofRules = monitor.part(0, rulesDone);
    const FixedScores fixed = fixedScoresFor(project, labelled, ofRules.part(0, 0.2));
    set.cues = cuesFor(project, labelled, ofRules.part(0.2, 0.4));
    const RuleSources sources =
        ruleSourcesFor(project, overview, labelled, choices.rules.has_value(), ofRules.part(0.4, 0.9));
    RuleSystems rules =
        ruleSystems(rulesFor(sources, labelled.items), fixed, set.cues, labelled, ofRules.part(0.9, 1));
    set.systems = std::move(rules.systems);
    const bool lackTexts = labelled.lackTexts();
    std::vector<Probe> probes =
        lackTexts ? std::vector<Probe>()
                  : addProbes(project, set, fixed, choices.climb, monitor.part(rulesDone, 1));
    const Depth depth = probes.empty() ? Depth::Quick : probes.back().depth;
    for (const Run& run : overview.runs) {
        System system =
            takesPart(run, scope.dataset) ? runSystem(project, overview, run, labelled) : System();
        if (!system.choices.empty()) {
            set.systems.push_back(std::move(system));
        }
    }
    testModels(set.systems, labelled.items.size());
    allowForPosition(set, std::move(probes));
    set.best = lackTexts ? std::nullopt : bestEndingOnly(set.systems);
    set.finding = set.best ? findingFrom(set.systems[*set.best], depth, rules.level) : Finding();

    // After a climb the overview is out of date, so the finding is computed once more when it is next asked
    // for.
    if (const Dataset* dataset = overview.dataset(scope.dataset);
        dataset != nullptr && !scope.slice && !choices.rules && depth == set.keptDepth) {
        storeFinding(project, overview, *dataset, set.finding);
    }
    return set;
}

std::optional<Finding> findingIfQuick(Project& project, const Overview& overview, const Dataset& dataset,
                                      const Monitor& monitor) {
    constexpr int mostItems = 12'000;
    constexpr int mostStories = 120'000;
    if (dataset.labelled == 0) {
        return Finding();
    }
    const QJsonObject stored = storedFinding(project, dataset.id);
    if (stored["basis"_L1] == basisOfFinding(overview, dataset)) {
        return Finding::fromJson(stored);
    }
    const Dataset* corpus = overview.dataset(overview.ruleCorpus());
    const auto analyser = overview.ruleChoice.analyser;
    const bool small = dataset.labelled <= mostItems && (corpus == nullptr || corpus->items <= mostStories) &&
                       !(analyser && isPretrained(loadAnalyserModel(project, *analyser)));
    // A dataset that has had a finding has its slow parts stored.
    return small || !stored.isEmpty() || dataset.probeStamp > 0
               ? std::optional(systemsOn(project, {.dataset = dataset.id}, monitor).finding)
               : std::nullopt;
}

Overview systemInputs(Overview overview) {
    for (Dataset& dataset : overview.datasets) {
        dataset.arcs = 0;
        dataset.drafted = 0;
    }
    overview.slices.clear();
    overview.studies.clear();
    std::erase_if(overview.runs, std::mem_fn(&Run::active));
    return overview;
}

} // namespace epilogue
