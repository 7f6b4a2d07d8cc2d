#include "core/ml/internal/products.h"

#ifdef EPILOGUE_ONEDNN
#include "core/ml/internal/onednn.h"
#endif

namespace epilogue::ml {
namespace {

#ifdef EPILOGUE_ONEDNN
bool nativelyDone(at::ScalarType type) {
    return type == at::kFloat || multipliesBf16Natively();
}

/// A kernel is compiled for each new shape, which takes as long as many small products. Cutting the rows
/// into a multiple of 256, a multiple of 16 and a rest keeps the shapes few, with nothing padded.
template <class Work>
void inFewShapes(std::int64_t rows, const Work& work) {
    std::int64_t done = 0;
    for (const std::int64_t multiple : {256, 16, 1}) {
        if (const std::int64_t count = (rows - done) / multiple * multiple; count > 0) {
            work(done, count);
            done += count;
        }
    }
}
#endif

} // namespace

bool multipliesBf16Natively() {
#ifdef EPILOGUE_ONEDNN
    return onednn::hasBf16();
#else
    return false;
#endif
}

bool libraryIsFasterInFp32() {
#if defined(__x86_64__) && defined(__GNUC__)
    return at::hasMKL() && __builtin_cpu_is("intel");
#else
    return false;
#endif
}

RightFactor::RightFactor(const at::Tensor& matrix, Precision precision)
    : m_inner(matrix.size(0)), m_columns(matrix.size(1)), m_precision(precision) {
    const at::Tensor rounded = matrix.detach().to(scalarTypeOf(precision));
#ifdef EPILOGUE_ONEDNN
    if (nativelyDone(rounded.scalar_type())) {
        m_values = onednn::pack(rounded);
        return;
    }
#endif
    m_values = rounded.to(at::kFloat);
}

void RightFactor::multiply(const at::Tensor& result, const at::Tensor& left, const at::Tensor& bias) const {
    TORCH_INTERNAL_ASSERT(left.is_contiguous() && left.size(1) == m_inner && result.is_contiguous() &&
                          left.scalar_type() == scalarTypeOf(m_precision) &&
                          result.sizes() == at::IntArrayRef({left.size(0), m_columns}));
#ifdef EPILOGUE_ONEDNN
    if (nativelyDone(left.scalar_type())) {
        inFewShapes(left.size(0), [&](std::int64_t first, std::int64_t count) {
            onednn::multiplyPacked(result, left, m_values, bias, {.first = first, .count = count});
        });
        return;
    }
#endif
    at::Tensor out = result;
    at::mm_out(out, left.to(at::kFloat), m_values);
    if (bias.defined()) {
        out.add_(bias);
    }
}

at::Tensor RightFactor::product(const at::Tensor& left, const at::Tensor& bias) const {
    at::Tensor result = at::empty({left.size(0), m_columns});
    multiply(result, left.to(scalarTypeOf(m_precision)).contiguous(), bias);
    return result;
}

ByteFactor::ByteFactor(const at::Tensor& matrix) {
#ifdef EPILOGUE_ONEDNN
    const int largest = onednn::sumsBytesExactly() ? 127 : 63;
#else
    const int largest = 127;
#endif
    scales = matrix.abs().amax(0).clamp_min(1e-30) / largest;
    m_values = (matrix / scales).round_();
    columnSums = m_values.sum(0) * scales;
#ifdef EPILOGUE_ONEDNN
    m_values = onednn::pack(m_values.to(at::kChar));
#endif
}

void ByteFactor::multiply(const at::Tensor& sums, const at::Tensor& left) const {
#ifdef EPILOGUE_ONEDNN
    inFewShapes(left.size(0), [&](std::int64_t first, std::int64_t count) {
        onednn::multiplyPacked(sums, left, m_values, {}, {.first = first, .count = count});
    });
#else
    sums.copy_(left.to(at::kFloat).mm(m_values));
#endif
}

at::Tensor sumOfOuterProducts(const at::Tensor& left, const at::Tensor& right) {
    TORCH_INTERNAL_ASSERT(left.is_contiguous() && right.is_contiguous() && left.size(0) == right.size(0) &&
                          left.scalar_type() == right.scalar_type());
#ifdef EPILOGUE_ONEDNN
    if (nativelyDone(left.scalar_type()) && left.size(0) > 0) {
        at::Tensor result = at::empty({left.size(1), right.size(1)});
        inFewShapes(left.size(0), [&](std::int64_t first, std::int64_t count) {
            onednn::addOuterProducts(result, left, right, {.first = first, .count = count});
        });
        return result;
    }
#endif
    return left.to(at::kFloat).t().mm(right.to(at::kFloat));
}

} // namespace epilogue::ml
