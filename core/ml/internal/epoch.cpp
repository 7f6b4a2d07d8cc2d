#include "core/ml/internal/epoch.h"

#include <ATen/ATen.h>
#include <c10/core/Event.h>

#include <cmath>
#include <deque>

namespace epilogue::ml {
namespace {

/// A loss on its way from the device.
class PendingLoss {
public:
    explicit PendingLoss(const at::Tensor& loss) : m_value(loss.detach()) {
        if (!loss.is_cpu()) {
            m_value = at::empty({}, at::TensorOptions(at::kFloat).pinned_memory(true)).copy_(m_value, true);
            m_copied.emplace(loss.device().type())
                .record(c10::impl::getDeviceGuardImpl(loss.device().type())->getStream(loss.device()));
        }
    }

    [[nodiscard]] bool arrived() const { return !m_copied || m_copied->query(); }

    [[nodiscard]] double await() const {
        if (m_copied) {
            m_copied->synchronize();
        }
        return m_value.item<double>();
    }

private:
    at::Tensor m_value;
    std::optional<c10::Event> m_copied;
};

} // namespace

std::vector<Indices> shuffledBatches(std::int64_t count, std::int64_t batchSize,
                                     const at::Generator& generator) {
    std::vector<Indices> batches;
    for (const at::Tensor& chosen : at::randperm(count, generator, at::kLong).split(batchSize)) {
        const auto* first = chosen.const_data_ptr<std::int64_t>();
        batches.emplace_back(first, first + chosen.numel());
    }
    return batches;
}

void runEpoch(const std::vector<Indices>& batches, const std::function<at::Tensor(const Indices&)>& step,
              const LossSink& sink, const std::stop_token& stop) {
    std::deque<PendingLoss> pending;
    for (const Indices& batch : batches) {
        const at::Tensor loss = stop.stop_requested() ? at::Tensor() : step(batch);
        if (!loss.defined()) {
            return;
        }
        pending.emplace_back(loss);
        const bool last = &batch == &batches.back();
        for (; !pending.empty() && (last || pending.front().arrived()); pending.pop_front()) {
            const double value = pending.front().await();
            sink(value);
            if (!std::isfinite(value)) {
                return;
            }
        }
    }
}

} // namespace epilogue::ml
