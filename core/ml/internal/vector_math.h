// What the files of kernels share: the attribute that compiles a loop for each instruction set, and
// arithmetic that stays in vector registers.
#pragma once

#include <bit>
#include <cstdint>
#include <numbers>

#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define EPILOGUE_FOR_EACH_ISA                                                                                \
    [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define EPILOGUE_FOR_EACH_ISA
#endif

namespace epilogue::ml::kernels {

/// Within 3 parts in 10^7, and free of the call that keeps std::exp out of vector registers. NaN stays NaN.
inline float exponential(float x) {
    constexpr float limit = 80;
    constexpr float log2e = std::numbers::log2e_v<float>;
    constexpr float ln2High = 355.0F / 512; // Few bits, so that its multiples are exact.
    constexpr float ln2Low = -2.12194440e-4F;
    constexpr float rounder = 0x1.8p23F; // Adding it leaves the nearest integer in the lowest bits.
    const float raised = x < -limit ? -limit : x;
    const float bounded = raised > limit ? limit : raised;
    const float shifted = (bounded * log2e) + rounder;
    const float power = shifted - rounder;
    const float rest = bounded - (power * ln2High) - (power * ln2Low);
    float series = 1.0F / 720;
    series = (series * rest) + (1.0F / 120);
    series = (series * rest) + (1.0F / 24);
    series = (series * rest) + (1.0F / 6);
    series = (series * rest) + 0.5F;
    series = (series * rest) + 1;
    series = (series * rest) + 1;
    return series * std::bit_cast<float>((std::bit_cast<std::uint32_t>(shifted) + 127U) << 23U);
}

} // namespace epilogue::ml::kernels
