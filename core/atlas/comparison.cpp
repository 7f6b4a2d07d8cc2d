#include "core/atlas/comparison.h"

#include "core/atlas/atlas_space.h"
#include "core/atlas/atlas_wording.h"
#include "core/atlas/phrases.h"
#include "core/base/indices.h"
#include "core/features/whole_stories.h"
#include "core/project/runs.h"
#include "core/stats/wording.h"
#include "core/systems/system_set.h"

namespace epilogue {
namespace {

/// Phrases, arcs and themes lead to one conclusion, so they share its 5% risk of a false alarm.
constexpr int testedFamilies = 3;

struct Side {
    Dataset dataset;
    AtlasStories stories;
    std::vector<int> rows;

    [[nodiscard]] std::vector<int> positions() const { return selected(stories.positions, rows); }
};

using Sides = std::array<Side, 2>;

Side loadSide(Project& project, RunId run, const Atlas& atlas, const StorySet& set, const Monitor& monitor) {
    if (!loadClusterResult(project, run, set.dataset)) {
        placeInAtlas(project, run, set.dataset, monitor);
    }
    Side side{.dataset = datasetWithId(project, set.dataset),
              .stories = loadAtlasStories(project, run, set.dataset, atlas).value_or(AtlasStories())};
    side.rows = side.stories.rowsIn(set.theme);
    return side;
}

/// Returns how many rows it added.
int addPhrases(Table& table, Project& project, const Sides& sides, const Monitor& monitor) {
    constexpr int mostOnASide = 6;
    // Whole stories on both sides, since a plot alone would have fewer of every phrase.
    std::vector<Item> stories;
    for (const Side& side : sides) {
        for (const Item& item : loadItems(project, side.dataset.id, side.positions())) {
            stories.push_back({.endings = {storyOf(item).join(u' ')}});
        }
    }
    const PhraseIndex index(themeTexts(stories, true, monitor.part(0, 0.4)), monitor.part(0.4, 1));
    const PhraseIndex::Tally first = index.tally(allIndices(sides[0].rows.size()));
    const std::array tallies{first, index.tally(allIndices(stories.size())).without(first)};
    int added = 0;
    for (const int own : {0, 1}) {
        for (const TellingPhrase& phrase :
             index.telling(tallies.at(own), {&tallies.at(1 - own), 1}, PhraseIndex::Evidence::Tested,
                           mostOnASide, testedFamilies)) {
            QStringList row{Tr::tr("“%1”").arg(phrase.text), percentText(phrase.rivalShare),
                            percentText(phrase.rivalShare)};
            row[1 + own] = markedShare(phrase.share, 1);
            table.rows.push_back(row);
            ++added;
        }
    }
    return added;
}

/// A row for each name. `kindOf` gives a story's index among them. Returns how many differ.
int addShares(Table& table, const Sides& sides, const QStringList& names,
              const std::function<int(const AtlasStories&, int)>& kindOf) {
    std::vector<std::array<std::size_t, 2>> counts(names.size());
    for (int own = 0; const Side& side : sides) {
        std::ranges::for_each(side.rows, [&](int row) { ++counts.at(kindOf(side.stories, row)).at(own); });
        ++own;
    }
    int differing = 0;
    for (int kind = 0; const auto& [first, second] : counts) {
        const int verdict = compareShares(first, sides[0].rows.size(), second, sides[1].rows.size(),
                                          testedFamilies * counts.size());
        table.rows.push_back({names[kind++],
                              markedShare(fractionOf(first, sides[0].rows.size()), std::max(verdict, 0)),
                              markedShare(fractionOf(second, sides[1].rows.size()), std::max(-verdict, 0))});
        differing += std::abs(verdict);
    }
    return differing;
}

void addAccuracies(Table& table, Project& project, const Sides& sides, const Monitor& monitor) {
    std::map<QString, QStringList> rows;
    for (int own = 0; own < 2; ++own) {
        const Side& side = sides.at(own);
        const SystemSet set = side.dataset.labelled > 0 ? systemsOn(project, {.dataset = side.dataset.id},
                                                                    monitor.part(0.5 * own, 0.5 * (own + 1)))
                                                        : SystemSet();
        for (int index = 0; const System& system : set.systems) {
            const bool isFinding = index++ == set.best;
            if (const Accuracy accuracy = system.accuracyOn(side.positions());
                (system.run || isFinding) && accuracy.items > 0) {
                const QString name =
                    isFinding ? Tr::tr("Endings alone: %1").arg(system.markedName()) : system.markedName();
                rows.try_emplace(name, QStringList{name, u"–"_s, u"–"_s}).first->second[1 + own] =
                    accuracyWithInterval(accuracy);
            }
        }
    }
    std::ranges::copy(std::views::values(rows), std::back_inserter(table.rows));
}

} // namespace

StoryComparison compareStories(Project& project, RunId run, const std::array<StorySet, 2>& sets,
                               const Monitor& monitor) {
    const Atlas atlas = loadAtlas(project, runWithId(project, run)).value_or(Atlas());
    Sides sides{loadSide(project, run, atlas, sets[0], monitor.part(0, 0.2)),
                loadSide(project, run, atlas, sets[1], monitor.part(0.2, 0.4))};
    const bool oneDataset = sets[0].dataset == sets[1].dataset;
    const int larger = sides[0].rows.size() > sides[1].rows.size() ? 0 : 1;
    const bool nested = oneDataset && std::erase_if(sides.at(larger).rows, [&](int row) {
                                          return std::ranges::binary_search(sides.at(1 - larger).rows, row);
                                      }) > 0;
    if (sides[0].rows.empty() || sides[1].rows.empty()) {
        throw Error(nested ? Tr::tr("A and B are the same stories.")
                           : Tr::tr("One of the two has no stories."));
    }
    StoryComparison comparison{.table = {.header = {Tr::tr("Measure"), Tr::tr("A"), Tr::tr("B")}}};
    Table& table = comparison.table;
    table.rows.push_back(
        {Tr::tr("Stories"), countText(std::ssize(sides[0].rows)), countText(std::ssize(sides[1].rows))});
    addAccuracies(table, project, sides, monitor.part(0.4, 0.6));
    const bool hasAccuracies = table.rows.size() > 1;
    const int phrases = addPhrases(table, project, sides, monitor.part(0.6, 1));
    QStringList names;
    for (int shape = 0;
         shape < shapeCount && !sides[0].stories.arcs.empty() && !sides[1].stories.arcs.empty(); ++shape) {
        names += Tr::tr("Arc: %1").arg(nameOf(static_cast<ArcShape>(shape)));
    }
    const int arcs =
        names.isEmpty() ? 0 : addShares(table, sides, names, [](const AtlasStories& stories, int row) {
            return static_cast<int>(stories.shapeAt(row));
        });
    int themes = 0;
    if (sets[0].theme == noTheme && sets[1].theme == noTheme) {
        names.clear();
        std::ranges::transform(atlas.themesAt(0), std::back_inserter(names),
                               [&](int theme) { return Tr::tr("Theme: %1").arg(atlas.nameOf(theme)); });
        themes = addShares(table, sides, names,
                           [](const AtlasStories& stories, int row) { return stories.themes[row].front(); });
    }
    comparison.conclusion =
        phrases + arcs + themes == 0
            ? Tr::tr("No share of a phrase, an arc or a theme differs reliably between A and B.")
            : Tr::tr("A and B differ reliably in %Ln of the shares below. ▲ marks the higher one.", nullptr,
                     phrases + arcs + themes);
    if (hasAccuracies) {
        comparison.conclusion += u' ' + Tr::tr("Accuracies are not tested: compare their 95% intervals.");
    }
    if (nested) {
        comparison.conclusion += u' ' + Tr::tr("%1 is taken without the stories of %2.")
                                            .arg(table.header[1 + larger], table.header[2 - larger]);
    }
    return comparison;
}

} // namespace epilogue
