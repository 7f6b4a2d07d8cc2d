#include "core/ml/device.h"

#include "core/ml/cpu.h"
#include "core/ml/internal/placement.h"
#include "core/ml/internal/products.h"

#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/StreamGuard.h>

#include <string_view>

// Only LibTorch's device-neutral interfaces are used, so a CUDA build needs no CUDA toolkit.
namespace epilogue::ml {

bool builtWithCuda() {
    return at::detail::getCUDAHooks().hasCUDART();
}

int gpuCount() {
    static const int count = builtWithCuda() ? at::detail::getCUDAHooks().deviceCount() : 0;
    return count;
}

bool cpuHasFastBf16() {
    return multipliesBf16Natively();
}

std::int64_t peakGpuBytes() {
    std::int64_t peak = 0;
    if (builtWithCuda() && c10::getDeviceAllocator(at::kCUDA)->initialized()) {
        for (int gpu = 0; gpu < gpuCount(); ++gpu) {
            const auto stats = c10::getDeviceAllocator(at::kCUDA)->getDeviceStats(torchDevice({gpu}).index());
            peak = std::max(peak, stats.allocated_bytes.front().peak);
        }
    }
    return peak;
}

std::optional<Memory> exhaustedBy(const std::exception& error) {
    // The driver, cuBLAS, cuDNN and the CPU's allocator say it only in their messages.
    const std::string_view message = error.what();
    const auto says = [&](std::string_view part) { return message.find(part) != std::string_view::npos; };
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr || says("DefaultCPUAllocator:")) {
        return Memory::Host;
    }
    const bool onGpu = dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr ||
                       says("CUDA error: out of memory") || says("_ALLOC_FAILED") ||
                       says("_ALLOCATION_FAILED");
    return onGpu ? std::optional(Memory::Gpu) : std::nullopt;
}

struct DeviceScope::Stream {
    explicit Stream(c10::Stream stream) : guard(stream) {}

    c10::StreamGuard guard;
};

DeviceScope::DeviceScope(Device device) {
    if (device.gpu) {
        at::globalContext().setAllowTF32CuDNN(false); // Otherwise fp32 would have 10 bits in an LSTM.
        at::globalContext().lazyInitDevice(at::kCUDA);
        m_stream = std::make_unique<Stream>(
            c10::impl::getDeviceGuardImpl(at::kCUDA)->getStreamFromGlobalPool(torchDevice(device)));
    }
}

DeviceScope::~DeviceScope() {
    returnFreedMemory();
    if (m_stream) {
        try {
            c10::getDeviceAllocator(at::kCUDA)->emptyCache();
        } catch (const c10::Error&) { // NOLINT(bugprone-empty-catch): the run has reported the GPU's fault.
        }
    }
}

} // namespace epilogue::ml
