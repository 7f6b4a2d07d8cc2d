// What the verbs must give alike on a GPU and on the CPU.
#include "core/clusters/quality.h"
#include "core/project/metrics.h"
#include "core/project/resume_points.h"
#include "core/project/runs.h"
#include "core/stats/significance.h"
#include "tests/benchmarks/gpu_trial.h"

#include <QJsonArray>

#include <ranges>

namespace epilogue::test {
namespace {

// In standard deviations. Training feeds each step's rounding into the next, so it drifts further.
constexpr double sameWeights = 2e-3;
constexpr double sameTraining = 0.1;
constexpr double inBf16 = 0.5;

Figures lossesOf(Project project, int run) {
    Figures losses;
    for (const Curve& fold : readCurves(project, RunId(run)).of(Metric::Loss)) {
        std::ranges::transform(fold, std::back_inserter(losses), &CurvePoint::y);
    }
    return losses;
}

void compare(GpuTrial& trial, const char* what, const QString& command, const QStringList& keys,
             double limit) {
    const Figures onGpu = figuresIn(trial.run(Side::Gpu, command), keys);
    trial.expectClose(what, onGpu, figuresIn(trial.run(Side::Cpu, command), keys), limit);
}

void compareScores(GpuTrial& trial, const char* what) {
    compare(trial, what, u"predict --run 1 --dataset sample-test"_s, {u"scores"_s}, sameWeights);
}

void runOnBoth(GpuTrial& trial, const QString& command) {
    trial.run(Side::Gpu, command);
    trial.run(Side::Cpu, command);
}

QString trainCommand(const QString& options) {
    return u"train --train sample-train --device DEVICE --set precision=fp32 --model "_s + options;
}

/// The options leave out dropout, which each device draws differently.
void checkTraining(const QString& options, bool readsPlot, GpuTrial& trial) {
    runOnBoth(trial, trainCommand(options));
    trial.expectClose("losses of the same seed", lossesOf(trial.open(Side::Gpu), 1),
                      lossesOf(trial.open(Side::Cpu), 1), sameTraining);
    const QString aside = trial.pathOf(Side::Cpu) + ".kept"_L1;
    trial.open(Side::Cpu).saveCopy(aside);

    trial.copyFrom(Side::Gpu);
    compareScores(trial, "scores of the GPU's weights");
    if (readsPlot) {
        compare(trial, "controls", u"controls --run 1 --dataset sample-test"_s,
                {u"lost"_s, u"gained"_s, u"changed"_s, u"items"_s}, sameTraining);
    }
    Project::open(aside).saveCopy(trial.pathOf(Side::Cpu));
    trial.copyFrom(Side::Cpu);
    compareScores(trial, "scores of the CPU's weights");
}

void checkMaps(const QString& options, GpuTrial& trial) {
    trial.run(Side::Gpu, trainCommand(options));
    // Maps are made on the CPU, whichever device the weights came from.
    trial.read(Side::Gpu, u"faithfulness --run 1 --dataset sample-test --items 6"_s);
    CommandResult predicted = trial.run(Side::Gpu, u"predict --run 1 --dataset sample-test"_s);
    predicted.lines.resize(1);
    const CommandResult explained =
        trial.read(Side::Gpu, u"explain --run 1 --dataset sample-test --words --item "_s +
                                  predicted.lines.front()["id"_L1].toString());
    trial.expectClose("scores beside a word map", figuresIn(explained, {u"score"_s}),
                      figuresIn(predicted, {u"scores"_s}), 10 * sameWeights);
}

/// The options have dropout, so the GPU's generator must be restored too.
void checkResuming(const QString& options, GpuTrial& trial) {
    const QString command = trainCommand(options + " --set save_seconds=0"_L1);
    {
        Project project = trial.open(Side::Gpu);
        const auto saved = [&] { return !loadResumePart(project, RunId(1), u"progress.json"_s).isEmpty(); };
        trial.run(Side::Gpu, command, saved);
        if (runWithId(project, RunId(1)).status != RunStatus::Stopped || !saved()) {
            trial.fail(u"The run was not stopped within a fold."_s);
            return;
        }
    }
    trial.run(Side::Gpu, u"resume --run 1"_s);
    trial.run(Side::Gpu, trainCommand(options));
    trial.expectClose("losses against an unbroken run's", lossesOf(trial.open(Side::Gpu), 1),
                      lossesOf(trial.open(Side::Gpu), 2), sameTraining);
}

void checkBf16(const QString& options, GpuTrial& trial) {
    trial.run(Side::Gpu, trainCommand(options));
    trial.run(Side::Gpu, trainCommand(options).replace("fp32"_L1, "bf16"_L1));
    trial.expectClose("losses against those in fp32", lossesOf(trial.open(Side::Gpu), 2),
                      lossesOf(trial.open(Side::Gpu), 1), inBf16);
}

void checkLanguageModel(const QString& checkpoint, GpuTrial& trial) {
    const QString command = u"score --model language-model --dataset sample-test --device DEVICE "
                            "--set checkpoint=%1 --set precision="_s.arg(checkpoint);
    const auto scoresOf = [&](Side side, int run) {
        return figuresIn(trial.read(side, u"predict --dataset sample-test --run %1"_s.arg(run)),
                         {u"scores"_s});
    };
    runOnBoth(trial, command + "fp32"_L1);
    trial.run(Side::Gpu, command + "bf16"_L1);
    const Figures expected = scoresOf(Side::Cpu, 1);
    trial.expectClose("scores in fp32", scoresOf(Side::Gpu, 1), expected, sameWeights);
    trial.expectClose("scores in bf16", scoresOf(Side::Gpu, 2), expected, inBf16);
}

/// The audit chooses its own precision, and deep has dropout, so only the order of the items is compared.
void checkAudit(const QString& options, double limit, GpuTrial& trial) {
    const auto giveawaysOn = [&](Side side) {
        const CommandResult result =
            trial.run(side, u"audit --dataset sample-train --items --device DEVICE "_s + options);
        std::map<QString, double> byId;
        for (const QJsonValue item : result.lines.at(0)["giveaways"_L1].toArray()) {
            byId[item["id"_L1].toString()] = item["score"_L1].toDouble();
        }
        const auto scores = std::views::values(byId);
        return Figures(scores.begin(), scores.end());
    };
    const Figures onGpu = giveawaysOn(Side::Gpu);
    trial.expectAtLeast("rank correlation of the give-away scores",
                        spearman(onGpu, giveawaysOn(Side::Cpu)).value_or(0), limit);
}

void compareClusters(GpuTrial& trial, const QString& command) {
    const auto clustersOn = [&](Side side) {
        trial.run(side, command + " --corpus stories --device DEVICE --set precision=fp32"_L1);
        const QString file = trial.pathOf(side) + ".csv"_L1;
        runEpilogue({u"clusters"_s, trial.pathOf(side), u"--run"_s, u"1"_s, u"--out"_s, file});
        std::vector<int> clusters;
        for (const QByteArray& row : readFile(file).trimmed().split('\n').mid(1)) {
            clusters.push_back(row.split(',').value(1).toInt());
        }
        return clusters;
    };
    const std::vector<int> onGpu = clustersOn(Side::Gpu);
    trial.expectAtLeast("adjusted Rand index of the clusters", adjustedRand(onGpu, clustersOn(Side::Cpu)),
                        0.8);
}

void checkClustering(GpuTrial& trial) {
    compareClusters(trial, u"cluster --set k=3 --set repeats=1 --set layer_steps=50 --set stack_steps=100 "
                           "--set max_steps=100"_s);
    // It searches on the CPU, among the vectors that the clustering has stored.
    const auto cosinesOn = [&](Side side) {
        return figuresIn(trial.read(side, u"similar --dataset stories --item sample-001 --count 299"_s),
                         {u"cosine"_s});
    };
    trial.expectClose("cosines of similar stories", cosinesOn(Side::Gpu), cosinesOn(Side::Cpu), sameWeights);
    trial.copyFrom(Side::Gpu);
    compareScores(trial, "scores of the GPU's weights");
}

} // namespace

std::vector<GpuCheck> gpuChecks() {
    const QString lstm = u" --set vectors=learned --set epochs=2"_s;
    const QString cai = "attention-lstm"_L1 + lstm;
    const QString reader = u"reader --set epochs=1 --set dropout=0"_s;
    const QString corpus = u" --corpus stories --set epochs=4"_s;
    const auto training = [](const QString& options, bool readsPlot = true) {
        return std::bind_front(checkTraining, options, readsPlot);
    };
    // The slowest come first.
    return {
        {"transformer", training(u"transformer --set epochs=1 --set folds=2 --set dropout=0"_s)},
        {"audit, deep",
         std::bind_front(checkAudit, u"--depth deep --checkpoint sentence-transformers/all-MiniLM-L6-v2"_s,
                         0.8)},
        {"reader", training(reader)},
        {"attention-lstm", training(cai)},
        {"attention-lstm, flat",
         training(cai + " --set encoder=flat --set representation=story --set max_folds=1"_L1)},
        {"ending-lstm", training("ending-lstm"_L1 + lstm, false)},
        {"dssm", training("dssm"_L1 + corpus)},
        {"corpus-negatives", training("corpus-negatives --set dropout=0"_L1 + corpus)},
        {"language-model, SmolLM2",
         std::bind_front(checkLanguageModel, u"HuggingFaceTB/SmolLM2-135M-Instruct"_s)},
        {"language-model, GPT-2", std::bind_front(checkLanguageModel, u"distilbert/distilgpt2"_s)},
        {"cluster and similar", checkClustering},
        {"maps of reader", std::bind_front(checkMaps, reader)},
        {"maps of attention-lstm", std::bind_front(checkMaps, cai + " --set interaction=cosine"_L1)},
        {"resuming reader", std::bind_front(checkResuming, u"reader --set epochs=3"_s)},
        {"resuming attention-lstm",
         std::bind_front(
             checkResuming,
             u"attention-lstm --set vectors=learned --set epochs=4 --set dropout=0.2 --set averaging=3"_s)},
        {"audit, standard", std::bind_front(checkAudit, u"--depth standard"_s, 0.98)},
        {"atlas", [](GpuTrial& trial) { compareClusters(trial, u"atlas"_s); }},
        {"reader in bf16", std::bind_front(checkBf16, reader)},
        {"attention-lstm in bf16", std::bind_front(checkBf16, cai)},
    };
}

} // namespace epilogue::test
