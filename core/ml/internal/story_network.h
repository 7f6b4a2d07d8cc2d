// The forward pass of every variant in section 3 of Cai, Tu and Gimpel (2017).
#pragma once

#include "core/ml/internal/bilstm.h"
#include "core/ml/internal/dropout.h"
#include "core/ml/lstm_model.h"

namespace epilogue::ml {

using Batch = std::span<const EncodedItem* const>;

class StoryNetwork {
public:
    StoryNetwork(const LstmArchitecture& architecture, Parameters parameters, const Compute& compute);

    /// One score for each ending of each item, end to end.
    [[nodiscard]] at::Tensor score(Batch batch, const Dropout& dropout) const;
    /// Always in fp32, so that a stored model gives one score wherever it is asked.
    [[nodiscard]] std::vector<ItemReading> read(Batch batch) const;

    [[nodiscard]] const Parameters& parameters() const { return m_parameters; }
    [[nodiscard]] at::Device device() const { return m_vectors.device(); }
    /// Whether the paper's L2 penalty applies to this parameter.
    [[nodiscard]] static bool isScorerMatrix(const std::string& name);

private:
    struct Layout;
    struct Output {
        at::Tensor scores;
        at::Tensor attention;
    };

    [[nodiscard]] Output forward(const Layout& layout, const Dropout& dropout, const Compute& compute) const;
    [[nodiscard]] at::Tensor represent(const Layout& layout, const at::Tensor& contexts,
                                       const at::Tensor& endings, const Compute& compute) const;

    LstmArchitecture m_architecture;
    Compute m_compute;
    Parameters m_parameters;
    at::Tensor m_vectors;
    BiLstm m_words;
    std::optional<BiLstm> m_sentences;
    at::Tensor m_bilinear;
    at::Tensor m_hiddenWeight;
    at::Tensor m_hiddenBias;
    at::Tensor m_outputWeight;
};

} // namespace epilogue::ml
