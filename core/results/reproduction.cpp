#include "core/results/reproduction.h"

#include "core/explanations/attention_profile.h"
#include "core/features/pretrained_sentiment.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/protocol.h"
#include "core/stats/wording.h"
#include "core/study/design.h"

namespace epilogue {
namespace {

/// Milliseconds on two cores in fp32, as docs/performance.md has them.
struct Cost {
    double item = 0;  ///< For each training item, epoch and fold.
    double story = 0; ///< For each story of the corpus and epoch.
    double fixed = 0;
};

struct Recipe {
    const char* model;
    QString source;
    Settings settings;
    Cost cost;
    bool tested = true; ///< Cai's Tables 1 and 2 are of the folds alone.
    bool withCorpus = false;
};

std::vector<Recipe> recipes() {
    const auto cai = [](const char* tables) {
        return Tr::tr("Cai, Table %1").arg(QLatin1StringView(tables));
    };
    const auto mernagh = [](const char* table) {
        return Tr::tr("Mernagh, Table %1").arg(QLatin1StringView(table));
    };
    const auto variant = [&](const char* tables, const QString& encoder, const QString& representation,
                             bool attention) {
        return Recipe{"attention-lstm",
                      cai(tables),
                      {{u"encoder"_s, encoder},
                       {u"representation"_s, representation},
                       {u"attention"_s, settingText(attention)}},
                      {.item = representation == "story"_L1 && encoder == "flat"_L1 ? 5.5 : 3.3},
                      false};
    };
    return {{"attention-lstm", cai("2, 3"), {}, {.item = 3.6}},
            {"ending-lstm", cai("3"), {}, {.item = 0.8}},
            variant("1", u"flat"_s, u"story"_s, false),
            variant("1", u"flat"_s, u"plotend"_s, false),
            variant("1, 2", u"hier"_s, u"story"_s, false),
            variant("1, 2", u"hier"_s, u"plotend"_s, false),
            variant("2", u"hier"_s, u"story"_s, true),
            {"style", cai("3"), {}, {.item = 0.2}},
            {.model = "style", .source = cai("3"), .cost = {.item = 0.2, .story = 0.05}, .withCorpus = true},
            {"dssm", cai("3"), {}, {.story = 0.25}},
            {"sentiment-distance", mernagh("2"), {}, {}},
            {"sentiment-distance", mernagh("3"), {{u"against"_s, u"last"_s}}, {}},
            {"ngram-overlap", mernagh("3"), {}, {}},
            {"word-similarity", mernagh("3"), {}, {.fixed = 10'000}},
            {"sentence-similarity", mernagh("3"), {}, {.item = 20}},
            {"narrative-chains", mernagh("3"), {}, {.story = 0.03}},
            {"clusters", mernagh("2"), {}, {.story = 13, .fixed = 300'000}},
            {"corpus-negatives", Tr::tr("Mernagh, section 4.3"), {}, {.story = 0.12, .fixed = 40'000}}};
}

Settings shortSettings(const QString& model) {
    if (model == "clusters"_L1) {
        return {{u"features"_s, u"tfidf"_s},  {u"k"_s, u"5"_s},       {u"layer_steps"_s, u"60"_s},
                {u"stack_steps"_s, u"120"_s}, {u"repeats"_s, u"1"_s}, {u"max_steps"_s, u"200"_s}};
    }
    if (model.endsWith("lstm"_L1)) {
        return {{u"vectors"_s, u"learned"_s}, {u"vector_size"_s, u"100"_s}, {u"hidden_size"_s, u"100"_s}};
    }
    return model == "dssm"_L1 ? Settings{{u"epochs"_s, u"1"_s}} : Settings();
}

bool hasOption(const ModelEntry& model, const QString& key) {
    return std::ranges::count(model.options, key, &OptionSpec::key) > 0;
}

RunRequest requestFor(const Recipe& recipe, const Reproduction& reproduction, const Settings& shared) {
    const QString name = QString::fromLatin1(recipe.model);
    const ModelEntry& model = modelNamed(name);
    const bool clusters = model.kind == RunKind::Clustering;
    RunRequest request{.model = model.name,
                       .settings = reproduction.shortVersion ? shortSettings(model.name) : Settings(),
                       .seed = reproduction.seed,
                       .device = reproduction.device,
                       .train =
                           clusters ? reproduction.corpus.value_or(reproduction.train) : reproduction.train,
                       .test = recipe.tested ? reproduction.test : std::nullopt,
                       .leavesOutSeen = true};
    for (const auto& [key, value] : shared.asKeyValueRange()) {
        if (hasOption(model, key)) {
            request.settings[key] = value;
        }
    }
    request.settings.insert(recipe.settings);
    if (recipe.withCorpus || model.corpus == CorpusUse::Required) {
        request.corpus = reproduction.corpus.value_or(DatasetId());
    }
    return request;
}

std::chrono::seconds expectedTime(const Cost& cost, const RunSpec& spec, const Overview& overview,
                                  bool shortVersion) {
    const Protocol protocol = protocolOf(spec);
    const Dataset* corpus = overview.dataset(spec.corpus.value_or(spec.train));
    const double items = overview.dataset(spec.train)->items;
    const double stories = corpus != nullptr ? corpus->items : 0;
    const double milliseconds =
        cost.fixed +
        (protocol.epochs * ((cost.item * items * protocol.trainedFolds()) + (cost.story * stories)));
    // The short version's networks have a fifth of the work, or less.
    const double share = modelNamed(spec.model).kind == RunKind::Clustering ? 0.05 : 0.25;
    return std::chrono::seconds(1 + qRound(milliseconds / 1000 * (shortVersion ? share : 1)));
}

/// The run records which download it got, where the request only names it.
bool answers(const Run& run, RunSpec wanted) {
    const std::optional<DownloadNeed> need = needOf(wanted);
    if (need && run.spec.model == wanted.model) {
        const QString got = run.spec.options[need->option].toString();
        const QString asked = wanted.options[need->option].toString();
        if (asked == "auto"_L1
                ? got.contains(shortSourceName(need->pretrained.source)) || got == need->fallback
                : got.startsWith(asked + u'@') || (asked == "glove"_L1 && got.contains(asked))) {
            wanted.options[need->option] = got;
        }
    }
    wanted.leavesOutSeen = run.spec.leavesOutSeen;
    wanted.test = wanted.test ? wanted.test : run.spec.test;
    return run.spec.seed == wanted.seed && sameSetUp(run.spec, wanted);
}

void findEarlierRun(ReproductionStep& step, const RunSpec& spec, const Overview& overview) {
    for (const Run& run : overview.runs) {
        ReproductionStep::State state = ReproductionStep::State::ToDo;
        if (run.status == RunStatus::Finished || run.status == RunStatus::Collapsed) {
            state = ReproductionStep::State::Done;
        } else if (run.active() || run.resumable()) {
            state = run.active() ? ReproductionStep::State::UnderWay : ReproductionStep::State::ToResume;
        }
        if (state > step.state && answers(run, spec)) {
            step.state = state;
            step.run = run.id;
        }
    }
}

} // namespace

Reproduction suggestReproduction(const Overview& overview) {
    std::vector<Dataset> labelled = overview.datasets;
    std::erase_if(labelled,
                  [](const Dataset& dataset) { return dataset.labelled == 0 || dataset.isCorpus(); });
    if (labelled.empty()) {
        throw Error(Tr::tr("The project has no items with answers."));
    }
    const auto tests = std::ranges::stable_partition(labelled, std::not_fn(&Dataset::namedAsTestSet));
    const bool both = !tests.empty() && tests.begin() != labelled.begin();
    return {.train = labelled.front().id,
            .test = both ? std::optional(tests.front().id) : std::nullopt,
            .corpus = overview.firstCorpus(),
            .shortVersion = labelled.front().name == "sample-train"_L1};
}

std::vector<ReproductionStep> planReproduction(Project& project, const Reproduction& reproduction) {
    const Overview overview = readOverview(project);
    Settings shared = reproduction.settings;
    for (const QString& key : shared.keys()) {
        if (std::ranges::none_of(catalogue(),
                                 [&](const ModelEntry& model) { return hasOption(model, key); })) {
            throw OptionError(Tr::tr("No model has an option “%1”.").arg(key));
        }
    }
    for (const Analyser& analyser : overview.analysers) {
        if (!shared.contains(u"analyser"_s) && !isPretrained(loadAnalyserModel(project, analyser.id))) {
            shared[u"analyser"_s] = analyser.name;
        }
    }
    requireEndingsToChoose(datasetWithId(project, reproduction.train));
    std::vector<ReproductionStep> steps;
    for (const Recipe& recipe : recipes()) {
        const RunRequest request = requestFor(recipe, reproduction, shared);
        const RunSpec spec = specOf(request);
        ReproductionStep step{.title = traitsOf(spec).label,
                              .source = recipe.source,
                              .request = request,
                              .expected =
                                  expectedTime(recipe.cost, spec, overview, reproduction.shortVersion)};
        findEarlierRun(step, spec, overview);
        if (request.corpus && !reproduction.corpus) {
            step.obstacle = Tr::tr("needs a corpus");
        } else if (reproduction.shortVersion && needOf(spec) && step.pending()) {
            step.obstacle = Tr::tr("needs a download");
        }
        step.state = step.obstacle.isEmpty() ? step.state : ReproductionStep::State::Skipped;
        steps.push_back(step);
    }
    return steps;
}

Table planTable(std::span<const ReproductionStep> steps) {
    Table table{.header = {Tr::tr("Run"), Tr::tr("For"), Tr::tr("Status")}};
    for (const ReproductionStep& step : steps) {
        const QString time = durationText(step.expected);
        const QStringList states{Tr::tr("about %1").arg(time), Tr::tr("to resume, within %1").arg(time),
                                 Tr::tr("under way"), Tr::tr("done"),
                                 Tr::tr("skipped: %1").arg(step.obstacle)};
        table.rows.push_back({step.title, step.source, states.at(static_cast<int>(step.state))});
    }
    return table;
}

QString describeTime(std::span<const ReproductionStep> steps) {
    std::chrono::seconds total{};
    int count = 0;
    for (const ReproductionStep& step : steps) {
        total += step.pending() ? step.expected : std::chrono::seconds();
        count += step.pending() ? 1 : 0;
    }
    return count == 0 ? Tr::tr("Nothing is left to run.")
                      : Tr::tr("%n run(s), about %1 on two cores without downloads.", nullptr, count)
                            .arg(durationText(total));
}

Run queueStep(Project& project, const ReproductionStep& step) {
    if (!step.run) {
        return queueRun(project, step.request);
    }
    requeueRun(project, *step.run);
    return runWithId(project, *step.run);
}

void completeReproduction(Project& project, const Reproduction& reproduction, const Monitor& monitor) {
    const ReproductionStep attention = planReproduction(project, reproduction).front();
    if (attention.run && attention.state == ReproductionStep::State::Done &&
        runWithId(project, *attention.run).canScore()) {
        const AnalysisSubject subject{.run = *attention.run,
                                      .dataset = reproduction.test.value_or(reproduction.train)};
        if (datasetWithId(project, subject.dataset).labelled > 0 &&
            !storedAttentionProfile(project, subject)) {
            computeAttentionProfile(project, subject, monitor);
        }
    }
    if (listStudies(project).empty()) {
        StudyDesign design{.dataset = reproduction.train};
        design.items = std::min(design.items, datasetWithId(project, reproduction.train).labelled);
        createStudy(project, Tr::tr("Endings only"), design);
    }
}

} // namespace epilogue
