#include "core/text/trigram_model.h"

#include "core/text/tokenizer.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>

namespace epilogue {
namespace {

constexpr int wordBits = 21;
constexpr quint64 unknownId = 0;
constexpr quint64 startId = 1;
constexpr quint64 endId = 2;
constexpr quint64 firstWordId = 3;

constexpr quint64 lastWords(quint64 key, int count) {
    return key & ((quint64{1} << (count * wordBits)) - 1);
}

constexpr quint64 followedBy(quint64 context, quint64 word) {
    return (lastWords(context, 2) << wordBits) | word;
}

/// For counts of 1, 2, and 3 or more. Nothing if the counts of counts are too few to give sensible ones.
std::optional<std::array<double, 3>> discountsFor(const QList<float>& counts) {
    std::array<double, 4> seen{};
    for (std::size_t times = 0; times < seen.size(); ++times) {
        seen.at(times) = static_cast<double>(std::ranges::count(counts, static_cast<float>(times + 1)));
    }
    if (std::ranges::count(seen, 0.0) > 0) {
        return std::nullopt;
    }
    const double y = seen[0] / (seen[0] + (2 * seen[1]));
    const std::array discounts{1 - (2 * y * seen[1] / seen[0]), 2 - (3 * y * seen[2] / seen[1]),
                               3 - (4 * y * seen[3] / seen[2])};
    return std::ranges::min(discounts) > 0 ? std::optional(discounts) : std::nullopt;
}

} // namespace

TrigramModel::TrigramModel(const QStringList& sentences, const Monitor& monitor) {
    constexpr int sentencesBetweenReports = 5000;
    const QString activity = Tr::tr("Counting trigrams");
    std::vector<Key> grams;
    std::vector<Key> openings;
    for (qsizetype index = 0; index < sentences.size(); ++index) {
        if (index % sentencesBetweenReports == 0) {
            monitor.report(fractionOf(index, sentences.size()), activity);
        }
        Key gram = startId;
        const auto count = [&](Key word) {
            std::vector<Key>& list = gram == startId ? openings : grams;
            list.push_back(gram = followedBy(gram, word));
        };
        for (const Token& token : tokenize(sentences[index])) {
            count(*m_ids.tryEmplace(token.text, firstWordId + m_ids.size()).iterator);
        }
        count(endId);
    }
    if (firstWordId + m_ids.size() > lastWords(~Key(), 1)) {
        throw Error(Tr::tr("The corpus has more than two million distinct words."));
    }

    // Below the top, an n-gram counts the distinct words that precede it. Nothing precedes the start
    // symbol, so the bigrams that open sentences keep their own counts.
    for (int order = 3; order > 0; --order) {
        monitor.report(1, activity);
        std::ranges::sort(grams);
        Table counts;
        for (const Key gram : grams) {
            if (counts.keys.isEmpty() || counts.keys.constLast() != gram) {
                counts.keys.append(gram);
                counts.values.append(0);
            }
            ++counts.values.last();
        }
        m_orders.at(order - 1) = estimate(counts);
        grams = std::exchange(openings, {});
        for (const Key gram : std::as_const(counts.keys)) {
            grams.push_back(lastWords(gram, order - 1));
        }
    }
}

TrigramModel::Order TrigramModel::estimate(const Table& counts) {
    const auto estimated = discountsFor(counts.values);
    m_fixedDiscounts |= !estimated;
    const std::array discounts = estimated.value_or(std::array{0.5, 1.0, 1.5}); // KenLM's fallback

    Order order{.discounted = {.keys = counts.keys}};
    for (qsizetype first = 0, end = 0; first < counts.keys.size(); first = end) {
        const Key context = counts.keys[first] >> wordBits;
        double total = 0;
        for (; end < counts.keys.size() && counts.keys[end] >> wordBits == context; ++end) {
            total += counts.values[end];
        }
        double leftOver = 0;
        for (qsizetype gram = first; gram < end; ++gram) {
            const double discount =
                discounts.at(static_cast<std::size_t>(std::min(counts.values[gram], 3.0F)) - 1);
            order.discounted.values.append(static_cast<float>((counts.values[gram] - discount) / total));
            leftOver += discount / total;
        }
        order.leftOver.keys.append(context);
        order.leftOver.values.append(static_cast<float>(leftOver));
    }
    return order;
}

double TrigramModel::Table::at(Key key, double absent) const {
    const auto found = std::ranges::lower_bound(keys, key);
    return found != keys.end() && *found == key ? values.value(found - keys.begin()) : absent;
}

std::vector<double> TrigramModel::probabilities(const QStringList& tokens) const {
    std::vector<double> probabilities;
    Key gram = startId;
    for (qsizetype index = 0; index <= tokens.size(); ++index) {
        gram = followedBy(gram, index < tokens.size() ? m_ids.value(tokens[index], unknownId) : endId);
        double probability = fractionOf(1, m_ids.size() + 2); // The words, the unknown word and the end.
        for (int words = 1; words <= std::min<qsizetype>(3, index + 2); ++words) {
            const auto& [discounted, leftOver] = m_orders.at(words - 1);
            const Key key = lastWords(gram, words);
            probability = discounted.at(key, 0) + (leftOver.at(key >> wordBits, 1) * probability);
        }
        probabilities.push_back(probability);
    }
    return probabilities;
}

QByteArray TrigramModel::toBytes() const {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_8);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    stream << m_ids << m_fixedDiscounts;
    for (const auto& [discounted, leftOver] : m_orders) {
        stream << discounted.keys << discounted.values << leftOver.keys << leftOver.values;
    }
    return bytes;
}

TrigramModel::TrigramModel(const QByteArray& bytes) {
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_8);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    stream >> m_ids >> m_fixedDiscounts;
    for (auto& [discounted, leftOver] : m_orders) {
        stream >> discounted.keys >> discounted.values >> leftOver.keys >> leftOver.values;
    }
    if (stream.status() != QDataStream::Ok) {
        throw Error(Tr::tr("The stored language model is damaged."));
    }
}

} // namespace epilogue
