// Reading word vectors, encoding sentences and a fine-tuning step, the last two beside peers/pretrained.py.
#include "core/features/similar_stories.h"
#include "core/ml/choice_model.h"
#include "core/ml/cpu.h"
#include "core/options/placement.h"
#include "core/pretrained/downloads.h"
#include "core/pretrained/sentence_encoder.h"
#include "core/project/importing.h"
#include "core/runs/protocol.h"
#include "core/text/word_vectors.h"
#include "tests/benchmarks/command.h"
#include "tests/benchmarks/report.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <numeric>
#include <random>

namespace epilogue::test {
namespace {

std::vector<double> peerMilliseconds(const Folder& folder, const QString& task, const QJsonArray& texts,
                                     const QStringList& more) {
    std::vector<double> milliseconds;
    if (!peerCommand().isEmpty()) {
        const QString file = folder.write("texts.json", QJsonDocument(texts).toJson());
        const CommandResult result = runCommand(peerCommand() + QStringList{task, file} + more,
                                                {u"OMP_NUM_THREADS=%1"_s.arg(automaticThreads())});
        for (const QJsonValue seconds : result.lines.back()["seconds"_L1].toArray()) {
            milliseconds.push_back(seconds.toDouble() * 1000);
        }
    }
    return milliseconds;
}

std::vector<std::pair<std::string, ml::Compute>> precisionsHere() {
    std::vector<std::pair<std::string, ml::Compute>> precisions{{"fp32", {}}};
    if (MachineAbilities::here().fastBf16) {
        precisions.emplace_back("bf16", ml::Compute{.precision = ml::Precision::Bf16});
    }
    return precisions;
}

void reportCosines(const ml::Array& ours, const std::vector<float>& exact) {
    double least = 1;
    double mean = 0;
    for (std::int64_t first = 0; first < std::ssize(exact); first += ours.shape[1]) {
        const auto own = ours.values.begin() + first;
        const double cosine = std::inner_product(own, own + ours.shape[1], exact.begin() + first, 0.0);
        least = std::min(least, cosine);
        mean += cosine / static_cast<double>(ours.shape[0]);
    }
    std::cout << std::format("  cosine with the plain path in fp32: mean {:.6f}, least {:.6f}\n", mean,
                             least);
}

void benchmarkEncoding(const Folder& folder, const QStringList& sentences) {
    constexpr int rounds = 3;
    const QString encoder =
        fetch({.kind = Pretrained::Kind::SentenceEncoder, .source = defaultSentenceEncoder});
    ml::Array exact;
    const SentenceEncoder plain(encoder, {});
    measure("encode 10,000 sentences on the plain path", 1, [&](int) { exact = plain.encode(sentences); });
    for (const ml::Factors factors : {ml::Factors::Int8, ml::Factors::Bf16, ml::Factors::Fp32}) {
        if (factors == ml::Factors::Bf16 && !MachineAbilities::here().fastBf16) {
            std::cout << "This processor has no bf16 arithmetic.\n";
            continue;
        }
        const SentenceEncoder model(encoder, {.factors = factors});
        const QString peersPrecision = factors == ml::Factors::Int8 ? u"int8"_s : u"fp32"_s;
        std::vector<double> own;
        std::vector<double> peer;
        ml::Array vectors;
        for (int round = 0; round < rounds; ++round) {
            std::ranges::copy(peerMilliseconds(folder, u"encode"_s, QJsonArray::fromStringList(sentences),
                                               {peersPrecision, folder.path("vectors")}),
                              std::back_inserter(peer));
            own.push_back(millisecondsOf([&] { vectors = model.encode(sentences); }));
        }
        report("encode 10,000 sentences in " + model.precision().toStdString(), own);
        reportCosines(vectors, exact.values);
        reportRatio(own, peer);
        if (!peer.empty()) {
            const QByteArray bytes = readFile(folder.path("vectors"));
            std::memcpy(vectors.values.data(), bytes.data(),
                        std::min<std::size_t>(bytes.size(), vectors.values.size() * sizeof(float)));
            report("the peer in " + peersPrecision.toStdString(), peer);
            reportCosines(vectors, exact.values);
        }
    }
}

void benchmarkTuning(const Folder& folder, std::span<const Item> items) {
    const QString name = u"FacebookAI/roberta-base"_s;
    const Checkpoint checkpoint(fetch({.source = name}));
    QJsonArray texts;
    std::vector<ml::ChoiceItem> encoded;
    for (const Item& item : items) {
        const QString plot = item.plot.join(u' ');
        texts.append(QJsonArray{plot, item.endings[0], item.endings[1]});
        encoded.push_back({.endings = {checkpoint.text.pair(plot, item.endings[0], 256).tokens,
                                       checkpoint.text.pair(plot, item.endings[1], 256).tokens}});
    }
    for (const auto& [precision, compute] : precisionsHere()) {
        const std::vector<double> peer =
            peerMilliseconds(folder, u"tune"_s, texts, {name, QString::fromStdString(precision)});
        ml::ChoiceModel model(checkpoint.shape, checkpoint.weights.source(), 1, compute);
        std::vector<double> milliseconds;
        QElapsedTimer timer;
        timer.start();
        ml::ChoiceTrainer(model, {}).trainEpoch(
            encoded, [&](double /*loss*/) { milliseconds.push_back(static_cast<double>(timer.restart())); },
            {});
        report("RoBERTa, a step of 16 items in " + precision, milliseconds);
        reportRatio(milliseconds, peer);
        if (!peer.empty()) {
            report("the peer in " + precision, peer);
        }
    }
}

/// A whole run, with its saved state, its test set and its controls.
void benchmarkTuningMemory(const Folder& folder, std::span<const Item> items) {
    const QString project = folder.path("memory.epilogue");
    Project created = Project::create(project);
    addDataset(created, u"train"_s, {}, items.first(100));
    addDataset(created, u"test"_s, {}, items.last(24));
    const CommandResult result = runEpilogue(
        QProcess::splitCommand(
            u"train --model transformer --train train --test test --set epochs=2 --set save_seconds=0"_s)
        << project);
    std::cout << std::format("RoBERTa, a run of two epochs: peak memory {:.0f} MB\n", result.peakMegabytes);
}

std::vector<Item> realItems(const Folder& folder, const char* file) {
    const QString project = folder.path("data.epilogue");
    const QString name = QString::fromLatin1(file).section(u'/', 0, 0);
    runEpilogue({u"import"_s, project, realData(file), u"--as"_s, name});
    Project opened = Project::open(project);
    return loadItems(opened, datasetNamed(opened, name).id);
}

} // namespace

void benchmarkVectors() {
    constexpr int words = 400'000;
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every run reads the same file.
    std::normal_distribution<double> likeGlove(0, 0.37);
    QByteArrayList values(1 << 20);
    std::ranges::generate(values, [&] { return ' ' + QByteArray::number(likeGlove(random), 'g', 5); });
    QByteArray text;
    QSet<QString> wanted;
    for (int word = 0; word < words; ++word) {
        text += 'w' + QByteArray::number(word);
        for (int value = 0; value < 300; ++value) {
            text += values[random() % values.size()];
        }
        text += '\n';
        wanted.insert(u"w%1"_s.arg(word / 50 * 50));
    }
    const Folder folder;
    const QString plain = folder.write("vectors.txt", text);
    const QString zipped = folder.write("vectors.zip", zipOf({{"vectors.txt", text}}));
    measure("400,000 x 300 vectors: as a run reads them", 3,
            [&](int) { std::ignore = readWordVectors(plain, wanted, 20'000); });
    measure("400,000 x 300 vectors: the same, zipped", 3,
            [&](int) { std::ignore = readWordVectors(zipped, wanted, 20'000); });
    measure("400,000 x 300 vectors: keeping every word", 3,
            [&](int) { std::ignore = readWordVectors(plain, {}, words); });
}

void benchmarkEncoder() {
    if (realData("rocstories/spring2016.csv").isEmpty()) {
        std::cout << "The encoder benchmark needs EPILOGUE_DATA.\n";
        return;
    }
    const Folder folder;
    ml::useThreads(automaticThreads());
    benchmarkEncoding(folder,
                      sentencesOf(realItems(folder, "rocstories/spring2016.csv"), true).first(10'000));
}

void benchmarkFineTuning() {
    if (realData("storycloze/val2016.csv").isEmpty()) {
        std::cout << "The fine-tuning benchmark needs EPILOGUE_DATA.\n";
        return;
    }
    const Folder folder;
    ml::useThreads(automaticThreads());
    const std::vector<Item> items = realItems(folder, "storycloze/val2016.csv");
    benchmarkTuning(folder, std::span(items).first(std::size_t{9} * 16));
    benchmarkTuningMemory(folder, items);
}

} // namespace epilogue::test
