#include "tests/support/topics.h"

#include "core/ml/lstm_model.h"
#include "core/stats/random.h"

namespace epilogue::test {

std::vector<Item> topicalStories(int count, std::uint64_t seed, int endings) {
    const std::array topics{u"dog cat leash bone fur paw"_s.split(u' '),
                            u"exam teacher desk grade book chalk"_s.split(u' '),
                            u"soup oven spoon salt dough pan"_s.split(u' ')};
    const QStringList names = u"Ada Bo Cy"_s.split(u' ');
    Random random(seed);
    const auto sentence = [&](int topic) {
        const auto word = [&] { return topics.at(topic % 3).at(static_cast<qsizetype>(random.below(6))); };
        const QString first = word();
        const QString second = word();
        return u"%1 saw the %2, the %3 and the %4."_s.arg(names[topic % 3], first, second, word());
    };
    std::vector<Item> items(count);
    for (int index = 0; index < count; ++index) {
        items[index] = {.id = u"story-%1"_s.arg(index),
                        .plot = {sentence(index), sentence(index), sentence(index), sentence(index)},
                        .endings = {sentence(index)}};
        if (endings > 1) {
            items[index].endings.append(sentence(index + 1));
            items[index].answer = 0;
        }
    }
    return items;
}

std::vector<Item> echoingItems(int count) {
    std::vector<Item> items;
    for (int index = 0; index < count; ++index) {
        const QStringList words{u"red%1x"_s.arg(index), u"tan%1x"_s.arg(index)};
        items.push_back({.id = QString::number(index),
                         .plot = {u"It was %1 and {options}"_s.arg(words[index % 2])},
                         .endings = words,
                         .answer = index % 2});
    }
    return items;
}

Settings quickClusters(const Settings& changes) {
    Settings settings{{u"features"_s, u"tfidf"_s}, {u"k"_s, u"3"_s},       {u"layer_steps"_s, u"10"_s},
                      {u"stack_steps"_s, u"20"_s}, {u"repeats"_s, u"1"_s}, {u"restarts"_s, u"5"_s},
                      {u"max_steps"_s, u"100"_s},  {u"threads"_s, u"1"_s}};
    settings.insert(changes);
    return settings;
}

ml::Array blobs(int count, int size, int centres) {
    ml::Array points = ml::randomVectors(count, size, 1, 1);
    const ml::Array middles = ml::randomVectors(centres, size, 5, 2);
    for (std::size_t index = 0; index < points.values.size(); ++index) {
        points.values[index] += middles.values[index % middles.values.size()];
    }
    return points;
}

QByteArray npyFile(const QByteArray& header, const QByteArray& body) {
    return QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size() + 1) + '\0' + header + '\n' +
           body;
}

QByteArray npyFile(const ml::Array& array) {
    QByteArray shape;
    std::ranges::for_each(array.shape, [&](qint64 extent) { shape += QByteArray::number(extent) + ", "; });
    return npyFile(
        "{'descr': '<f4', 'fortran_order': False, 'shape': (" + shape + "), }",
        QByteArray(reinterpret_cast<const char*>(array.values.data()), 4 * std::ssize(array.values)));
}

} // namespace epilogue::test
