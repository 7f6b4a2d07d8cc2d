#include "core/pretrained/sentence_encoder.h"

#include <Eigen/Core>

namespace epilogue {

SentenceEncoder::SentenceEncoder(const QString& source, const EncoderCompute& wanted)
    : m_checkpoint(source), m_summary(m_checkpoint.pooling().summary), m_precision(wanted.precision()) {
    if (const auto factors = wanted.factors;
        factors && !wanted.compute.device.gpu && ml::FusedEncoder::supports(m_checkpoint.shape)) {
        m_fused = m_checkpoint.build([&] {
            return std::make_unique<ml::FusedEncoder>(m_checkpoint.shape, m_checkpoint.weights.source(),
                                                      *factors);
        });
        return;
    }
    EncoderCompute plain{.compute = wanted.compute};
    plain.compute.precision = m_precision == "bf16"_L1 ? ml::Precision::Bf16 : ml::Precision::Fp32;
    m_precision = plain.precision();
    m_plain = m_checkpoint.encoder(plain.compute);
}

ml::Array SentenceEncoder::encode(const QStringList& sentences, const Monitor& monitor) const {
    // The fused encoder's threads meet only at the end of a batch, so it gets about half a second's work.
    constexpr double productsInABatch = 1e10;
    const ml::TransformerShape& shape = m_checkpoint.shape;
    const auto tokensIfFused =
        static_cast<std::size_t>(productsInABatch / shape.layers / shape.hiddenSize / shape.hiddenSize);
    const auto embed = [this](std::span<const ml::TokenSequence> texts) {
        return m_fused ? m_fused->embed(texts, m_summary) : m_plain->embed(texts, m_summary);
    };
    ml::Array vectors =
        m_checkpoint.mapTexts(sentences, monitor, embed, m_fused ? tokensIfFused : Checkpoint::cachedTokens);
    Eigen::Map<Eigen::MatrixXf> columns(vectors.values.data(), vectors.shape.back(), vectors.shape.front());
    for (auto vector : columns.colwise()) {
        vector.normalize();
    }
    return vectors;
}

} // namespace epilogue
