// Section 3 of Cai et al. written out one number at a time, sharing no code with the engine.
#pragma once

#include "core/ml/encoded_item.h"
#include "core/ml/lstm_options.h"
#include "core/ml/weights.h"

namespace epilogue::test {

struct PaperResult {
    double score = 0;
    std::vector<double> attention; ///< Over all words that were attended to, in order.
};

[[nodiscard]] PaperResult scoreAsInPaper(const ml::LstmArchitecture& architecture, const ml::Weights& weights,
                                         const std::vector<ml::WordIds>& plot, const ml::WordIds& ending);

} // namespace epilogue::test
