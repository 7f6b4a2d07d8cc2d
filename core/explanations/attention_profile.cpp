#include "core/explanations/attention_profile.h"

#include "core/explanations/item_walk.h"
#include "core/explanations/stored_means.h"
#include "core/project/item_search.h"

#include <QJsonArray>

#include <algorithm>
#include <numeric>

namespace epilogue {
namespace {

constexpr QLatin1StringView analysisName("attention_by_position");

/// For each eighth, each item's share.
using Samples = std::array<std::vector<double>, sentenceParts>;

void addItem(const ScoredEndings& reading, int answer, Samples& right, Samples& wrong) {
    PartShares rightShares{};
    PartShares wrongShares{};
    for (int ending = 0; ending < std::ssize(reading); ++ending) {
        const auto shares = sharesByPosition(reading[ending].attention);
        if (!shares) {
            return;
        }
        for (int part = 0; part < sentenceParts; ++part) {
            (ending == answer ? rightShares : wrongShares).at(part) += shares->at(part);
        }
    }
    for (int part = 0; part < sentenceParts; ++part) {
        right.at(part).push_back(rightShares.at(part));
        wrong.at(part).push_back(fractionOf(wrongShares.at(part), reading.size() - 1));
    }
}

QJsonArray summarised(const Samples& samples) {
    QJsonArray points;
    for (const std::vector<double>& part : samples) {
        points.append(jsonOfMean(part));
    }
    return points;
}

Curve curveFrom(const QJsonValue& points) {
    Curve curve;
    for (const QJsonValue point : points.toArray()) {
        const auto [mean, interval] = estimateFromJson(point);
        curve.push_back({.x = static_cast<double>(curve.size() + 1),
                         .y = mean,
                         .low = interval.low,
                         .high = interval.high});
    }
    return curve;
}

AttentionProfile profileFrom(const QJsonObject& json) {
    return {.right = curveFrom(json["right"_L1]),
            .wrong = curveFrom(json["wrong"_L1]),
            .items = json["items"_L1].toInt()};
}

} // namespace

std::optional<PartShares> sharesByPosition(std::span<const SentenceAttention> plot) {
    PartShares shares{};
    for (const SentenceAttention& sentence : plot) {
        const double width = fractionOf(sentenceParts, sentence.tokens.size());
        double start = 0;
        for (const WeightedToken& token : sentence.tokens) {
            for (int part = 0; part < sentenceParts; ++part) {
                const double overlap =
                    std::min<double>(start + width, part + 1) - std::max<double>(start, part);
                shares.at(part) += token.weight * std::max(overlap, 0.0) / width;
            }
            start += width;
        }
    }
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    std::ranges::for_each(shares, [total](double& share) { share = fractionOf(share, total); });
    return total > 0 ? std::optional(shares) : std::nullopt;
}

std::optional<AttentionProfile> storedAttentionProfile(Project& project, const AnalysisSubject& subject) {
    const auto json = loadAnalysis(project, subject, analysisName);
    return json ? std::optional(profileFrom(*json)) : std::nullopt;
}

AttentionProfile computeAttentionProfile(Project& project, const AnalysisSubject& subject,
                                         const Monitor& monitor) {
    TrainedRun run(project, subject.run);
    const std::vector<int> positions =
        findItems(project, {.dataset = subject.dataset, .slice = subject.slice});
    Samples right;
    Samples wrong;
    walkItems(project, run, subject.dataset, positions, monitor,
              [&](const Scorer& scorer, int, const Item& item, const Monitor&) {
                  if (item.answer) {
                      addItem(scorer.readWithAttention({&item, 1}, {}).front(), *item.answer, right, wrong);
                  }
              });
    if (right.front().empty()) {
        throw Error(Tr::tr(
            "Attention by position needs a model with attention, and items with a plot and an answer."));
    }
    const QJsonObject json{{u"right"_s, summarised(right)},
                           {u"wrong"_s, summarised(wrong)},
                           {u"items"_s, static_cast<qint64>(right.front().size())}};
    saveAnalysis(project, subject, analysisName, json);
    return profileFrom(json);
}

} // namespace epilogue
