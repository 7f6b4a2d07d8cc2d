// Puts tensors and random generators on a device.
#pragma once

#include "core/ml/device.h"

#include <ATen/ATen.h>

namespace epilogue::ml {

inline at::Device torchDevice(Device device) {
    return device.gpu ? at::Device(at::kCUDA, static_cast<c10::DeviceIndex>(*device.gpu)) : at::kCPU;
}

inline at::ScalarType scalarTypeOf(Precision precision) {
    return precision == Precision::Bf16 ? at::kBFloat16 : at::kFloat;
}

/// From pinned memory, so that the host need not wait for the GPU's earlier work.
inline at::Tensor sendTo(at::Device device, const at::Tensor& tensor) {
    return device.is_cpu() ? tensor : tensor.pin_memory().to(device, tensor.scalar_type(), true);
}

/// Each use of a seed draws from its own stream, so that none repeats another's numbers.
enum class Draws : std::uint8_t { Vectors, Initialisation, Training };

inline at::Generator generatorFor(std::uint64_t seed, Draws draws, at::Device device = at::kCPU) {
    constexpr std::uint64_t streams = 3;
    at::Generator generator = device.is_cpu() ? at::make_generator<at::CPUGeneratorImpl>()
                                              : at::detail::getCUDAHooks().getNewGenerator(device.index());
    const std::uint64_t whole = (seed * streams) + static_cast<std::uint64_t>(draws);
    // The CPU's generator keeps only the low 32 bits, so the others are mixed into those.
    constexpr std::uint64_t goldenRatio = 0x9E3779B9;
    generator.set_current_seed(whole ^ ((whole >> 32U) * goldenRatio));
    return generator;
}

} // namespace epilogue::ml
