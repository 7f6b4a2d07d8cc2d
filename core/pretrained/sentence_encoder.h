// Turns sentences into vectors of unit length.
#pragma once

#include "core/pretrained/checkpoint.h"
#include "core/pretrained/encoder_compute.h"

namespace epilogue {

class SentenceEncoder {
public:
    /// From a folder or the cache. A GPU, and a model that ml::FusedEncoder does not support, take fp32 for
    /// int8.
    SentenceEncoder(const QString& source, const EncoderCompute& wanted);

    /// What it does compute in, as EncoderCompute::precision() names it.
    [[nodiscard]] const QString& precision() const { return m_precision; }

    /// A row for each sentence.
    [[nodiscard]] ml::Array encode(const QStringList& sentences, const Monitor& monitor = {}) const;

private:
    Checkpoint m_checkpoint;
    ml::Summary m_summary;
    QString m_precision;
    std::unique_ptr<ml::FusedEncoder> m_fused; ///< Only one of these two exists.
    std::unique_ptr<ml::TransformerEncoder> m_plain;
};

} // namespace epilogue
