#include "core/models/lstm/vocabulary.h"

#include "core/text/tokenizer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace epilogue {

// Items are counted, not occurrences: a name that fills one story and no other should train the vector of
// the unknown word, since that is what the names in new stories will get.
QStringList wordsIn(std::span<const Item> items, int minimumItems, bool withPlots) {
    QStringList words;
    QHash<QString, int> counts;
    for (const Item& item : items) {
        QStringList distinct = tokenTexts((withPlots ? item.plot + item.endings : item.endings).join(u' '));
        distinct.removeDuplicates();
        for (const QString& word : std::as_const(distinct)) {
            if (++counts[word] == 1) {
                words.append(word);
            }
        }
    }
    words.removeIf([&](const QString& word) { return counts[word] < minimumItems; });
    return words;
}

Vocabulary::Vocabulary(QStringList words) : m_words(std::move(words)) {
    for (qsizetype index = 0; index < m_words.size(); ++index) {
        m_rows.insert(m_words.at(index), ml::reservedWords + index);
    }
}

Vocabulary Vocabulary::fromJson(const QByteArray& json) {
    return Vocabulary(QJsonDocument::fromJson(json).toVariant().toStringList());
}

QByteArray Vocabulary::toJson() const {
    return QJsonDocument(QJsonArray::fromStringList(m_words)).toJson(QJsonDocument::Compact);
}

std::vector<ml::EncodedItem> Vocabulary::encode(std::span<const Item> items) const {
    std::vector<ml::EncodedItem> encoded;
    encoded.reserve(items.size());
    for (const Item& item : items) {
        encoded.push_back(
            {.plot = encode(item.plot), .endings = encode(item.endings), .answer = item.answer});
    }
    return encoded;
}

std::vector<ml::WordIds> Vocabulary::encode(const QStringList& sentences) const {
    std::vector<ml::WordIds> encoded;
    for (const QString& sentence : sentences) {
        ml::WordIds& ids = encoded.emplace_back();
        for (const Token& token : tokenize(sentence)) {
            ids.push_back(rowOf(token.text));
        }
        if (ids.empty()) {
            ids.push_back(ml::unknownWord);
        }
    }
    return encoded;
}

} // namespace epilogue
