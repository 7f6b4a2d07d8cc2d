#include "core/repair/suggestions.h"

#include "core/data/item_form.h"
#include "core/models/language/endpoint_client.h"
#include "core/models/language/language_options.h"
#include "core/runs/catalogue.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace epilogue {
namespace {

QString rewritePrompt(const Item& item, int ending) {
    const bool right = item.answer == ending;
    const QString other = item.endings[right ? (ending + 1) % item.endings.size() : answerOf(item)];
    const QString demand = right ? u"It must remain the one that fits the text."_s
                                 : u"It must sound natural by itself, but not fit the text."_s;
    return u"Text: %1\n\n%2 continuation: %3\n%4 continuation: %5\n\nRewrite the %6 continuation. %7 Match the other continuation in length, mood and style, so that nobody could tell which is right without the text. Keep its language. Reply with the new continuation alone."_s
        .arg(shownPlot(item), right ? "Wrong"_L1 : "Right"_L1, other, right ? "Right"_L1 : "Wrong"_L1,
             item.endings[ending], right ? "right"_L1 : "wrong"_L1, demand);
}

QJsonObject rewriteIn(const QJsonObject& answer) {
    const QJsonValue choice = answer["choices"_L1][0];
    return {{u"text"_s, choice["finish_reason"_L1] == "length"_L1
                            ? QString()
                            : choice["message"_L1]["content"_L1].toString()}};
}

/// Without a model's thoughts, its announcement and its quotation marks.
QString bareRewrite(QString text) {
    static const QRegularExpression preamble(
        uR"(<think>.*?(</think>|\z)|\A\s*[^\n]*(:\h*\n|continuation:))"_s,
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression quoted(uR"(\A["“]([^"“”]*)["”]\z)"_s);
    static const QRegularExpression bullet(uR"(\A(\d\.|[-*•])\s+)"_s);
    return text.remove(preamble)
        .trimmed()
        .remove(bullet)
        .section(u'\n', 0, 0)
        .simplified()
        .replace(quoted, uR"(\1)"_s);
}

} // namespace

QString RewriteServer::writer() const {
    return model.isEmpty() ? u"unnamed language model"_s : model;
}

RewriteServer lastUsedServer(const Overview& overview) {
    RewriteServer server;
    for (const Run& run : overview.runs) {
        if (sendsItemsAway(run.spec)) {
            const auto options = decodeOptions<LanguageOptions>(run.spec.options);
            server = {.address = options.endpoint, .model = options.servedModel};
        }
    }
    return server;
}

void allowServer(const Project& project, const RewriteServer& server) {
    allowEndpoint(project, server.address);
}

QStringList askForRewrites(Project& project, DatasetId keptWith, const RewriteServer& server,
                           const Item& item, int ending, int round, const std::stop_token& stop) {
    constexpr int requests = 6;
    constexpr int mostTokens = 2048; // A model may reason before it writes.
    std::vector<QJsonObject> bodies;
    for (int request = 0; request < requests; ++request) {
        const QJsonObject message{{u"role"_s, u"user"_s}, {u"content"_s, rewritePrompt(item, ending)}};
        QJsonObject& body = bodies.emplace_back(QJsonObject{{u"messages"_s, QJsonArray{message}},
                                                            {u"temperature"_s, 1},
                                                            {u"seed"_s, (round * requests) + request},
                                                            {u"max_tokens"_s, mostTokens}});
        if (!server.model.isEmpty()) {
            body.insert(u"model"_s, server.model);
        }
    }
    QStringList texts;
    const EndpointClient client(project, keptWith, server.address, LanguageOptions().concurrency);
    for (const QJsonObject& answer : client.ask(u"/chat/completions"_s, bodies, rewriteIn, stop)) {
        if (const QString text = bareRewrite(answer["text"_L1].toString());
            !text.isEmpty() && !texts.contains(text) && !item.endings.contains(text)) {
            texts += text;
        }
    }
    return texts;
}

std::vector<Suggestion> rankRewrites(const QStringList& texts, const Item& item, int ending,
                                     const std::function<Scores(const Item&)>& probe) {
    std::vector<Suggestion> suggestions;
    for (const QString& text : texts) {
        Item rewritten = item;
        rewritten.endings[ending] = text;
        const Scores scores = probe(rewritten);
        suggestions.push_back(
            {.text = text,
             .probability = scores.empty() ? std::nullopt : std::optional(scores.at(answerOf(item)))});
    }
    std::ranges::stable_sort(suggestions, {}, [&](const Suggestion& suggestion) {
        return std::abs(leanOf(suggestion.probability.value_or(0), item.endings.size()));
    });
    return suggestions;
}

} // namespace epilogue
