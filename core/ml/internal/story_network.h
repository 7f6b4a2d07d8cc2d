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

    /// The sum of the first ending's leads over the second, with the plot's word vectors scaled by each row
    /// of `factors` in turn.
    [[nodiscard]] at::Tensor scaledLeads(const EncodedItem& item, const at::Tensor& factors) const;

    [[nodiscard]] const Parameters& parameters() const { return m_parameters; }
    [[nodiscard]] bool readsPlot() const { return m_architecture.readsPlot(); }
    [[nodiscard]] at::Device device() const { return m_vectors.device(); }
    /// Whether the paper's L2 penalty applies to this parameter.
    [[nodiscard]] static bool isScorerMatrix(const std::string& name);

private:
    struct Layout;
    struct Output {
        at::Tensor scores;
        at::Tensor attention;
    };

    /// The layout's words are rows of `vectors`.
    [[nodiscard]] Output forward(const Layout& layout, const at::Tensor& vectors, const Dropout& dropout,
                                 const Compute& compute) const;
    [[nodiscard]] at::Tensor scoresFor(const at::Tensor& representation, const Compute& compute) const;
    [[nodiscard]] Compute forScoring() const {
        return {.device = m_compute.device, .kernels = m_compute.kernels};
    }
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
