// The stacked denoising autoencoder of section 3.4.5 of Mernagh (2017).
#pragma once

#include "core/ml/deep_clustering.h"
#include "core/ml/internal/dropout.h"
#include "core/ml/internal/sequences.h"

namespace epilogue::ml {

struct Affine {
    at::Tensor weight;
    at::Tensor bias;
};

/// Endless shuffled batches of a source's rows.
class BatchStream {
public:
    BatchStream(int count, int batchSize, at::Generator generator)
        : m_count(count), m_batchSize(batchSize), m_generator(std::move(generator)) {}

    [[nodiscard]] std::vector<int> next();

private:
    int m_count;
    int m_batchSize;
    at::Generator m_generator;
    std::vector<Indices> m_waiting;
};

[[nodiscard]] at::Tensor readRows(const RowSource& source, std::span<const int> rows, Device device);

class Autoencoder {
public:
    Autoencoder(int width, const DecOptions& options, const Compute& compute);
    /// Only the encoder.
    Autoencoder(const Weights& weights, Device device);

    /// The decoder is discarded afterwards.
    void pretrain(const RowSource& rows, const DecOptions& options, const at::Generator& generator,
                  const PretrainingSink& sink);
    /// Through the first `layers`, or through all.
    [[nodiscard]] at::Tensor encode(at::Tensor values, Precision precision,
                                    std::size_t layers = SIZE_MAX) const;

    [[nodiscard]] const Compute& compute() const { return m_compute; }
    [[nodiscard]] std::int64_t width() const { return m_encoder.front().weight.size(1); }
    [[nodiscard]] std::vector<at::Tensor> encoderTensors() const;
    [[nodiscard]] Weights encoderWeights() const;

private:
    [[nodiscard]] at::Tensor through(std::size_t layer, const at::Tensor& values, Precision precision) const;
    [[nodiscard]] at::Tensor back(std::size_t layer, const at::Tensor& values) const;
    [[nodiscard]] at::Tensor lossOf(std::size_t stage, const at::Tensor& rows,
                                    const Dropout& corruption) const;

    Compute m_compute;
    std::vector<Affine> m_encoder;
    std::vector<Affine> m_decoder;
};

} // namespace epilogue::ml
