#include "core/models/lstm/embedding.h"

#include "core/ml/lstm_model.h"
#include "core/text/word_vectors.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace epilogue {

Embedding randomEmbedding(QStringList words, int size, std::uint64_t seed) {
    // The best of 0.03, 0.1, 0.4 and 1 on held-out folds of Story Cloze, though all were within 1.1 points.
    constexpr double deviation = 0.1;
    Vocabulary vocabulary(std::move(words));
    ml::Array vectors = ml::randomVectors(vocabulary.rows(), size, deviation, seed);
    return {.vocabulary = std::move(vocabulary), .vectors = std::move(vectors)};
}

Embedding embeddingFromFile(const QString& path, const QStringList& words, QStringList& notes,
                            const Monitor& monitor) {
    constexpr int frequentWords = 20'000;
    const QString name = QFileInfo(path).fileName();
    const QSet<QString> wanted(words.begin(), words.end());
    const WordVectors file = readWordVectors(path, wanted, frequentWords, monitor);

    const auto found =
        std::ranges::count_if(file.words, [&](const QString& word) { return wanted.contains(word); });
    if (found == 0) {
        throw Error(Tr::tr("%1 has a vector for none of the words in the data.").arg(name));
    }
    notes += file.warnings;
    notes += Tr::tr("%1 has vectors for %2 of the data’s %3 distinct words. The others share one vector.")
                 .arg(name, QString::number(found), QString::number(wanted.size()));

    // The unknown word and the sentence boundary get random vectors as long as the file's.
    const double squares =
        std::inner_product(file.values.begin(), file.values.end(), file.values.begin(), 0.0);
    Embedding embedding{.vocabulary = Vocabulary(file.words),
                        .vectors = ml::randomVectors(ml::reservedWords, file.size,
                                                     std::sqrt(fractionOf(squares, file.values.size())), 0)};
    embedding.vectors.shape.front() = embedding.vocabulary.rows();
    embedding.vectors.values.insert(embedding.vectors.values.end(), file.values.begin(), file.values.end());
    return embedding;
}

} // namespace epilogue
