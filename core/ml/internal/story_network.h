// The forward pass of every variant in section 3 of Cai, Tu and Gimpel (2017).
#pragma once

#include "core/ml/internal/bilstm.h"
#include "core/ml/lstm_model.h"

namespace epilogue::ml {

using Batch = std::span<const EncodedItem* const>;

struct Dropout {
    double rate = 0;
    std::optional<at::Generator> generator;
};

class StoryNetwork {
public:
    StoryNetwork(const LstmArchitecture& architecture, Parameters parameters);

    /// One score for each ending of each item, end to end.
    [[nodiscard]] at::Tensor score(Batch batch, const Dropout& dropout) const;
    [[nodiscard]] std::vector<ItemReading> read(Batch batch) const;

    [[nodiscard]] const Parameters& parameters() const { return m_parameters; }
    /// Whether the paper's L2 penalty applies to this parameter.
    [[nodiscard]] static bool isScorerMatrix(const std::string& name);

private:
    struct Layout;
    struct Output {
        at::Tensor scores;
        at::Tensor attention;
    };

    [[nodiscard]] Output forward(const Layout& layout, const Dropout& dropout) const;
    [[nodiscard]] at::Tensor represent(const Layout& layout, const at::Tensor& contexts,
                                       const at::Tensor& endings) const;

    LstmArchitecture m_architecture;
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
