// Where a sentence encoder works, and in what arithmetic.
#pragma once

#include "core/base/tr.h"
#include "core/ml/fused_encoder.h"

namespace epilogue {

struct EncoderCompute {
    ml::Compute compute;
    /// Without these, the encoder takes the plain path in the precision of `compute`. That is how models
    /// without the option vector_precision work, and runs that were stored before it existed.
    std::optional<ml::Factors> factors;

    /// "fp32", "bf16" or "int8"
    [[nodiscard]] QString precision() const {
        if (factors == ml::Factors::Int8) {
            return u"int8"_s;
        }
        const bool bf16 = factors ? factors == ml::Factors::Bf16 : compute.precision == ml::Precision::Bf16;
        return bf16 ? u"bf16"_s : u"fp32"_s;
    }
};

} // namespace epilogue
