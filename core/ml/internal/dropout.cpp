#include "core/ml/internal/dropout.h"

#include "core/ml/internal/kernels.h"

#include <ATen/Parallel.h>

namespace epilogue::ml {

Dropout Dropout::beside(const at::Generator& shuffler, double rate, at::Device device) {
    return {.rate = rate,
            .generator =
                device.is_cpu() ? shuffler : generatorFor(shuffler.current_seed(), Draws::Training, device)};
}

at::Tensor Dropout::operator()(const at::Tensor& values) const {
    constexpr std::int64_t fewestForAThread = 1 << 14;
    if (rate <= 0) {
        return values;
    }
    const at::Tensor mask = at::empty(values.sizes(), values.device());
    if (!values.is_cpu()) {
        return values * mask.bernoulli_(1 - rate, generator).div_(1 - rate);
    }
    // On the CPU, bernoulli_ draws one number at a time, which took a tenth of a fine-tuning step.
    const auto seed = at::empty({}, at::kLong).random_(generator).item<std::int64_t>();
    at::parallel_for(0, mask.numel(), fewestForAThread, [&](std::int64_t first, std::int64_t end) {
        kernels::fillMask(end - first, mask.data_ptr<float>() + first, seed + first, rate);
    });
    return values * mask;
}

} // namespace epilogue::ml
