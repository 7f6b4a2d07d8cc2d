#include "tests/support/fixtures.h"

#include "core/base/files.h"
#include "core/stats/random.h"

#include <QDir>

namespace epilogue::test {

QString Folder::write(const char* name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
}

QByteArray zipOf(const std::vector<std::pair<const char*, QByteArray>>& files) {
    std::vector<ArchiveMember> members;
    members.reserve(files.size());
    for (const auto& [name, bytes] : files) {
        members.push_back({.name = QString::fromUtf8(name), .bytes = bytes});
    }
    return zipped(members);
}

void keepOffTheHub(const QString& cache) {
    qputenv("HF_HUB_OFFLINE", "1");
    qputenv("HF_HUB_CACHE", cache.toUtf8());
    qputenv("HF_TOKEN_PATH", cache.toUtf8() + "/token");
    qputenv("no_proxy", "127.0.0.1");
    qunsetenv("HF_TOKEN");
    qunsetenv("TRANSFORMERS_OFFLINE");
}

QString realData(const char* name) {
    const QString folder = qEnvironmentVariable("EPILOGUE_DATA");
    return folder.isEmpty() ? QString() : QDir(folder).filePath(QString::fromUtf8(name));
}

std::vector<Item> plantedItems(int count, std::uint64_t seed, int endings) {
    static const QStringList words =
        u"ana ben cat dog hat jar map owl pen rug sun van saw got had met red old "
        "big wet home town park shop"_s.split(u' ');
    Random random(seed);
    const auto sentence = [&](const QString& cue) {
        QStringList chosen(static_cast<qsizetype>(4 + random.below(3)));
        std::ranges::generate(chosen,
                              [&] { return words[static_cast<qsizetype>(random.below(words.size()))]; });
        if (!cue.isEmpty()) {
            chosen[static_cast<qsizetype>(random.below(chosen.size()))] = cue;
        }
        return chosen.join(u' ') + u'.';
    };
    std::vector<Item> items;
    for (int index = 0; index < count; ++index) {
        Item item{.id = u"item-%1"_s.arg(index + 1),
                  .plot = {sentence({}), sentence({}), sentence({})},
                  .answer = static_cast<int>(random.below(endings))};
        for (int ending = 0; ending < endings; ++ending) {
            item.endings.append(sentence(ending == item.answer ? QString() : u"never"_s));
        }
        items.push_back(item);
    }
    return items;
}

std::vector<Item> plotCuedItems(int count, std::uint64_t seed) {
    static const QStringList animals = u"fox hen cow pig elk bee"_s.split(u' ');
    static const QStringList colours = u"pink grey blue gold teal lime"_s.split(u' ');
    Random random(seed);
    const auto anyOf = [&](const QStringList& list) {
        return static_cast<qsizetype>(random.below(list.size()));
    };
    std::vector<Item> items = plantedItems(count, seed + 1);
    for (Item& item : items) {
        const qsizetype kind = anyOf(animals);
        const qsizetype other = (kind + 1 + anyOf(animals.mid(1))) % animals.size();
        QString& sentence = item.plot[anyOf(item.plot)];
        QStringList words = sentence.split(u' ');
        words.insert(anyOf(words), animals[kind]);
        sentence = words.join(u' ');
        item.fields.insert(u"cue"_s, animals[kind]);
        for (int ending = 0; ending < item.endings.size(); ++ending) {
            item.endings[ending] = u"it was %1."_s.arg(colours[ending == item.answer ? kind : other]);
        }
    }
    return items;
}

std::vector<Item> plotCuedTrainingItems(int count, std::uint64_t seed) {
    std::vector<Item> items = plotCuedItems(count, seed);
    for (std::size_t index = 4; index < items.size(); index += 5) {
        items[index].plot.replaceInStrings(items[index].fields.take(u"cue"_s) + u' ', QString());
    }
    return items;
}

std::vector<Item> withRandomAnswers(std::vector<Item> items, std::uint64_t seed) {
    Random random(seed);
    for (Item& item : items) {
        item.answer = static_cast<int>(random.below(item.endings.size()));
    }
    return items;
}

std::vector<Item> withRightEndingFirst(std::vector<Item> items) {
    for (Item& item : items) {
        item.endings.swapItemsAt(0, answerOf(item));
        item.answer = 0;
    }
    return items;
}

Settings tinyLstm(const Settings& changes) {
    Settings settings{{u"vectors"_s, u"learned"_s},    {u"vector_size"_s, u"12"_s},
                      {u"hidden_size"_s, u"12"_s},     {u"scorer_size"_s, u"12"_s},
                      {u"learning_rate"_s, u"0.02"_s}, {u"batch_size"_s, u"20"_s},
                      {u"epochs"_s, u"4"_s},           {u"folds"_s, u"2"_s},
                      {u"threads"_s, u"1"_s}};
    settings.insert(changes);
    return settings;
}

Settings plotReadingLstm() {
    Settings settings;
    for (const QString& option : u"init=glorot interaction=cosine vector_size=48 hidden_size=48 "
                                 u"scorer_size=48 learning_rate=0.005 dropout=0.3 "
                                 "folds=4 max_folds=1 epochs=16 averaging=60 precision=fp32"_s.split(u' ')) {
        settings.insert(option.section(u'=', 0, 0), option.section(u'=', 1));
    }
    return tinyLstm(settings);
}

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

} // namespace epilogue::test
