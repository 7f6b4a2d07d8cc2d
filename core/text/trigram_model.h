// A trigram language model with interpolated modified Kneser-Ney smoothing (Chen and Goodman 1998).
#pragma once

#include "core/base/progress.h"

#include <QHash>
#include <QStringList>

#include <vector>

namespace epilogue {

class TrigramModel {
public:
    /// Each sentence is modelled by itself, between a start and an end symbol.
    TrigramModel(const QStringList& sentences, const Monitor& monitor);
    /// Throws if the bytes are damaged.
    explicit TrigramModel(const QByteArray& bytes);
    [[nodiscard]] QByteArray toBytes() const;

    /// One for each token, and a last one for the end of the sentence. All are above 0.
    [[nodiscard]] std::vector<double> probabilities(const QStringList& tokens) const;
    [[nodiscard]] bool knows(const QString& token) const { return m_ids.contains(token); }
    /// Whether the corpus was too small to estimate some discounts, so that fixed ones stood in.
    [[nodiscard]] bool usedFixedDiscounts() const { return m_fixedDiscounts; }

private:
    /// Up to three word ids, the last in the lowest bits.
    using Key = quint64;

    /// Sorted by key, for binary search.
    struct Table {
        QList<Key> keys;
        QList<float> values;

        [[nodiscard]] double at(Key key, double absent) const;
    };
    struct Order {
        Table discounted; ///< By n-gram: its own share of the probability.
        Table leftOver;   ///< By context: the share that goes to the order below.
    };

    Order estimate(const Table& counts);

    QHash<QString, Key> m_ids;
    std::array<Order, 3> m_orders;
    bool m_fixedDiscounts = false;
};

} // namespace epilogue
