// The `atlas` run: from text to themes, their map, their checks and the stories' arcs.
#include "core/atlas/atlas_space.h"
#include "core/atlas/entries.h"
#include "core/atlas/facets.h"
#include "core/atlas/shuffled_words.h"
#include "core/atlas/story_arcs.h"
#include "core/atlas/theme_names.h"
#include "core/atlas/theme_tree.h"
#include "core/base/indices.h"
#include "core/clusters/quality.h"
#include "core/clusters/umap.h"
#include "core/features/masking.h"
#include "core/features/matrix.h"
#include "core/features/whole_stories.h"
#include "core/project/item_search.h"
#include "core/project/runs.h"
#include "core/project/slices.h"
#include "core/stats/mutual_information.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

std::vector<int> positionsToMap(Project& project, DatasetId dataset, const QString& slice) {
    return findItems(
        project,
        {.dataset = dataset,
         .slice = slice.isEmpty() ? std::nullopt : std::optional(sliceNamed(project, dataset, slice).id)});
}

/// Each stage is stored when it ends, and a resumed run skips those that are there.
class AtlasRun {
public:
    AtlasRun(Project& project, Run run, AtlasOptions options)
        : m_project(project), m_run(std::move(run)), m_options(std::move(options)) {}

    RunVerdict execute(const Monitor& whole) {
        const Monitor monitor = whole.part(0, m_options.sentiment.isLexicon() ? 0.9 : 0.2);
        m_atlas = loadAtlas(m_project, m_run).value_or(Atlas());
        m_stories = loadAtlasStories(m_project, m_run.id, dataset(), m_atlas).value_or(AtlasStories());
        if (m_atlas.themes.empty() && !findThemes(monitor.part(0, 0.65))) {
            return {.status = RunStatus::Collapsed,
                    .message =
                        Tr::tr("All stories have the same vector, so there are no themes to tell apart.")};
        }
        const std::vector<Item> items = loadItems(m_project, dataset(), m_stories.positions);
        if (!m_atlas.mappedByUmap) {
            m_stories.map =
                umap(m_stories.components, computeOf(m_run.spec).device, monitor.part(0.65, 0.85));
            m_atlas.mappedByUmap = true;
            store();
        }
        if (!m_atlas.noiseStability) {
            check(items, monitor.part(0.85, 1, Tr::tr("Checking the themes")));
            store();
        }
        if (m_stories.arcs.empty()) {
            m_stories.arcs =
                arcsOfStories(m_project, dataset(), items, m_options.sentiment, computeOf(m_run.spec),
                              whole.part(m_options.sentiment.isLexicon() ? 0.9 : 0.2, 0.95));
            store();
        }
        if (const auto test = m_run.spec.test; test && test != dataset()) {
            placeInAtlas(m_project, m_run.id, *test, whole.part(0.95, 1));
        }
        return {};
    }

private:
    [[nodiscard]] DatasetId dataset() const { return m_run.spec.train; }

    [[nodiscard]] bool countsWords() const { return !featureKindOf(m_options.features).readsWholeStories; }

    /// Word counts of short texts are noisy, and their later components blur the themes.
    [[nodiscard]] int componentCount() const {
        constexpr int all = 50;
        return countsWords() ? std::clamp(2 * firstLevel().groups, 8, all) : all;
    }

    [[nodiscard]] ConsensusOptions firstLevel() const {
        return {.groups = m_options.themes > 0 ? m_options.themes : usualThemeCount(m_stories.count()),
                .trials = m_options.trials,
                .seed = m_run.spec.seed,
                .threads = m_options.protocol.threadCount()};
    }

    void noteLanguage() {
        const FeatureOptions& features = m_options.features;
        const auto noteIf = [&](bool condition, const QString& note) {
            if (condition) {
                addRunNote(m_project, m_run.id, note);
            }
        };
        noteIf(features.masked, unmaskedNote());
        noteIf(sourceOf(features).startsWith(defaultSentenceEncoder), englishEncoderNote());
        noteIf(m_options.sentiment.isLexicon(), foreignLexiconNote());
    }

    /// Such as the question that ends each plot of COPA.
    void noteStockSentence(std::span<const Item> items) {
        constexpr double notableShare = 0.2;
        QMap<QString, int> counts;
        for (const Item& item : items) {
            std::ranges::for_each(QSet(item.plot.begin(), item.plot.end()),
                                  [&](const QString& sentence) { ++counts[sentence]; });
        }
        const auto commonest = std::ranges::max_element(std::as_const(counts));
        if (commonest != counts.cend() && fractionOf(*commonest, items.size()) >= notableShare) {
            addRunNote(
                m_project, m_run.id,
                Tr::tr(
                    "%1 of the stories hold the same sentence, “%2”, which may shape their themes and arcs.")
                    .arg(percentText(fractionOf(*commonest, items.size())), commonest.key().left(80)));
        }
    }

    /// Returns whether there are any.
    bool findThemes(const Monitor& monitor) {
        constexpr int mostFitted = 50'000;
        m_stories.positions = positionsToMap(m_project, dataset(), m_options.slice);
        const std::vector<Item> all = loadItems(m_project, dataset());
        if (!areEnglish(all)) {
            noteLanguage();
        }
        const std::vector<QString> chosen =
            selected(themeTexts(all, m_options.features.masked, monitor.part(0, 0.02)), m_stories.positions);
        const QStringList texts(chosen.begin(), chosen.end());
        const Artifacts fitted = fitAtlasFeatures(m_options, texts, monitor.part(0.02, 0.03));
        const ml::Array vectors =
            atlasVectors(m_project, m_run, fitted, dataset(), m_stories.positions, monitor.part(0.03, 0.7));
        const std::optional<StorySpace> space = StorySpace::fit(
            rowsFrom(columnsOf(vectors)(Eigen::placeholders::all, sampleOf(m_stories.count(), mostFitted))),
            0, monitor.part(0.7, 0.7));
        if (!space) {
            return false;
        }
        m_stories.components = directionsIn(*space, vectors, componentCount());
        m_stories.map = firstTwoComponents(m_stories.components);
        m_atlas.themes =
            growThemes(vectors, m_stories, firstLevel(), monitor.part(0.7, 0.96, Tr::tr("Finding themes")));
        findThemePhrases(m_atlas, m_stories, texts, monitor.part(0.96, 1));
        m_project.atomically([&] {
            saveAtlasSpace(m_project, m_run.id, fitted, *space, themeMeans(vectors, m_atlas, m_stories));
            carryOverNotes(m_project, m_run, m_atlas, m_stories);
            store();
        });
        return true;
    }

    template <class Measure>
    [[nodiscard]] ByLevel<double> atEachLevel(Measure measure) const {
        return {measure(0), measure(1), measure(2)};
    }

    void check(std::span<const Item> items, const Monitor& monitor) {
        for (const QString& key : facetKeys(datasetWithId(m_project, dataset()))) {
            const std::vector<int> labels = facetOf(items, key, monitor.stop).labels;
            // A facet that all stories share cannot be followed, and a 0 for it would reassure falsely.
            if (std::ranges::min(labels) != std::ranges::max(labels)) {
                m_atlas.facets.push_back({.facet = key, .information = atEachLevel([&](int level) {
                                                            return adjustedMutualInformation(
                                                                m_stories.labelsAt(level), labels);
                                                        })});
            }
        }
        for (Run other : listRuns(m_project)) {
            other.spec.test = m_run.spec.test;
            const auto atlas = other.spec.seed != m_run.spec.seed && sameSetUp(other.spec, m_run.spec)
                                   ? loadAtlas(m_project, other)
                                   : std::nullopt;
            const auto stories =
                atlas ? loadAtlasStories(m_project, other.id, dataset(), *atlas) : std::nullopt;
            if (stories && stories->positions == m_stories.positions) {
                const AtlasStories& theirs = *stories;
                m_atlas.seeds.push_back({.seed = other.spec.seed, .agreement = atEachLevel([&](int level) {
                                                                      return adjustedRand(
                                                                          m_stories.labelsAt(level),
                                                                          theirs.labelsAt(level));
                                                                  })});
            }
        }
        double noise = stabilityOfNoise(m_stories.components, firstLevel(), monitor.part(0, 0.5));
        if (countsWords()) {
            const QStringList texts = themeTexts(items, m_options.features.masked, monitor.part(0.5, 0.5));
            noise = std::max(noise, stabilityOfShuffledWords(texts, m_options, componentCount(), firstLevel(),
                                                             monitor.part(0.5, 1)));
        }
        const bool doubtful = m_atlas.stabilityAt(0) < std::max(noise + leadOverNoise, doubtfulStability);
        if (const auto fewer =
                doubtful ? steadierThemeCount(m_stories.components, firstLevel(), monitor) : std::nullopt) {
            addRunNote(
                m_project, m_run.id,
                Tr::tr("These stories do fall into stable groups, but fewer: try themes=%1.").arg(*fewer));
        }
        noteStockSentence(items);
        m_atlas.noiseStability = noise;
    }

    void store() {
        m_project.atomically([&] {
            saveAtlas(m_project, m_run, m_atlas);
            saveAtlasStories(m_project, m_run.id, dataset(), m_stories);
        });
    }

    Project& m_project;
    Run m_run;
    AtlasOptions m_options;
    Atlas m_atlas;
    AtlasStories m_stories;
};

void requireMappable(const AtlasOptions& options, Project& project, const RunSpec& spec) {
    requireUsableSource(options.features);
    if (options.themes == 1) {
        throw OptionError(Tr::tr("themes must be 2 or more, or 0 to scale with the stories."));
    }
    const int least = std::max(20, 4 * options.themes);
    if (const int count = static_cast<int>(positionsToMap(project, spec.train, options.slice).size());
        count < least) {
        throw Error(
            Tr::tr("“%1” has %n item(s), and this atlas needs at least %2.", nullptr, count)
                .arg(options.slice.isEmpty() ? datasetWithId(project, spec.train).name : options.slice,
                     QString::number(least)));
    }
}

} // namespace

ModelEntry atlasEntry() {
    return entryFor<AtlasOptions>(
        {.name = atlasModel,
         .description = Tr::tr(
             "Maps stories into three nested levels of named themes, and names each story’s emotional arc."),
         .citation =
             u"Consensus after Topchy, Jain and Punch (2003), stability after Hennig (2007), and arcs after Reagan et al. (2016)."_s,
         .kind = RunKind::Clustering,
         .traits =
             [](const AtlasOptions& options, const RunSpec&) {
                 return ModelTraits{.label = options.slice.isEmpty()
                                                 ? Tr::tr("Atlas")
                                                 : Tr::tr("Atlas of %1").arg(options.slice)};
             },
         .needs =
             [](const AtlasOptions& options) {
                 return needOfFeatures(options.features, AtlasOptions::sourceKey);
             },
         .alsoNeeds = [](const AtlasOptions& options) { return options.sentiment.need(); },
         .requireSuitable = requireMappable,
         .execute = [](const AtlasOptions& options, Project& project, const Run& run,
                       const Monitor& monitor) { return AtlasRun(project, run, options).execute(monitor); }});
}

} // namespace epilogue
