#include "core/runs/resume_point.h"

#include "core/base/json_numbers.h"
#include "core/pretrained/safetensors.h"
#include "core/project/resume_points.h"

#include <QJsonDocument>

namespace epilogue {
namespace {

constexpr QLatin1StringView progressPart("progress.json");
constexpr const char* arrayName = "state";

QJsonArray rowsJson(const std::vector<std::vector<double>>& rows) {
    QJsonArray array;
    std::ranges::transform(rows, std::back_inserter(array), jsonOf<double>);
    return array;
}

std::vector<std::vector<double>> rowsIn(const QJsonValue& json) {
    std::vector<std::vector<double>> rows;
    for (const auto row : json.toArray()) {
        rows.push_back(numbersIn(row.toArray()));
    }
    return rows;
}

} // namespace

void saveResumePoint(Project& project, RunId run, int fold, const FoldProgress& progress, Learner& learner) {
    if (!progress.best) {
        return;
    }
    const BestEpoch& best = *progress.best;
    const Accuracy& accuracy = best.summary.heldOut;
    const QJsonObject json{
        {u"fold"_s, fold},
        {u"epochs"_s, progress.epochs},
        {u"best_epoch"_s, best.summary.bestEpoch},
        {u"accuracy"_s, QJsonArray{accuracy.credit, accuracy.items, accuracy.chanceCredit}},
        {u"scores"_s, rowsJson(best.heldOutScores)},
        {u"probabilities"_s, rowsJson(progress.probabilities)},
        {u"artifacts"_s, QJsonArray::fromStringList(best.artifacts.keys())}};
    project.atomically([&] {
        clearResumePoint(project, run);
        saveResumePart(project, run, progressPart, QJsonDocument(json).toJson(QJsonDocument::Compact));
        for (const auto& [name, bytes] : best.artifacts.asKeyValueRange()) {
            saveResumePart(project, run, name, bytes);
        }
        int count = 0;
        learner.visitState([&](const ml::Array& array) {
            saveResumePart(project, run, QString::number(count++), toSafetensors({{arrayName, array}}));
        });
    });
}

int savedEpochs(Project& project, RunId run) {
    return QJsonDocument::fromJson(loadResumePart(project, run, progressPart))["epochs"_L1].toInt();
}

FoldProgress loadResumePoint(Project& project, RunId run, int fold, Learner& learner) {
    const QJsonObject json = QJsonDocument::fromJson(loadResumePart(project, run, progressPart)).object();
    if (json["fold"_L1] != fold) {
        return {};
    }
    const QJsonArray accuracy = json["accuracy"_L1].toArray();
    BestEpoch best{.summary = {.fold = fold,
                               .bestEpoch = json["best_epoch"_L1].toInt(),
                               .heldOut = {.credit = accuracy.at(0).toDouble(),
                                           .items = accuracy.at(1).toInt(),
                                           .chanceCredit = accuracy.at(2).toDouble()}},
                   .heldOutScores = rowsIn(json["scores"_L1])};
    for (const auto name : json["artifacts"_L1].toArray()) {
        best.artifacts.insert(name.toString(), loadResumePart(project, run, name.toString()));
    }
    int count = 0;
    learner.visitState([&](ml::Array& array) {
        array = std::move(fromSafetensors(loadResumePart(project, run, QString::number(count++)))[arrayName]);
    });
    return {.epochs = json["epochs"_L1].toInt(),
            .best = std::move(best),
            .probabilities = rowsIn(json["probabilities"_L1])};
}

} // namespace epilogue
