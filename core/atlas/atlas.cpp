#include "core/atlas/atlas.h"

#include "core/base/indices.h"
#include "core/base/json_numbers.h"
#include "core/base/progress.h"
#include "core/project/analyses.h"

namespace epilogue {
namespace {

QJsonArray levelsJson(const ByLevel<double>& values) {
    return jsonOf(std::vector(values.begin(), values.end()));
}

ByLevel<double> levelsIn(const QJsonValue& json) {
    return {json[0].toDouble(), json[1].toDouble(), json[2].toDouble()};
}

} // namespace

std::vector<int> Atlas::themesAt(int level) const {
    std::vector<int> found = allIndices(themes.size());
    std::erase_if(found, [&](int theme) { return themes[theme].level != level; });
    return found;
}

std::vector<int> Atlas::childrenOf(int theme) const {
    std::vector<int> found = allIndices(themes.size());
    std::erase_if(found, [&](int child) { return themes[child].parent != theme; });
    return found;
}

double Atlas::stabilityAt(int level) const {
    double sum = 0;
    int stories = 0;
    for (const int theme : themesAt(level)) {
        sum += themes[theme].stability * themes[theme].size;
        stories += themes[theme].size;
    }
    return fractionOf(sum, stories);
}

int Atlas::numberOf(int theme) const {
    return 1 + theme -
           static_cast<int>(std::ranges::find(themes, themes.at(theme).level, &Theme::level) -
                            themes.begin());
}

ClusterNote Atlas::noteOf(int theme) const {
    const auto found = notes.find(theme);
    return found == notes.end() ? ClusterNote() : found->second;
}

QString Atlas::nameOf(int theme) const {
    if (const QString given = noteOf(theme).name; !given.isEmpty()) {
        return given;
    }
    const QStringList& phrases = themes.at(theme).phrases;
    return phrases.isEmpty() ? Tr::tr("(no telling phrase)") : phrases.mid(0, 3).join(", "_L1);
}

QJsonObject Atlas::checksJson() const {
    QJsonArray follows;
    for (const auto& [facet, information] : facets) {
        follows.append(
            QJsonObject{{u"facet"_s, facet}, {u"adjusted_mutual_information"_s, levelsJson(information)}});
    }
    QJsonArray others;
    for (const auto& [seed, agreement] : seeds) {
        others.append(QJsonObject{{u"seed"_s, qint64{seed}}, {u"adjusted_rand"_s, levelsJson(agreement)}});
    }
    return {{u"stability"_s, levelsJson({stabilityAt(0), stabilityAt(1), stabilityAt(2)})},
            {u"noise_stability"_s, noiseStability ? QJsonValue(*noiseStability) : QJsonValue()},
            {u"follows"_s, follows},
            {u"other_seeds"_s, others}};
}

void saveAtlas(Project& project, const Run& run, const Atlas& atlas) {
    QJsonArray themes;
    for (const Theme& theme : atlas.themes) {
        themes.append(QJsonObject{{u"parent"_s, theme.parent},
                                  {u"size"_s, theme.size},
                                  {u"stability"_s, theme.stability},
                                  {u"phrases"_s, QJsonArray::fromStringList(theme.phrases)}});
    }
    saveAnalysis(project, {.run = run.id, .dataset = run.spec.train}, atlasModel,
                 {{u"themes"_s, themes}, {u"umap"_s, atlas.mappedByUmap}, {u"checks"_s, atlas.checksJson()}});
}

std::optional<Atlas> loadAtlas(Project& project, const Run& run) {
    const std::optional<QJsonObject> json =
        loadAnalysis(project, {.run = run.id, .dataset = run.spec.train}, atlasModel);
    if (!json) {
        return std::nullopt;
    }
    Atlas atlas{.mappedByUmap = json->value("umap"_L1).toBool(), .notes = loadClusterNotes(project, run.id)};
    for (const QJsonValue theme : json->value("themes"_L1).toArray()) {
        const int parent = theme["parent"_L1].toInt();
        if (parent < noTheme || parent >= std::ssize(atlas.themes) ||
            (parent != noTheme && atlas.themes[parent].level + 1 >= themeLevels)) {
            throw Error(Tr::tr("The stored clusters are damaged."));
        }
        atlas.themes.push_back({.level = parent == noTheme ? 0 : atlas.themes[parent].level + 1,
                                .parent = parent,
                                .size = theme["size"_L1].toInt(),
                                .stability = theme["stability"_L1].toDouble(),
                                .phrases = theme["phrases"_L1].toVariant().toStringList()});
    }
    const QJsonValue checks = json->value("checks"_L1);
    if (checks["noise_stability"_L1].isDouble()) {
        atlas.noiseStability = checks["noise_stability"_L1].toDouble();
    }
    for (const QJsonValue check : checks["follows"_L1].toArray()) {
        atlas.facets.push_back({.facet = check["facet"_L1].toString(),
                                .information = levelsIn(check["adjusted_mutual_information"_L1])});
    }
    for (const QJsonValue check : checks["other_seeds"_L1].toArray()) {
        atlas.seeds.push_back({.seed = static_cast<std::uint32_t>(check["seed"_L1].toInteger()),
                               .agreement = levelsIn(check["adjusted_rand"_L1])});
    }
    return atlas;
}

} // namespace epilogue
