#include "ui/train/run_pens.h"

#include "core/runs/catalogue.h"
#include "ui/widgets/system_colours.h"

#include <set>

namespace epilogue {
namespace {

std::size_t firstFreePen(const Run& run, const std::set<std::size_t>& taken) {
    const SystemGroup own = traitsOf(run.spec).readsPlot ? SystemGroup::ReadsStory : SystemGroup::EndingsOnly;
    for (std::size_t pen = 0;; ++pen) {
        const std::size_t colour = pen % colours().series.size();
        if (!taken.contains(pen) && (colour == static_cast<std::size_t>(own) ||
                                     colour > static_cast<std::size_t>(SystemGroup::People))) {
            return pen;
        }
    }
}

} // namespace

RunPens assignPens(std::span<const MeasuredRun> runs, std::span<const CurveOrigin> curves,
                   const RunPens& before) {
    RunPens pens;
    std::set<std::size_t> taken;
    const auto give = [&](const CurveOrigin& curve, std::size_t pen) {
        taken.insert(pen);
        std::ranges::for_each(curve.runs, [&](RunId run) { pens[run] = pen; });
    };
    for (const CurveOrigin& curve : curves) {
        // A run that is shown alone goes back to its group's own colour.
        const auto kept = before.find(curve.runs.front());
        if (runs.size() > 1 && kept != before.end() && !taken.contains(kept->second)) {
            give(curve, kept->second);
        }
    }
    for (const CurveOrigin& curve : curves) {
        const auto first = std::ranges::find(runs, curve.runs.front(),
                                             [](const MeasuredRun& measured) { return measured.run.id; });
        if (!pens.contains(first->run.id)) {
            give(curve, firstFreePen(first->run, taken));
        }
    }
    return pens;
}

} // namespace epilogue
