#include "core/study/link_requests.h"

#include "core/base/error.h"
#include "core/data/item.h"
#include "core/project/keys.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace epilogue {
namespace {

class RequestFields {
public:
    explicit RequestFields(const QByteArray& json) : m_json(QJsonDocument::fromJson(json).object()) {}

    static void require(bool sound, QLatin1StringView key) {
        if (!sound) {
            throw Error(Tr::tr("The request must be a JSON object with a valid “%1”.").arg(key));
        }
    }

    /// Empty if the key is absent or null.
    [[nodiscard]] QString text(QLatin1StringView key, qsizetype longest) const {
        const QJsonValue value = m_json[key];
        require((value.isString() || value.isNull() || value.isUndefined()) &&
                    value.toString().size() <= longest,
                key);
        return value.toString();
    }

    [[nodiscard]] std::optional<int> number(QLatin1StringView key, int least, int most) const {
        const QJsonValue value = m_json[key];
        const int number = value.toInt(least - 1);
        require(value.isNull() || value.isUndefined() || (number >= least && number <= most), key);
        return value.isDouble() ? std::optional(number) : std::nullopt;
    }

    [[nodiscard]] QStringList texts(QLatin1StringView key) const {
        QStringList texts;
        for (const QJsonValue text : m_json[key].toArray()) {
            require(text.isString(), key);
            texts += text.toString();
        }
        texts.removeDuplicates();
        return texts;
    }

    [[nodiscard]] bool flag(QLatin1StringView key) const { return m_json[key].toBool(); }

private:
    QJsonObject m_json;
};

} // namespace

LinkRequest readLinkRequest(const QByteArray& json) {
    constexpr std::array actions{"visit"_L1, "consent"_L1, "answer"_L1, "back"_L1, "debrief"_L1};
    constexpr qsizetype longestName = 128;
    constexpr int most = std::numeric_limits<int>::max();
    const RequestFields fields(json);
    const auto action = fromKey<LinkRequest::Action>(actions, fields.text("action"_L1, longestName));
    const auto fit = fromKey<Fit>(fitKeys, fields.text("fit"_L1, longestName));
    const std::optional<int> trial = fields.number("trial"_L1, 1, most);
    const std::optional<int> side = fields.number("side"_L1, 0, maxEndings - 1);
    RequestFields::require(action.has_value(), "action"_L1);
    RequestFields::require(fit.has_value(), "fit"_L1);
    RequestFields::require(action != LinkRequest::Action::Answer || trial, "trial"_L1);
    RequestFields::require(action != LinkRequest::Action::Answer || side, "side"_L1);
    return {.action = action.value_or(LinkRequest::Action::Visit),
            .worker = fields.text("worker"_L1, longestName).simplified(),
            .visitor = fields.text("visitor"_L1, longestName),
            .token = fields.text("token"_L1, longestName),
            .trial = trial.value_or(1) - 1,
            .revises = fields.flag("revises"_L1),
            .response = {.side = side.value_or(0),
                         .confidence = fields.number("confidence"_L1, 1, highestConfidence),
                         .tags = fields.texts("tags"_L1),
                         .note = fields.text("note"_L1, mostNoteCharacters).trimmed(),
                         .milliseconds = fields.number("milliseconds"_L1, 0, most),
                         .fit = fit.value_or(Fit::One)}};
}

} // namespace epilogue
