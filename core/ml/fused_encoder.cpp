#include "core/ml/fused_encoder.h"

#include "core/ml/internal/frozen_product.h"
#include "core/ml/internal/kernels.h"
#include "core/ml/internal/token_batch.h"
#include "core/ml/internal/transformer_weights.h"

#include <ATen/Parallel.h>
#include <omp.h>

#include <atomic>

namespace epilogue::ml {
namespace {

/// A chunk's widest states then fit in a core's own cache, beside a weight matrix.
constexpr std::size_t tokensInAChunk = 128;

/// Consecutive texts that together have at most tokensInAChunk, or one that has more.
std::vector<std::span<const TokenSequence>> chunksOf(std::span<const TokenSequence> texts) {
    std::vector<std::span<const TokenSequence>> chunks;
    while (!texts.empty()) {
        std::size_t count = 1;
        for (std::size_t tokens = texts.front().ids.size();
             count < texts.size() && tokens + texts[count].ids.size() <= tokensInAChunk; ++count) {
            tokens += texts[count].ids.size();
        }
        chunks.push_back(texts.first(count));
        texts = texts.subspan(count);
    }
    return chunks;
}

/// One thread's memory, which it uses again for each chunk.
struct ChunkMemory {
    ProductMemory products;
    std::vector<float> states;
    std::vector<float> mixed;
    std::vector<float> attended;
    std::vector<float> attention;
};

} // namespace

struct FusedEncoder::State {
    struct Layer {
        FrozenProduct mix;
        FrozenProduct merge;
        FrozenProduct widen;
        FrozenProduct narrow;
        kernels::LayerNorm norm1;
        kernels::LayerNorm norm2;
    };

    State(TransformerShape itsShape, Tensors loaded, Factors factors)
        : shape(std::move(itsShape)), tensors(std::move(loaded)) {
        for (int layer = 0; layer < shape.layers; ++layer) {
            const std::string prefix = std::to_string(layer) + '.';
            const auto product = [&](const std::string& name) {
                const auto weight = tensors.extract(prefix + name + ".weight");
                return FrozenProduct(weight.mapped(), tensors.at(prefix + name + ".bias"), factors);
            };
            layers.push_back({.mix = product("mix"),
                              .merge = product("merge"),
                              .widen = product("widen"),
                              .narrow = product("narrow"),
                              .norm1 = norm(prefix + "norm1"),
                              .norm2 = norm(prefix + "norm2")});
        }
    }

    [[nodiscard]] const float* valuesOf(const std::string& name) const {
        return tensors.at(name).const_data_ptr<float>();
    }

    [[nodiscard]] kernels::LayerNorm norm(const std::string& name) const {
        return {.size = shape.hiddenSize,
                .weights = valuesOf(name + ".weight"),
                .biases = valuesOf(name + ".bias"),
                .epsilon = static_cast<float>(shape.epsilon)};
    }

    void lookUp(const TokenBatch& batch, std::vector<float>& states) const {
        const std::int64_t size = shape.hiddenSize;
        const float* words = valuesOf("words");
        const float* positions = valuesOf("positions");
        const float* types = shape.tokenTypes > 0 ? valuesOf("types") : nullptr;
        const kernels::LayerNorm inputNorm = norm("norm");
        const Indices& ids = batch.sequences.rows();
        states.resize(ids.size() * size);
        for (std::int64_t row = 0; row < std::ssize(ids); ++row) {
            float* state = &states[row * size];
            std::copy_n(words + (ids[row] * size), size, state);
            if (types != nullptr) {
                kernels::addScaled(size, state, 1, types + (batch.types[row] * size));
            }
            kernels::addAndNormalise(inputNorm, state, positions + (batch.positions[row] * size));
        }
    }

    void apply(const Layer& layer, const Sequences& texts, ChunkMemory& memory) const {
        const std::int64_t size = shape.hiddenSize;
        const std::int64_t rows = std::ssize(texts.rows());
        const auto start = [&](const FrozenProduct& product, const std::vector<float>& input) {
            product.reserve(memory.products, rows);
            for (std::int64_t row = 0; row < rows; ++row) {
                product.put(memory.products, row, &input[row * size]);
            }
        };
        const auto addInto = [&](const kernels::LayerNorm& sumNorm) {
            return [&, sumNorm](std::int64_t row, const float* change) {
                kernels::addAndNormalise(sumNorm, &memory.states[row * size], change);
            };
        };
        memory.mixed.resize(3 * rows * size);
        memory.attended.resize(rows * size);

        start(layer.mix, memory.states);
        layer.mix.multiply(memory.products, [&](std::int64_t row, const float* mixed) {
            std::copy_n(mixed, 3 * size, &memory.mixed[3 * row * size]);
        });
        for (std::int64_t text = 0; text < texts.count(); ++text) {
            const std::int64_t first = texts.start(text) * size;
            kernels::attendWithin({.count = shape.heads, .size = size / shape.heads}, texts.length(text),
                                  &memory.attended[first], &memory.mixed[3 * first], memory.attention);
        }
        start(layer.merge, memory.attended);
        layer.merge.multiply(memory.products, addInto(layer.norm1));

        start(layer.widen, memory.states);
        layer.narrow.reserve(memory.products, rows);
        layer.widen.multiply(memory.products, [&](std::int64_t row, float* wide) {
            kernels::gelu(shape.innerSize, wide, wide);
            layer.narrow.put(memory.products, row, wide);
        });
        layer.narrow.multiply(memory.products, addInto(layer.norm2));
    }

    /// `vectors` has a row of zeros for each text.
    void embed(std::span<const TokenSequence> texts, Summary summary, float* vectors,
               ChunkMemory& memory) const {
        const std::int64_t size = shape.hiddenSize;
        const TokenBatch batch(shape, texts);
        lookUp(batch, memory.states);
        for (const Layer& layer : layers) {
            apply(layer, batch.sequences, memory);
        }
        for (std::int64_t text = 0; text < std::ssize(texts); ++text) {
            const bool mean = summary == Summary::Mean;
            const std::int64_t first =
                mean ? batch.parts.start(batch.lastParts[text]) : batch.sequences.start(text);
            const std::int64_t count = mean ? batch.parts.length(batch.lastParts[text]) : 1;
            for (std::int64_t row = first; row < first + count; ++row) {
                kernels::addScaled(size, vectors + (text * size), 1 / static_cast<float>(count),
                                   &memory.states[row * size]);
            }
        }
    }

    TransformerShape shape;
    Tensors tensors; ///< The tables, norms and biases, which the layers point into.
    std::vector<Layer> layers;
};

bool FusedEncoder::supports(const TransformerShape& shape) {
    return !shape.normalisesFirst() && !shape.sharesFirstText && shape.activation == Activation::Gelu;
}

FusedEncoder::FusedEncoder(const TransformerShape& shape, const WeightSource& source, Factors factors) {
    if (!supports(shape)) {
        throw std::invalid_argument("the model is not of BERT's kind");
    }
    m_state = std::make_unique<State>(shape, readTransformer(shape, source), factors);
}

FusedEncoder::~FusedEncoder() = default;

Array FusedEncoder::embed(std::span<const TokenSequence> texts, Summary summary) const {
    const std::int64_t size = m_state->shape.hiddenSize;
    Array vectors{.shape = {std::ssize(texts), size}, .values = std::vector<float>(texts.size() * size)};
    const std::vector<std::span<const TokenSequence>> chunks = chunksOf(texts);
    std::atomic_size_t next = 0;
    at::parallel_for(0, std::ssize(chunks), 1, [&](std::int64_t /*first*/, std::int64_t /*end*/) {
        if (at::get_num_threads() > 1 && omp_in_parallel() != 0) {
            omp_set_num_threads(1); // So that oneDNN plans for one thread. It lasts until the region ends.
        }
        ChunkMemory memory;
        for (std::size_t chunk = next++; chunk < chunks.size(); chunk = next++) {
            m_state->embed(chunks[chunk], summary,
                           &vectors.values[(chunks[chunk].data() - texts.data()) * size], memory);
        }
    });
    return vectors;
}

} // namespace epilogue::ml
