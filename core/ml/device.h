// Where a model runs, and in what arithmetic.
#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>

namespace epilogue::ml {

struct Device {
    std::optional<int> gpu; ///< CUDA's index. The CPU has none.

    bool operator==(const Device&) const = default;
};

/// Of the factors of matrix products. Weights, sums and everything else stay in 32 bits.
enum class Precision : std::uint8_t { Fp32, Bf16 };

enum class Kernels : std::uint8_t {
    Fastest,   ///< The tuned ones on the CPU, the library's on a GPU.
    Reference, ///< Plain operations with automatic gradients, which the others are tested against.
    Library,   ///< LibTorch's own layers. Choosing them on the CPU tests the code that a GPU runs.
};

struct Compute {
    Device device;
    Precision precision = Precision::Fp32;
    Kernels kernels = Kernels::Fastest;

    [[nodiscard]] bool tuned() const { return kernels == Kernels::Fastest && !device.gpu; }
};

[[nodiscard]] bool builtWithCuda();
/// The first call starts the driver, which can take a second.
[[nodiscard]] int gpuCount();
/// Whether this processor multiplies bf16 in hardware. Without that, it is slower than fp32.
[[nodiscard]] bool cpuHasFastBf16();

/// The most that this program's tensors have taken on a GPU, or 0 if it has not computed there. It does not
/// start the driver.
[[nodiscard]] std::int64_t peakGpuBytes();

enum class Memory : std::uint8_t { Host, Gpu };

/// Nothing if the error is not a lack of memory.
[[nodiscard]] std::optional<Memory> exhaustedBy(const std::exception& error);

/// While it lives, the calling thread works on this device, in a stream of its own. Afterwards the memory
/// that was held in reserve goes back to the system and the driver.
class DeviceScope {
public:
    explicit DeviceScope(Device device);
    DeviceScope(const DeviceScope&) = delete;
    DeviceScope& operator=(const DeviceScope&) = delete;
    ~DeviceScope();

private:
    struct Stream;
    std::unique_ptr<Stream> m_stream;
};

} // namespace epilogue::ml
