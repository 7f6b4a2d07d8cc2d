#include "core/models/language/endpoint_model.h"

#include "core/base/json_numbers.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace epilogue {
namespace {

constexpr QLatin1StringView completionsPath("/completions");

/// A value for each token of the prompt, or none at all. The generated token's comes last, and is dropped.
QJsonObject promptLogs(const QJsonObject& answer) {
    QJsonArray logs = answer["choices"_L1][0]["logprobs"_L1]["token_logprobs"_L1].toArray();
    const qsizetype tokens = answer["usage"_L1]["prompt_tokens"_L1].toInteger(logs.size() - 1);
    const bool echoed = tokens > 0 && logs.size() >= tokens;
    while (logs.size() > (echoed ? tokens : 0)) {
        logs.removeLast();
    }
    return {{u"logs"_s, logs}};
}

QJsonObject messageText(const QJsonObject& answer) {
    return {{u"text"_s, answer["choices"_L1][0]["message"_L1]["content"_L1].toString()}};
}

} // namespace

std::optional<int> letterIn(QString answer, int count) {
    static const QRegularExpression thoughts(uR"(<think>.*?(</think>|\z))"_s,
                                             QRegularExpression::DotMatchesEverythingOption);
    // A letter that a word follows may be the article or the pronoun.
    static const QRegularExpression choice(
        uR"((?:\A|(?i:\b(?:answer|ending|option|choice|letter)(?: is)?))\W*\b([A-Z])(?=[*_]*(?:[.):\]]|\h*(?:\n|\z))))"_s);
    std::optional<int> chosen;
    for (const QRegularExpressionMatch& match : choice.globalMatch(answer.remove(thoughts))) {
        const int letter = match.capturedView(1).front().unicode() - u'A';
        if (letter >= count || chosen.value_or(letter) != letter) {
            return std::nullopt;
        }
        chosen = letter;
    }
    return chosen;
}

QJsonObject EndpointModel::withModel(QJsonObject body) const {
    body.insert(u"temperature"_s, 0);
    if (!m_model.isEmpty()) {
        body.insert(u"model"_s, m_model);
    }
    return body;
}

QJsonObject EndpointModel::echoOf(const QString& text) const {
    return withModel({{u"prompt"_s, text}, {u"echo"_s, true}, {u"logprobs"_s, 1}, {u"max_tokens"_s, 1}});
}

bool EndpointModel::givesLikelihoods(const std::stop_token& stop) const {
    const std::optional<QJsonObject> answer =
        m_client.tryAsking(completionsPath, echoOf(u"Once upon a time there was a story."_s), stop);
    const QJsonArray logs = promptLogs(answer.value_or(QJsonObject()))["logs"_L1].toArray();
    return logs.size() > 1 && logs.last().toDouble() < 0;
}

std::vector<Likelihood> EndpointModel::likelihoods(std::span<const TextQuestion> questions,
                                                   const std::stop_token& stop) const {
    std::vector<QJsonObject> bodies;
    for (const TextQuestion& question : questions) {
        const QString context = question.context.isEmpty() ? u"\n"_s : question.context;
        bodies.push_back(echoOf(QString(context).remove(QRegularExpression(uR"((?<=\S)\s+\z)"_s))));
        std::ranges::transform(
            question.continuations, std::back_inserter(bodies),
            [&](const QString& ending) { return echoOf(context + question.gap() + ending); });
    }
    const std::vector<QJsonObject> answers = m_client.ask(completionsPath, bodies, promptLogs, stop);
    std::vector<Likelihood> all;
    for (auto answer = answers.begin(); const TextQuestion& question : questions) {
        const qsizetype before = (*answer++)["logs"_L1].toArray().size();
        for (qsizetype ending = 0; ending < question.continuations.size(); ++ending) {
            const std::vector<double> logs = numbersIn((*answer++)["logs"_L1].toArray());
            const bool readable = before > 0 && std::ssize(logs) >= before;
            all.push_back({.sum = readable ? std::reduce(logs.begin() + before, logs.end()) : NAN,
                           .tokens = static_cast<int>(std::ssize(logs) - before)});
        }
    }
    return all;
}

std::vector<double> EndpointModel::choices(std::span<const TextQuestion> questions,
                                           const std::stop_token& stop) const {
    std::vector<QJsonObject> bodies;
    for (const TextQuestion& question : questions) {
        const QJsonObject message{{u"role"_s, u"user"_s}, {u"content"_s, question.context}};
        bodies.push_back(
            withModel({{u"messages"_s, QJsonArray{message}}, {u"max_tokens"_s, m_answerTokens}}));
    }
    std::vector<double> shares;
    for (auto question = questions.begin();
         const QJsonObject& answer : m_client.ask(u"/chat/completions"_s, bodies, messageText, stop)) {
        const int count = static_cast<int>((question++)->continuations.size());
        const std::optional<int> letter = letterIn(answer["text"_L1].toString(), count);
        shares.insert(shares.end(), count, letter ? 0 : NAN);
        if (letter) {
            shares[shares.size() - count + *letter] = 1;
        }
    }
    return shares;
}

} // namespace epilogue
