#include "core/ml/cpu.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <torch/version.h>

#include <mutex>

namespace epilogue::ml {

void useThreads(int count) {
    static std::mutex processWideSettings;
    const std::scoped_lock lock(processWideSettings);

    // A thread copies the process-wide count on first use. Asking first gets that over with, so that a
    // later change by another thread cannot reach this one.
    at::get_num_threads();
    at::set_num_threads(count);
    // Saturated gates produce denormal gradients, which are many times slower to multiply.
    at::Context::setFlushDenormal(true);
}

std::string engineVersion() {
    return TORCH_VERSION;
}

} // namespace epilogue::ml
