// What a person needs to understand a cluster: its words, and how its stories go.
#pragma once

#include "core/base/progress.h"
#include "core/data/item.h"

#include <QJsonObject>

namespace epilogue {

struct ClusterCard {
    int size = 0;
    QStringList words;                   ///< The most distinctive first.
    std::vector<QStringList> byPosition; ///< For each fifth of the story. These may be function words.
    std::vector<double> sentiment;       ///< The mean at each fifth, from -1 to 1.

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static ClusterCard fromJson(const QJsonValue& json);
};

[[nodiscard]] std::vector<ClusterCard> makeCards(std::span<const Item> stories, std::span<const int> labels,
                                                 int clusters, const Monitor& monitor = {});

} // namespace epilogue
