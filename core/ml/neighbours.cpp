#include "core/ml/neighbours.h"

#include "core/ml/internal/linear.h"
#include "core/ml/internal/parameters.h"

namespace epilogue::ml {

Neighbours nearestNeighbours(const Array& queries, const Array& points, int count, Device device,
                             const std::function<void(double)>& progress) {
    constexpr std::int64_t productsAtOnce = 4 << 20;
    const at::Tensor all = toTensor(points).to(torchDevice(device));
    const at::Tensor asked = toTensor(queries).to(all.device());
    // Up to a constant for each query, this is minus half the squared distance.
    const Dense closeness(all, all.square().sum(1) / -2, {.device = device}, Use::Frozen);
    Neighbours found{.count = static_cast<int>(std::min<std::int64_t>(count, all.size(0)))};
    const std::int64_t rowsAtOnce = std::max<std::int64_t>(productsAtOnce / all.size(0) / 16, 1) * 16;
    for (const at::Tensor& part : asked.split(rowsAtOnce)) {
        const at::Tensor nearest = std::get<1>(closeness(part).topk(found.count, 1));
        // Taken afresh, since the difference of squares loses the small ones.
        const auto [distances, order] = (all.index({nearest}) - part.unsqueeze(1))
                                            .norm(2, 2)
                                            .sort(/*stable=*/std::optional(true), 1, /*descending=*/false);
        const at::Tensor rows = nearest.gather(1, order).to(at::kCPU, at::kInt).contiguous();
        found.rows.insert(found.rows.end(), rows.const_data_ptr<int>(),
                          rows.const_data_ptr<int>() + rows.numel());
        std::ranges::copy(toArray(distances).values, std::back_inserter(found.distances));
        if (progress) {
            progress(static_cast<double>(found.rows.size()) /
                     static_cast<double>(asked.size(0) * found.count));
        }
    }
    return found;
}

} // namespace epilogue::ml
