// What an atlas found, apart from where each story lies: its themes and its checks.
#pragma once

#include "core/project/clusterings.h"
#include "core/project/run.h"

#include <array>

namespace epilogue {

inline constexpr QLatin1StringView atlasModel("atlas");
inline constexpr int themeLevels = 3;
inline constexpr int noTheme = -1;
/// By how much the first level's stability must beat that of noise.
inline constexpr double leadOverNoise = 0.1;
inline constexpr double doubtfulStability = 0.6; ///< Hennig's least for a cluster that shows a pattern.

template <class Value>
using ByLevel = std::array<Value, themeLevels>;

/// A theme is known by its index in the atlas, which has the coarsest level first.
struct Theme {
    int level = 0;
    int parent = noTheme;
    int size = 0;
    double stability = 0; ///< Given its parent. A theme that is all of its parent has the parent's.
    QStringList phrases;  ///< The most telling first.
};

/// How far each level follows something other than what happens, by adjusted mutual information.
struct FacetCheck {
    QString facet;
    ByLevel<double> information{};
};

/// The adjusted Rand index with an earlier run that differs only in its seed.
struct SeedCheck {
    std::uint32_t seed = 0;
    ByLevel<double> agreement{};
};

struct Atlas {
    std::vector<Theme> themes;
    bool mappedByUmap = false;
    /// That of the first level among points without groups: the highest of a few such trials.
    std::optional<double> noiseStability;
    std::vector<FacetCheck> facets;
    std::vector<SeedCheck> seeds;

    std::map<int, ClusterNote> notes; ///< Users' names and notes, which are stored by themselves.

    [[nodiscard]] std::vector<int> themesAt(int level) const;
    /// Those of noTheme are the first level.
    [[nodiscard]] std::vector<int> childrenOf(int theme) const;
    /// The mean over stories.
    [[nodiscard]] double stabilityAt(int level) const;
    /// Counts from 1 within its level.
    [[nodiscard]] int numberOf(int theme) const;
    /// The user's name for it, or else its first phrases.
    [[nodiscard]] QString nameOf(int theme) const;
    [[nodiscard]] ClusterNote noteOf(int theme) const;
    [[nodiscard]] QJsonObject checksJson() const;
};

/// Leaves the notes alone.
void saveAtlas(Project& project, const Run& run, const Atlas& atlas);
/// Nothing for another kind of run, and until the themes are known. Throws if it is damaged.
[[nodiscard]] std::optional<Atlas> loadAtlas(Project& project, const Run& run);

} // namespace epilogue
