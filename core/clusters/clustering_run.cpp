#include "core/clusters/clustering_run.h"

#include "core/clusters/checks.h"
#include "core/clusters/cluster_model.h"
#include "core/clusters/corpus_vectors.h"
#include "core/clusters/kmeans.h"
#include "core/clusters/quality.h"
#include "core/clusters/umap.h"
#include "core/options/placement.h"
#include "core/project/datasets.h"
#include "core/project/runs.h"
#include "core/runs/measurement_writer.h"
#include "core/runs/prediction.h"

#include <QFileInfo>

#include <cmath>

namespace epilogue {
namespace {

/// Ends the run early with a status of its own.
struct Ended : Error {
    Ended(RunStatus why, const QString& message) : Error(message), status(why) {}

    RunStatus status;
};

ml::DecOptions decOptionsOf(const ClusteringOptions& options, int stories, std::uint64_t seed) {
    constexpr double papersL2 = 0.75;
    const bool paper = options.preset == ClusteringOptions::Preset::Paper;
    ml::DecOptions chosen{.papersOptimiser = paper,
                          .l2 = paper ? papersL2 : 0,
                          .tolerance = options.tolerance,
                          .mostSteps = options.mostSteps,
                          .seed = seed};
    chosen.layers.back() = options.embeddingSize;
    if (!paper) {
        chosen.layerSteps = std::clamp(3 * stories / chosen.batchSize, 50, 1000);
        chosen.stackSteps = std::clamp(10 * stories / chosen.batchSize, 150, 3000);
    }
    chosen.layerSteps = options.layerSteps > 0 ? options.layerSteps : chosen.layerSteps;
    chosen.stackSteps = options.stackSteps > 0 ? options.stackSteps : chosen.stackSteps;
    chosen.l2 = options.l2 >= 0 ? options.l2 : chosen.l2;
    return chosen;
}

struct Trained {
    std::unique_ptr<ml::DeepClusterer> network;
    ml::Array pretrained;
    ml::Array embedding;
    ml::Array memberships;
    bool converged = false;
};

class ClusteringRun {
public:
    ClusteringRun(Project& project, Run run, ClusteringOptions options)
        : m_project(project), m_run(std::move(run)), m_options(std::move(options)),
          m_compute(computeOf(m_run.spec)), m_stories(loadItems(project, m_run.spec.train)),
          m_curves(project, m_run.id), m_matrix(QFileInfo(project.path()).absolutePath()) {}

    void execute(const Monitor& monitor) {
        const int repeats = m_options.repeats;
        const double each = 0.6 / repeats;
        pinArcs();
        const StorySpace space = vectorise(monitor.part(0, 0.3));
        const Trained main = train(0, monitor.part(0.3, 0.3 + each));
        keep(space, main, monitor.part(0.3 + each, 0.31 + each));

        m_placed.map = umap(m_placed.components, m_compute.device, monitor.part(0.31 + each, 0.35 + each));
        m_clustering.mappedByUmap = true;
        store();
        if (const auto test = m_run.spec.test) {
            const Monitor scoring = monitor.part(0.35 + each, 0.39 + each, Tr::tr("Scoring the test set"));
            scoreDataset(m_project, m_run.id, *test, scoring.part(0, 0.5));
            placeDataset(m_project, m_run.id, *test, scoring.part(0.5, 1));
        }
        ClusterChecks& checks = m_clustering.checks.emplace(
            checkClusters(m_placed, main.pretrained, main.embedding, m_run.spec.seed,
                          monitor.part(0.39 + each, 0.4 + each)));
        saveClustering(m_project, m_run, m_clustering);
        for (int repeat = 1; repeat < repeats; ++repeat) {
            try {
                const Monitor part = monitor.part(0.4 + (repeat * each), 0.4 + ((repeat + 1) * each),
                                                  Tr::tr("Trying another seed"));
                checks.agreementWithOtherSeeds.push_back(
                    adjustedRand(m_placed.labels(),
                                 PlacedStories{.memberships = train(repeat, part).memberships}.labels()));
                saveClustering(m_project, m_run, m_clustering);
            } catch (const Ended& ended) {
                addRunNote(m_project, m_run.id, Tr::tr("With another seed: %1").arg(messageOf(ended)));
            }
        }
    }

    void flushCurves() { m_curves.flush(); }

private:
    void measure(ClusteringStage stage, int step, double value) {
        m_curves.add({.fold = static_cast<int>(stage),
                      .metric = Metric::StageLoss,
                      .epoch = static_cast<double>(step),
                      .value = value});
    }

    static void requireFinite(double loss, int step) {
        if (!std::isfinite(loss)) {
            throw Ended(RunStatus::Diverged,
                        Tr::tr("The loss became %1 at step %2 of its stage.").arg(loss).arg(step));
        }
    }

    void pinArcs() {
        if (!m_options.seedsFromArcs) {
            return;
        }
        for (const auto& [position, arc] : loadArcs(m_project, m_run.spec.train)) {
            if (position >= 0 && position < std::ssize(m_stories)) {
                m_arcs += m_arcs.contains(arc) ? QStringList() : QStringList{arc};
                m_pinned[position] = static_cast<int>(m_arcs.indexOf(arc));
            }
        }
        if (m_arcs.isEmpty() || m_arcs.size() > clusters()) {
            throw Error(Tr::tr("Seeding needs from 1 to k = %1 different arcs, and this dataset’s stories "
                               "have %2. Label them on the Clusters page.")
                            .arg(clusters())
                            .arg(m_arcs.size()));
        }
        addRunNote(m_project, m_run.id,
                   Tr::tr("Seeded from %n labelled stories.", nullptr, static_cast<int>(m_pinned.size())));
    }

    StorySpace vectorise(const Monitor& monitor) {
        constexpr int sampledValues = 20'000'000;
        const FeatureKind& kind = featureKindOf(m_options.features);
        const double fitting = kind.fit != nullptr && !kind.readsWholeStories ? 0.6 : 0;
        if (kind.fit != nullptr) {
            const std::vector<Item> test =
                m_run.spec.test ? loadItems(m_project, *m_run.spec.test) : std::vector<Item>();
            const auto onLoss = [this](int step, double loss) {
                measure(ClusteringStage::SkipThoughts, step, loss);
                requireFinite(loss, step);
            };
            m_fitted =
                kind.fit(m_options.features,
                         {.corpus = m_stories,
                          .others = test,
                          .compute = m_compute,
                          .seed = m_run.spec.seed,
                          .onLoss = onLoss,
                          .onNote = [this](const QString& note) { addRunNote(m_project, m_run.id, note); }},
                         monitor.part(0, fitting));
        }
        fillStoryMatrix(m_matrix, m_project, m_run.spec, m_options.features, m_stories, m_fitted,
                        monitor.part(fitting, 0.95));
        const std::optional<StorySpace> space = StorySpace::fit(
            m_matrix.read(sampleOf(m_matrix.count(), std::max(sampledValues / m_matrix.width(), 100))),
            m_options.droppedComponents, monitor.part(0.95, 0.95));
        if (!space) {
            throw Ended(RunStatus::Collapsed, Tr::tr("All stories have the same vector, once any dropped "
                                                     "components are gone, so there is only one cluster."));
        }
        m_placed.components.shape = {m_matrix.count(), 0};
        m_matrix.rewrite([&](ml::Array& rows, double done) {
            monitor.report(std::lerp(0.95, 1, done), Tr::tr("Finding principal components"));
            space->normalise(rows);
            const ml::Array components = space->components(rows);
            m_placed.components.shape.back() = components.shape.back();
            std::ranges::copy(components.values, std::back_inserter(m_placed.components.values));
        });
        return *space;
    }

    /// Only the first repeat leaves curves.
    Trained train(int repeat, const Monitor& monitor) {
        constexpr int repeatBits = 16;
        const ml::DecOptions options = decOptionsOf(m_options, m_matrix.count(),
                                                    (std::uint64_t{m_run.spec.seed} << repeatBits) + repeat);
        const int layers = static_cast<int>(options.layers.size());
        const auto heed = [&] { throwIfStopped(monitor.stop); };
        Trained trained{.network = std::make_unique<ml::DeepClusterer>(m_matrix.width(), options, m_compute)};
        trained.network->pretrain(m_matrix.source(), [&](int stage, int step, double loss) {
            if (repeat == 0) {
                measure(static_cast<ClusteringStage>(static_cast<int>(ClusteringStage::Layer1) + stage), step,
                        loss);
            }
            requireFinite(loss, step);
            const double done = fractionOf((1.0 * stage * options.layerSteps) + step,
                                           (1.0 * layers * options.layerSteps) + options.stackSteps);
            monitor.report(0.4 * done, stage < layers
                                           ? Tr::tr("Pretraining layer %1 of %2").arg(stage + 1).arg(layers)
                                           : Tr::tr("Fine-tuning the stack"));
        });
        trained.pretrained = trained.network->embed(m_matrix.source(), heed);
        const KMeans start = kMeans(trained.pretrained,
                                    {.clusters = clusters(),
                                     .restarts = m_options.restarts,
                                     .seed = options.seed,
                                     .pinned = m_pinned},
                                    monitor.part(0.4, 0.42));
        trained.converged = selfTrain(*trained.network, start.centres, repeat == 0, monitor.part(0.42, 1));
        trained.embedding = trained.network->embed(m_matrix.source(), heed);
        trained.memberships = ml::softAssignments(trained.embedding, trained.network->centres());
        return trained;
    }

    /// Returns whether it converged.
    bool selfTrain(ml::DeepClusterer& network, const ml::Array& centres, bool withCurves,
                   const Monitor& monitor) {
        const ml::DecEnd end =
            network.selfTrain(m_matrix.source(), centres, m_pinned, [&](const ml::SelfTrainingStep& step) {
                if (withCurves && step.changed) {
                    measure(ClusteringStage::SelfTraining, step.step, step.divergence);
                }
                if (withCurves && step.changed && step.step > 0) {
                    measure(ClusteringStage::Changed, step.step, *step.changed);
                }
                requireFinite(step.divergence, step.step);
                monitor.report(fractionOf(step.step, m_options.mostSteps), Tr::tr("Self-training"));
            });
        if (end == ml::DecEnd::ConstantEmbedding) {
            throw Ended(RunStatus::Collapsed, Tr::tr("The encoder gives every story the same point. A high "
                                                     "L2 weight, such as the paper’s, does that."));
        }
        if (end == ml::DecEnd::EmptyCluster) {
            throw Ended(
                RunStatus::Collapsed,
                Tr::tr("At least one of the %1 clusters is empty. Try a smaller k, or a lower L2 weight.")
                    .arg(clusters()));
        }
        return end == ml::DecEnd::Converged;
    }

    void keep(const StorySpace& space, const Trained& trained, const Monitor& monitor) {
        m_curves.flush();
        m_placed.memberships = trained.memberships;
        m_placed.map = firstTwoComponents(m_placed.components);
        m_placed.endings.shape = {m_placed.count(), 0, clusters()};
        m_fitted.insert(ClusterModel::artifactsOf(space, *trained.network));
        if (!datasetWithId(m_project, m_run.spec.train).isCorpus() &&
            featureKindOf(m_options.features).load != nullptr) {
            m_placed.endings = ClusterModel(m_options, m_fitted, m_compute.device)
                                   .place(m_stories, {.stop = monitor.stop})
                                   .endings;
        }
        m_clustering.cards = makeCards(m_stories, m_placed.labels(), clusters(), monitor);
        m_project.atomically([&] {
            saveArtifacts(m_project, m_run.id, std::nullopt, std::exchange(m_fitted, {}));
            markModelKept(m_project, m_run.id);
            discardResults(m_project, m_run.id);
            for (int cluster = 0; cluster < m_arcs.size(); ++cluster) {
                saveClusterNote(m_project, m_run.id, cluster, {.name = m_arcs[cluster]});
            }
            if (const auto strays = std::ranges::count_if(
                    m_pinned, [&](const auto& pin) { return m_placed.clusterOf(pin.first) != pin.second; })) {
                addRunNote(m_project, m_run.id,
                           Tr::tr("%n of the labelled stories ended outside their arc’s cluster.", nullptr,
                                  static_cast<int>(strays)));
            }
            if (!trained.converged) {
                addRunNote(m_project, m_run.id,
                           Tr::tr("Self-training reached max_steps before the assignments had settled."));
            }
            store();
        });
    }

    void store() {
        m_project.atomically([&] {
            saveClustering(m_project, m_run, m_clustering);
            savePlacedStories(m_project, m_run.id, m_run.spec.train, m_placed);
        });
    }

    [[nodiscard]] int clusters() const { return m_options.clusters; }

    Project& m_project;
    Run m_run;
    ClusteringOptions m_options;
    ml::Compute m_compute;
    std::vector<Item> m_stories;
    MeasurementWriter m_curves;
    StoryMatrix m_matrix;
    QStringList m_arcs;
    std::map<int, int> m_pinned;
    Artifacts m_fitted;
    PlacedStories m_placed;
    Clustering m_clustering;
};

} // namespace

RunVerdict executeClustering(const ClusteringOptions& options, Project& project, const Run& run,
                             const Monitor& monitor) {
    trimMeasurements(project, run.id, -1, 0);
    ClusteringRun clustering(project, run, options);
    RunVerdict verdict;
    try {
        clustering.execute(monitor);
    } catch (const Ended& ended) {
        verdict = {.status = ended.status, .message = messageOf(ended)};
    } catch (const Stopped&) {
        verdict.status = RunStatus::Stopped;
    }
    clustering.flushCurves();
    return verdict;
}

} // namespace epilogue
