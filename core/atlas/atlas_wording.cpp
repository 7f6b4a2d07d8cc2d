#include "core/atlas/atlas_wording.h"

#include "core/atlas/facets.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

QString hundredths(double value) {
    return numberLocale().toString(std::abs(value) < 0.005 ? 0 : value, 'f', 2);
}

} // namespace

QString themeTitle(const Atlas& atlas, int theme) {
    return u"%1  %2"_s.arg(QString::number(atlas.numberOf(theme)), atlas.nameOf(theme));
}

QString markedShare(double share, int verdict) {
    return QStringList{u"▼ "_s, {}, u"▲ "_s}.at(verdict + 1) + percentText(share);
}

QString themesConclusion(const Atlas& atlas) {
    const double stability = atlas.stabilityAt(0);
    const QString counts =
        Tr::tr("%1, %2 and %3 themes on three levels.")
            .arg(countText(std::ssize(atlas.themesAt(0))), countText(std::ssize(atlas.themesAt(1))),
                 countText(std::ssize(atlas.themesAt(2))));
    if (!atlas.noiseStability) {
        return counts + u' ' + Tr::tr("They have not been checked yet.");
    }
    QString verdict = Tr::tr("The first level is stable: %1, where noise reaches %2.");
    if (stability < *atlas.noiseStability + leadOverNoise) {
        verdict = Tr::tr("They may be arbitrary: the first level’s stability is %1, and noise reaches %2.");
    } else if (stability < doubtfulStability) {
        verdict = Tr::tr("The first level is loose: its stability of %1 beats noise at %2, but another "
                         "sample would give other themes.");
    }
    return counts + u' ' + verdict.arg(hundredths(stability), hundredths(*atlas.noiseStability));
}

Table themesTable(const Atlas& atlas, int level) {
    Table table{
        .header = {Tr::tr("Theme"), Tr::tr("Stories"), Tr::tr("Stability"), Tr::tr("Further phrases")}};
    for (const int index : atlas.themesAt(level)) {
        const Theme& theme = atlas.themes[index];
        table.rows.push_back(
            {themeTitle(atlas, index), countText(theme.size), hundredths(theme.stability),
             theme.phrases.mid(atlas.noteOf(index).name.isEmpty() ? 3 : 0, 5).join(", "_L1)});
    }
    return table;
}

QString checksConclusion(const Atlas& atlas) {
    constexpr double slight = 0.05;
    if (!atlas.noiseStability) {
        return Tr::tr("The checks come after the map.");
    }
    QStringList followed;
    for (const auto& [facet, information] : atlas.facets) {
        if (information.front() >= slight) {
            followed += Tr::tr("%1 (%2)").arg(facetTitle(facet), hundredths(information.front()));
        }
    }
    return followed.isEmpty() ? Tr::tr("The first level follows none of the things below by as much as %1.")
                                    .arg(hundredths(slight))
                              : Tr::tr("The first level partly follows: %1.").arg(followed.join(", "_L1));
}

Table atlasChecksTable(const Atlas& atlas) {
    Table table{.header = {Tr::tr("Check"), Tr::tr("Level %1").arg(1), Tr::tr("Level %1").arg(2),
                           Tr::tr("Level %1").arg(3)}};
    const auto add = [&](const QString& name, const ByLevel<double>& values) {
        table.rows.push_back({name, hundredths(values[0]), hundredths(values[1]), hundredths(values[2])});
    };
    add(Tr::tr("Stability, given the level above"),
        {atlas.stabilityAt(0), atlas.stabilityAt(1), atlas.stabilityAt(2)});
    if (atlas.noiseStability) {
        table.rows.push_back(
            {Tr::tr("Stability of noise"), hundredths(*atlas.noiseStability), u"–"_s, u"–"_s});
    }
    for (const auto& [seed, agreement] : atlas.seeds) {
        add(Tr::tr("Adjusted Rand with seed %1").arg(seed), agreement);
    }
    for (const auto& [facet, information] : atlas.facets) {
        add(Tr::tr("Follows: %1").arg(facetTitle(facet)), information);
    }
    return table;
}

QString shapesConclusion(std::span<const ShapeSummary> shapes) {
    const auto gain = [](const ShapeSummary& shape) {
        return std::pair(shape.verdict, shape.share - shape.shuffledShare);
    };
    if (std::ranges::none_of(shapes, &ShapeSummary::verdict)) {
        return Tr::tr("No arc is reliably commoner or rarer than among the same stories with their sentences "
                      "shuffled.");
    }
    const ShapeSummary& most = *std::ranges::max_element(shapes, {}, gain);
    const ShapeSummary& shown = most.verdict > 0 ? most : *std::ranges::min_element(shapes, {}, gain);
    return (most.verdict > 0 ? Tr::tr("The order of the sentences most favours “%1”: %2 of the stories, "
                                      "against %3 when they are shuffled.")
                             : Tr::tr("The order of the sentences most avoids “%1”: %2 of the stories, "
                                      "against %3 when they are shuffled."))
        .arg(nameOf(shown.shape), percentText(shown.share), percentText(shown.shuffledShare));
}

Table shapesTable(std::span<const ShapeSummary> shapes) {
    Table table{.header = {Tr::tr("Arc"), Tr::tr("Stories"), Tr::tr("Share"), Tr::tr("Shuffled")}};
    for (const ShapeSummary& shape : shapes) {
        table.rows.push_back({nameOf(shape.shape), countText(std::ssize(shape.rows)),
                              markedShare(shape.share, shape.verdict), percentText(shape.shuffledShare)});
    }
    return table;
}

QString themeShapesConclusion(const Atlas& atlas, std::span<const int> themes,
                              std::span<const std::array<ShapeCell, shapeCount>> cells) {
    QString sentence = Tr::tr("No arc is reliably commoner in one of these themes than in the others.");
    double widest = 0;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        for (int shape = 0; shape < shapeCount; ++shape) {
            if (const ShapeCell& cell = cells[row].at(shape);
                cell.verdict != 0 && std::abs(cell.share - cell.otherShare) > widest) {
                widest = std::abs(cell.share - cell.otherShare);
                sentence =
                    Tr::tr("The widest gap: %1 of “%2” have the arc “%3”, against %4 of the other themes.")
                        .arg(percentText(cell.share), atlas.nameOf(themes[row]),
                             nameOf(static_cast<ArcShape>(shape)), percentText(cell.otherShare));
            }
        }
    }
    return sentence;
}

} // namespace epilogue
