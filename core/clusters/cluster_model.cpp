#include "core/clusters/cluster_model.h"

#include "core/clusters/umap.h"
#include "core/features/matrix.h"
#include "core/ml/cpu.h"
#include "core/pretrained/safetensors.h"
#include "core/project/datasets.h"
#include "core/runs/catalogue.h"
#include "core/runs/protocol.h"
#include "core/runs/trained_run.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView spaceFile("space.safetensors");
constexpr QLatin1StringView networkFile("clusterer.safetensors");

StoryVectoriser vectoriserOf(const FeatureOptions& options, const Artifacts& artifacts, ml::Device device) {
    if (featureKindOf(options).load == nullptr) {
        throw Error(
            Tr::tr("This clustering is of a matrix of your own, so it has no vectors for other stories."));
    }
    return loadStoryVectoriser(options, artifacts, {.device = device});
}

void appendColumn(ml::Array& rows, const auto& column) {
    rows.shape.back() = column.size();
    rows.values.insert(rows.values.end(), column.begin(), column.end());
}

} // namespace

Artifacts ClusterModel::artifactsOf(const StorySpace& space, const ml::DeepClusterer& network) {
    return {{spaceFile, toSafetensors(space.weights())}, {networkFile, toSafetensors(network.weights())}};
}

ClusterModel::ClusterModel(const ClusteringOptions& options, const Artifacts& artifacts, ml::Device device)
    : m_vectoriser(vectoriserOf(options.features, artifacts, device)),
      m_space(fromSafetensors(artifacts[spaceFile])),
      m_network(fromSafetensors(artifacts[networkFile]), device),
      m_choosesByMembership(options.choosesBy == ClusteringOptions::EndingChoice::Membership) {}

ml::Array ClusterModel::vectorsOf(std::span<const Item> items) const {
    std::vector<QStringList> stories;
    for (const Item& item : items) {
        std::ranges::transform(item.endings, std::back_inserter(stories),
                               [&](const QString& ending) { return storyWith(item, ending); });
    }
    ml::Array vectors = m_vectoriser(stories, {});
    m_space.normalise(vectors);
    return vectors;
}

std::vector<ScoredEndings> ClusterModel::read(std::span<const Item> items) const {
    const ml::Array points = m_network.embed(vectorsOf(items));
    const ml::Array centres = m_network.centres();
    const ml::Array memberships = ml::softAssignments(points, centres);
    std::vector<float> scores(points.shape.front());
    for (Eigen::Index story = 0; story < std::ssize(scores); ++story) {
        scores[story] =
            m_choosesByMembership
                ? columnsOf(memberships).col(story).maxCoeff()
                : -(columnsOf(centres).colwise() - columnsOf(points).col(story)).colwise().norm().minCoeff();
    }
    return readingsOf(items, scores);
}

PlacedStories ClusterModel::place(std::span<const Item> items, const Monitor& monitor) const {
    const qsizetype most = std::ranges::max_element(items, {}, [](const Item& item) {
                               return item.endings.size();
                           })->endings.size();
    const ml::Array centres = m_network.centres();
    PlacedStories placed{
        .memberships = {.shape = {std::ssize(items), 0}},
        .components = {.shape = {std::ssize(items), 0}},
        .endings = {.shape = {std::ssize(items), most > 1 ? most : 0, centres.shape.front()}}};
    for (std::size_t first = 0; first < items.size(); first += batchSize()) {
        monitor.report(fractionOf(first, items.size()), Tr::tr("Placing stories"));
        const std::span<const Item> batch = items.subspan(first, std::min(batchSize(), items.size() - first));
        const ml::Array vectors = vectorsOf(batch);
        const ml::Array components = m_space.components(vectors);
        const ml::Array memberships = ml::softAssignments(m_network.embed(vectors), centres);
        for (Eigen::Index row = 0; const Item& item : batch) {
            appendColumn(placed.memberships, columnsOf(memberships).col(row + item.answer.value_or(0)));
            appendColumn(placed.components, columnsOf(components).col(row + item.answer.value_or(0)));
            for (qsizetype ending = 0; most > 1 && ending < most; ++ending) {
                appendColumn(placed.endings,
                             columnsOf(memberships).col(row + std::min(ending, item.endings.size() - 1)));
            }
            row += item.endings.size();
        }
    }
    return placed;
}

void placeDataset(Project& project, RunId run, DatasetId dataset, const Monitor& monitor) {
    TrainedRun trained(project, run, ScoredOn::ItsOwnDevice);
    const RunSpec& spec = trained.run().spec;
    ml::useThreads(protocolOf(spec).threadCount());
    const auto* model = dynamic_cast<const ClusterModel*>(&trained.scorer(0));
    const std::optional<PlacedStories> corpus = loadPlacedStories(project, run, spec.train);
    if (model == nullptr || !corpus) {
        throw Error(Tr::tr("Run %1 has no clusters.").arg(numberOf(run)));
    }
    PlacedStories placed = model->place(loadItems(project, dataset), monitor);
    placed.map = addToMap(placed.components, corpus->components, corpus->map);
    savePlacedStories(project, run, dataset, placed);
}

} // namespace epilogue
