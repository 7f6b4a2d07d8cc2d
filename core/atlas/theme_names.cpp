#include "core/atlas/theme_names.h"

#include "core/atlas/phrases.h"
#include "core/base/indices.h"
#include "core/project/runs.h"

#include <set>

namespace epilogue {

void findThemePhrases(Atlas& atlas, const AtlasStories& stories, const QStringList& texts,
                      const Monitor& monitor) {
    constexpr int mostPhrases = 10;
    const PhraseIndex index(texts, monitor.part(0, 0.7));
    const PhraseIndex::Tally all = index.tally(stories.rowsIn(noTheme));
    for (int number = 0; Theme& theme : atlas.themes) {
        monitor.report(std::lerp(0.7, 1, fractionOf(number, atlas.themes.size())),
                       Tr::tr("Naming the themes"));
        const PhraseIndex::Tally own = index.tally(stories.rowsIn(number++));
        const std::array rivals{all.without(own), index.tally(stories.rowsIn(theme.parent)).without(own)};
        for (const TellingPhrase& phrase :
             index.telling(own, rivals, PhraseIndex::Evidence::Descriptive, mostPhrases)) {
            theme.phrases.append(phrase.text);
        }
    }
}

std::optional<int> matchingTheme(const Atlas& atlas, const AtlasStories& stories,
                                 std::span<const int> positions) {
    std::vector<int> shared(atlas.themes.size());
    for (const int position : positions) {
        if (const auto row = stories.rowOf(position)) {
            std::ranges::for_each(stories.themes[*row], [&](int theme) { ++shared[theme]; });
        }
    }
    const auto jaccard = [&](int theme) {
        return fractionOf(shared[theme], atlas.themes[theme].size + std::ssize(positions) - shared[theme]);
    };
    const int best = std::ranges::max(allIndices(shared.size()), {}, jaccard);
    return jaccard(best) > 0.5 ? std::optional(best) : std::nullopt;
}

void carryOverNotes(Project& project, const Run& run, const Atlas& atlas, const AtlasStories& stories) {
    std::map<int, ClusterNote> carried;
    std::set<QString> unmatched;
    std::vector<Run> others = listRuns(project);
    std::erase_if(others,
                  [&](const Run& other) { return other.id == run.id || other.spec.train != run.spec.train; });
    for (const Run& other : std::views::reverse(others)) {
        const Atlas earlier = loadAtlas(project, other).value_or(Atlas());
        const auto members = earlier.themes.empty() || earlier.notes.empty()
                                 ? std::nullopt
                                 : loadAtlasStories(project, other.id, other.spec.train, earlier);
        if (!members) {
            continue;
        }
        for (const auto& [theme, note] : earlier.notes) {
            if (const auto match =
                    matchingTheme(atlas, stories, selected(members->positions, members->rowsIn(theme)))) {
                carried.try_emplace(*match, note); // An emptied note hides an older one too.
            } else if (note != ClusterNote() && members->positions == stories.positions) {
                unmatched.insert(earlier.nameOf(theme));
            }
        }
    }
    std::erase_if(carried, [](const auto& entry) { return entry.second == ClusterNote(); });
    QStringList places;
    for (const auto& [theme, note] : carried) {
        saveClusterNote(project, run.id, theme, note);
        unmatched.erase(note.name);
        places += Tr::tr("“%1” on level %2")
                      .arg(note.name.isEmpty() ? atlas.nameOf(theme) : note.name,
                           QString::number(atlas.themes[theme].level + 1));
    }
    if (!carried.empty()) {
        constexpr int mostListed = 3;
        addRunNote(project, run.id,
                   Tr::tr("Your names and notes were carried over to %n theme(s): %1.", nullptr,
                          static_cast<int>(carried.size()))
                       .arg(places.mid(0, mostListed).join(", "_L1) +
                            (places.size() > mostListed ? u", …"_s : QString())));
    }
    if (!unmatched.empty()) {
        addRunNote(project, run.id,
                   Tr::tr("No theme matches these of earlier atlases, which keep their names and notes: %1.")
                       .arg(QStringList(unmatched.begin(), unmatched.end()).join("; "_L1)));
    }
}

} // namespace epilogue
