#include "core/ml/internal/onednn.h"

#include <ATen/ATen.h>
#include <ATen/Parallel.h>
#include <dnnl.hpp>

#include <map>
#include <mutex>

namespace epilogue::ml::onednn {
namespace {

using Layout = dnnl::memory::desc;
using Order = dnnl::memory::format_tag;
using Type = dnnl::memory::data_type;

const dnnl::engine& engine() {
    static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
    return cpu;
}

dnnl::stream& stream() {
    thread_local dnnl::stream own(engine());
    return own;
}

Type typeOf(const at::Tensor& tensor) {
    if (tensor.element_size() == 1) {
        return Type::s8;
    }
    return tensor.scalar_type() == at::kBFloat16 ? Type::bf16 : Type::f32;
}

Type leftTypeFor(Type right) {
    return right == Type::s8 ? Type::u8 : right;
}

Type resultTypeFor(Type right) {
    return right == Type::s8 ? Type::s32 : Type::f32;
}

bool hasInstructions(dnnl::cpu_isa wanted) {
    // Each instruction set's value has the bits of those that it includes.
    const auto needed = static_cast<unsigned>(wanted);
    return (static_cast<unsigned>(dnnl::get_effective_cpu_isa()) & needed) == needed;
}

void* rowOf(const at::Tensor& matrix, std::int64_t row) {
    return static_cast<char*>(matrix.data_ptr()) + (row * matrix.size(1) * matrix.element_size());
}

/// The order that oneDNN prefers for a middling number of rows, which then serves for every number and every
/// thread.
const Layout& packedLayout(std::int64_t inner, std::int64_t columns, Type type) {
    constexpr std::int64_t rows = 256;
    static std::mutex mutex;
    static std::map<std::tuple<std::int64_t, std::int64_t, Type>, Layout> known;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace({inner, columns, type});
    if (isNew) {
        entry->second = dnnl::matmul::primitive_desc(engine(), {{rows, inner}, leftTypeFor(type), Order::ab},
                                                     {{inner, columns}, type, Order::any},
                                                     {{rows, columns}, resultTypeFor(type), Order::ab})
                            .weights_desc();
    }
    return entry->second;
}

enum class Form : std::uint8_t { Packed, PackedWithBias, Outer, OuterAdded };

struct Shape {
    Form form;
    Type type;
    std::int64_t rows;
    std::int64_t inner;
    std::int64_t columns;
    int threads = at::get_num_threads();

    auto operator<=>(const Shape&) const = default;
};

class Kernel {
public:
    explicit Kernel(const Shape& shape) {
        const bool packed = shape.form == Form::Packed || shape.form == Form::PackedWithBias;
        dnnl::primitive_attr attributes;
        // A shared scratchpad would tie two runs' threads together.
        attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
        if (shape.form == Form::OuterAdded) {
            dnnl::post_ops afterwards;
            afterwards.append_sum();
            attributes.set_post_ops(afterwards);
        }
        const dnnl::matmul::primitive_desc plan(
            engine(), {{shape.rows, shape.inner}, leftTypeFor(shape.type), packed ? Order::ab : Order::ba},
            packed ? packedLayout(shape.inner, shape.columns, shape.type)
                   : Layout({shape.inner, shape.columns}, shape.type, Order::ab),
            shape.form == Form::PackedWithBias ? Layout({1, shape.columns}, Type::f32, Order::ab) : Layout(),
            {{shape.rows, shape.columns}, resultTypeFor(shape.type), Order::ab}, attributes);
        m_product = dnnl::matmul(plan);
        m_scratchBytes = static_cast<std::int64_t>(plan.scratchpad_desc().get_size());
        for (const int role :
             {DNNL_ARG_SRC, DNNL_ARG_WEIGHTS, DNNL_ARG_BIAS, DNNL_ARG_DST, DNNL_ARG_SCRATCHPAD}) {
            m_arguments[role] = {plan.query_md(dnnl::query::exec_arg_md, role), engine(), DNNL_MEMORY_NONE};
        }
    }

    void run(void* result, void* left, void* right, void* bias) {
        const at::Tensor scratch = at::empty({m_scratchBytes}, at::kByte);
        m_arguments[DNNL_ARG_SRC].set_data_handle(left);
        m_arguments[DNNL_ARG_WEIGHTS].set_data_handle(right);
        m_arguments[DNNL_ARG_BIAS].set_data_handle(bias);
        m_arguments[DNNL_ARG_DST].set_data_handle(result);
        m_arguments[DNNL_ARG_SCRATCHPAD].set_data_handle(scratch.data_ptr());
        m_product.execute(stream(), m_arguments);
    }

private:
    dnnl::matmul m_product;
    std::int64_t m_scratchBytes = 0;
    std::unordered_map<int, dnnl::memory> m_arguments;
};

Kernel& kernelFor(const Shape& shape) {
    thread_local std::map<Shape, Kernel> kernels;
    return kernels.try_emplace(shape, shape).first->second;
}

} // namespace

bool hasBf16() {
    static const bool has = hasInstructions(dnnl::cpu_isa::avx512_core_bf16);
    return has;
}

bool sumsBytesExactly() {
    return hasInstructions(dnnl::cpu_isa::avx512_core_vnni) ||
           (hasInstructions(dnnl::cpu_isa::avx2_vnni) && !hasInstructions(dnnl::cpu_isa::avx512_core));
}

at::Tensor pack(const at::Tensor& matrix) {
    const bool transposed = !matrix.is_contiguous() && matrix.t().is_contiguous();
    const at::Tensor dense = transposed ? matrix : matrix.contiguous();
    const Layout& layout = packedLayout(dense.size(0), dense.size(1), typeOf(dense));
    at::Tensor bytes = at::empty({static_cast<std::int64_t>(layout.get_size())}, at::kByte);
    dnnl::memory from({dense.sizes().vec(), typeOf(dense), transposed ? Order::ba : Order::ab}, engine(),
                      dense.data_ptr());
    dnnl::memory to(layout, engine(), bytes.data_ptr());
    dnnl::reorder(from, to).execute(stream(), from, to);
    return bytes;
}

void multiplyPacked(const at::Tensor& result, const at::Tensor& left, const at::Tensor& packed,
                    const at::Tensor& bias, Rows rows) {
    kernelFor({.form = bias.defined() ? Form::PackedWithBias : Form::Packed,
               .type = typeOf(left),
               .rows = rows.count,
               .inner = left.size(1),
               .columns = result.size(1)})
        .run(rowOf(result, rows.first), rowOf(left, rows.first), packed.data_ptr(),
             bias.defined() ? bias.data_ptr() : nullptr);
}

void addOuterProducts(const at::Tensor& result, const at::Tensor& left, const at::Tensor& right, Rows rows) {
    kernelFor({.form = rows.first == 0 ? Form::Outer : Form::OuterAdded,
               .type = typeOf(left),
               .rows = left.size(1),
               .inner = rows.count,
               .columns = right.size(1)})
        .run(result.data_ptr(), rowOf(left, rows.first), rowOf(right, rows.first), nullptr);
}

} // namespace epilogue::ml::onednn
