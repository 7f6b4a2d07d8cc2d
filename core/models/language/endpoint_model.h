// An OpenAI-compatible server as a TextModel.
#pragma once

#include "core/models/language/endpoint_client.h"
#include "core/models/language/text_model.h"

namespace epilogue {

/// The letter that an answer chooses, from 0. Nothing unless it plainly chooses one of the first `count`.
[[nodiscard]] std::optional<int> letterIn(QString answer, int count);

class EndpointModel : public TextModel {
public:
    EndpointModel(EndpointClient client, QString model, int answerTokens)
        : m_client(std::move(client)), m_model(std::move(model)), m_answerTokens(answerTokens) {}

    /// Asks once. A server may take the request, and still give only the likelihood of what it generates.
    [[nodiscard]] bool givesLikelihoods(const std::stop_token& stop) const;

    /// The context is sent by itself too, to count its tokens. An empty one is a line break, since a text's
    /// first token has no likelihood.
    [[nodiscard]] std::vector<Likelihood> likelihoods(std::span<const TextQuestion> questions,
                                                      const std::stop_token& stop) const override;
    /// 1 for the letter that the model writes, and 0 for the others.
    [[nodiscard]] std::vector<double> choices(std::span<const TextQuestion> questions,
                                              const std::stop_token& stop) const override;

private:
    [[nodiscard]] QJsonObject withModel(QJsonObject body) const;
    [[nodiscard]] QJsonObject echoOf(const QString& text) const;

    EndpointClient m_client;
    QString m_model;
    int m_answerTokens;
};

} // namespace epilogue
