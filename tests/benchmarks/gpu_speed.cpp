// Times Cai's model over five folds, and fine-tuning, on a GPU and in turn with the peers that are given.
#include "core/ml/choice_model.h"
#include "core/ml/cpu.h"
#include "core/options/placement.h"
#include "core/pretrained/checkpoint.h"
#include "core/pretrained/downloads.h"
#include "tests/benchmarks/gpu_trial.h"
#include "tests/benchmarks/report.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace epilogue::test {
namespace {

void timeFiveFolds(const QString& imported, const QString& items) {
    constexpr int folds = 5;
    constexpr int usualEpochs = 5;
    constexpr int moreEpochs = 20;
    const auto wholeRun = [&](int epochs, const QString& options, Figures* epochTimes = nullptr) {
        GpuTrial trial(imported);
        CommandResult result;
        // With min_items=1 every word has a vector of its own, as it has in the peer.
        const double milliseconds = millisecondsOf([&] {
            result = trial.run(
                Side::Gpu, u"train --model attention-lstm --train val --device DEVICE --set vectors=random "
                           "--set min_items=1 --set epochs=%1 %2"_s.arg(epochs)
                               .arg(options));
        });
        if (!trial.passed() && gpuDevice() != "cpu"_L1) {
            throw Error(QString::fromStdString(trial.report()));
        }
        for (const double seconds :
             epochTimes != nullptr ? figuresIn(result, {u"epoch_seconds"_s}) : Figures()) {
            epochTimes->push_back(seconds * 1000);
        }
        return milliseconds;
    };
    Figures peerWhole;
    Figures peerEpoch;
    Figures whole;
    Figures added;
    Figures alone;
    for (int round = 0; round < 3; ++round) {
        if (!peerCommand().isEmpty()) {
            // The peer trains one fold, so it is given the epochs of all five.
            const QStringList arguments{items, u"--device"_s, gpuDevice(), u"--epochs"_s,
                                        QString::number(folds * usualEpochs)};
            CommandResult result;
            peerWhole.push_back(millisecondsOf([&] { result = runCommand(peerCommand() + arguments); }));
            for (const double seconds : figuresIn(result, {u"train_seconds"_s})) {
                peerEpoch.push_back(seconds * 1000);
            }
        }
        whole.push_back(wholeRun(usualEpochs, {}));
        // Folds overlap, so their own times cannot be added up.
        added.push_back((wholeRun(usualEpochs + moreEpochs, {}) - whole.back()) / (folds * moreEpochs));
    }
    wholeRun(moreEpochs, u"--set max_folds=1"_s, &alone);
    if (!peerWhole.empty()) {
        report("Cai's model, the peer: an epoch's training", peerEpoch);
        report("Cai's model, the peer: the command for 25 epochs", peerWhole);
    }
    report("one fold alone: an epoch's training", alone);
    reportRatio(alone, peerEpoch);
    report("five folds: each further epoch of one, with its scoring", added);
    reportRatio(added, peerEpoch);
    report("five folds of five epochs: the command", whole);
    reportRatio(whole, peerWhole);
}

/// Every pass has new items, as an epoch has new batches: the libraries prepare for each new shape.
void timeTuning(const Folder& folder, std::span<const Item> items, const QString& name, int batchSize) {
    constexpr int passes = 5;
    const std::size_t steps = items.size() / passes / batchSize;
    const Checkpoint checkpoint(fetch({.source = name}));
    QJsonArray texts;
    std::vector<ml::ChoiceItem> encoded;
    for (const Item& item : items) {
        const QString plot = item.plot.join(u' ');
        texts.append(QJsonArray{plot, item.endings[0], item.endings[1]});
        encoded.push_back({.endings = {checkpoint.text.pair(plot, item.endings[0], 256).tokens,
                                       checkpoint.text.pair(plot, item.endings[1], 256).tokens}});
    }
    QJsonObject peer;
    if (const QStringList command = peerCommand("--tuning-peer"); !command.isEmpty()) {
        peer = runCommand(command + QStringList{folder.write("texts.json", QJsonDocument(texts).toJson()),
                                                name, gpuDevice(), QString::number(batchSize),
                                                QString::number(passes)})
                   .lines.at(0);
    }
    const ml::Device device{.gpu = gpuOf(gpuDevice())};
    const ml::DeviceScope scope(device);
    for (const auto& [key, precision] :
         {std::pair("fp32", ml::Precision::Fp32), {"bf16", ml::Precision::Bf16}}) {
        ml::ChoiceModel model(checkpoint.shape, checkpoint.weights.source(), 1,
                              {.device = device, .precision = precision});
        ml::ChoiceTrainer trainer(model, {.batchSize = batchSize, .epochs = passes});
        Figures ours;
        for (int pass = 0; pass < passes; ++pass) {
            const auto part = std::span(encoded).subspan(pass * steps * batchSize, steps * batchSize);
            ours.push_back(millisecondsOf([&] { trainer.trainEpoch(part, [](double) {}, {}); }) /
                           static_cast<double>(steps));
        }
        Figures theirs;
        for (const QJsonValue seconds : peer[QLatin1StringView(key)].toArray()) {
            theirs.push_back(seconds.toDouble() * 1000);
        }
        const std::string what =
            std::format("{}, a step of {} in {}", name.section(u'/', 1).toStdString(), batchSize, key);
        if (!theirs.empty()) {
            report(what + ", the peer", theirs);
        }
        report(what, ours);
        reportRatio(ours, theirs);
    }
}

} // namespace

void timeGpu() {
    const QString file = realData("storycloze/val2016.csv");
    if (file.isEmpty()) {
        std::cout << "The timings need EPILOGUE_DATA.\n";
        return;
    }
    const Folder folder;
    const QString path = folder.path("val.epilogue");
    runEpilogue({u"import"_s, path, file, u"--as"_s, u"val"_s});
    timeFiveFolds(path, file);

    ml::useThreads(automaticThreads());
    Project project = Project::open(path);
    const std::vector<Item> items = loadItems(project, datasetNamed(project, u"val"_s).id);
    timeTuning(folder, items, u"FacebookAI/roberta-base"_s, 16);
    timeTuning(folder, items, u"sentence-transformers/all-MiniLM-L6-v2"_s, 8);
}

} // namespace epilogue::test
