#include "core/report/interval_plot.h"

#include "core/report/svg_canvas.h"
#include "core/stats/wording.h"

#include <cmath>

namespace epilogue {
namespace {

constexpr double plotLeft = 370;
constexpr double plotRight = 680;
constexpr double rowHeight = 19;
constexpr int tickStep = 10;
constexpr qsizetype longestName = 52;

struct PercentAxis {
    int first = 0;
    int last = 0;

    [[nodiscard]] double xOf(double fraction) const {
        return std::lerp(plotLeft, plotRight, ((100 * fraction) - first) / (last - first));
    }
};

PercentAxis axisFor(std::span<const PlottedAccuracy> rows) {
    Interval extent{.low = 1, .high = 0};
    for (const PlottedAccuracy& row : rows) {
        extent = {.low = std::min({extent.low, row.accuracy.interval().low, row.accuracy.chance()}),
                  .high = std::max({extent.high, row.accuracy.interval().high, row.accuracy.chance()})};
    }
    const int first = tickStep * static_cast<int>(std::floor(100 * std::max(extent.low, 0.0) / tickStep));
    const int last = tickStep * static_cast<int>(std::ceil(100 * std::min(extent.high, 1.0) / tickStep));
    return {.first = first, .last = std::max(last, first + tickStep)};
}

void drawAccuracy(SvgCanvas& canvas, const PercentAxis& axis, const PlottedAccuracy& row, double y) {
    // The window's colours and shapes for the same groups, on white.
    constexpr std::array inks{"#0072b2"_L1, "#d55e00"_L1, "#009e73"_L1};
    constexpr double radius = 3.5;
    constexpr double indent = 10;
    const QLatin1StringView colour = inks.at(static_cast<std::size_t>(row.group));
    const Accuracy& accuracy = row.accuracy;
    for (int tick = axis.first; tick <= axis.last; tick += tickStep) {
        const double x = axis.xOf(tick / 100.0);
        canvas.line({x, y - (rowHeight / 2), x, y + (rowHeight / 2)}, SvgCanvas::faint);
    }
    const double chance = axis.xOf(accuracy.chance());
    canvas.line({chance, y - (rowHeight / 2), chance, y + (rowHeight / 2)}, SvgCanvas::ink, true);
    canvas.text({indent, y}, shortenedTo(longestName, row.name), {});
    canvas.line({axis.xOf(accuracy.interval().low), y, axis.xOf(accuracy.interval().high), y}, colour);
    const QPointF centre(axis.xOf(accuracy.value()), y);
    if (row.group == PlottedAccuracy::Group::People) {
        canvas.diamond(centre, radius + 2, colour);
    } else if (row.group == PlottedAccuracy::Group::EndingsOnly) {
        canvas.square(centre, radius, colour);
    } else {
        canvas.dot(centre, radius, colour, colour);
    }
    canvas.text({SvgCanvas::width - 2, y}, accuracyWithInterval(accuracy), {.anchor = "end"});
}

QByteArray intervalPlot(std::span<const PlottedAccuracy> rows, const PercentAxis& axis) {
    const auto opensGroup = [&](std::size_t index) {
        return index == 0 || rows[index].heading != rows[index - 1].heading;
    };
    double height = rowHeight;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        height += opensGroup(index) ? 2 * rowHeight : rowHeight;
    }
    SvgCanvas canvas(height);
    double y = rowHeight / 2;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (opensGroup(index)) {
            canvas.text({0, y}, shortenedTo(2 * longestName, rows[index].heading), {.bold = true});
            y += rowHeight;
        }
        drawAccuracy(canvas, axis, rows[index], y);
        y += rowHeight;
    }
    for (int tick = axis.first; tick <= axis.last; tick += tickStep) {
        canvas.text({axis.xOf(tick / 100.0), y}, QString::number(tick),
                    {.anchor = "middle", .colour = SvgCanvas::muted});
    }
    return canvas.finish();
}

} // namespace

PlottedAccuracy::Group PlottedAccuracy::groupOf(const System& system) {
    if (system.kind == System::Kind::People) {
        return Group::People;
    }
    return system.readsPlot ? Group::ReadsStory : Group::EndingsOnly;
}

void addIntervalPlot(Document& document, std::vector<PlottedAccuracy> rows, const QString& caption) {
    constexpr std::size_t rowsInAFigure = 42; // Fills a page.
    std::erase_if(rows, [](const PlottedAccuracy& row) { return row.accuracy.items == 0; });
    const PercentAxis axis = axisFor(rows);
    QStringList sentences{caption, Tr::tr("Accuracy (%) with its 95% interval; the dashed line is chance.")};
    const QStringList keys{Tr::tr("Circles were given the story."), Tr::tr("Squares saw only the endings."),
                           Tr::tr("Diamonds are people.")};
    for (int group = 0; group < keys.size(); ++group) {
        if (std::ranges::count(rows, static_cast<PlottedAccuracy::Group>(group), &PlottedAccuracy::group) >
            0) {
            sentences += keys[group];
        }
    }
    for (std::span<const PlottedAccuracy> left = rows; !left.empty();) {
        const std::size_t count = std::min(left.size(), rowsInAFigure);
        document.addFigure({.svg = intervalPlot(left.first(count), axis), .caption = sentences.join(u' ')});
        left = left.subspan(count);
    }
}

} // namespace epilogue
