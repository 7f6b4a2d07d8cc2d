#include "core/repair/release.h"

#include "core/base/files.h"
#include "core/data/item_changes.h"
#include "core/data/item_form.h"
#include "core/data/item_writer.h"
#include "core/project/versions.h"
#include "core/repair/dataset_card.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace epilogue {
namespace {

QByteArray jsonLine(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

/// An item that was only looked at and kept has a line too.
QByteArray changeLines(Project& project, const Dataset& version, DatasetId parent) {
    Reasons reasons = loadReasons(project, version.id);
    const auto asJson = [](const std::optional<Item>& item) {
        return item ? QJsonValue(toJson(*item)) : QJsonValue();
    };
    const auto line = [&](const ItemChange& change, const QJsonArray& kinds) {
        const QString reason = reasons.take(change.id);
        return jsonLine({{u"version"_s, version.name},
                         {u"id"_s, change.id},
                         {u"change"_s, kinds},
                         {u"reason"_s, reason.isEmpty() ? QJsonValue() : QJsonValue(reason)},
                         {u"before"_s, asJson(change.before)},
                         {u"after"_s, asJson(change.after)}});
    };
    QByteArray lines;
    for (const ItemChange& change :
         changesBetween(loadItems(project, parent), loadItems(project, version.id))) {
        QJsonArray kinds;
        for (const ChangeKind kind : changeKinds) {
            if (change.is(kind)) {
                kinds += keyOf(kind);
            }
        }
        lines += line(change, kinds);
    }
    for (const QString& id : reasons.keys()) {
        lines += line({.id = id}, {u"kept"_s});
    }
    return lines;
}

QByteArray historyOf(Project& project, Dataset version) {
    QByteArray lines;
    for (const DatasetId parent : ancestorsOf(listDatasets(project), version.id)) {
        lines.prepend(changeLines(project, version, parent));
        version = datasetWithId(project, parent);
    }
    return lines;
}

/// The texts that `language-model` scores with its default prompt.
QByteArray harnessLines(std::span<const Item> items) {
    QByteArray lines;
    for (const Item& item : items) {
        const auto [before, after] = surroundingsOf(item);
        QStringList choices = item.endings;
        std::ranges::for_each(choices, [&](QString& choice) { choice += after; });
        if (item.answer) {
            lines += jsonLine({{u"id"_s, item.id},
                               {u"context"_s, before},
                               {u"choices"_s, QJsonArray::fromStringList(choices)},
                               {u"label"_s, answerOf(item)}});
        }
    }
    return lines;
}

/// With a prefix, so that it cannot take the place of one of the harness's own tasks.
QString taskNameFor(const QString& dataset) {
    return "epilogue_"_L1 + dataset.toLower().replace(QRegularExpression(u"[^a-z0-9]+"_s), u"_"_s);
}

QByteArray taskFile(const QString& task) {
    return "task: " + task.toUtf8() + R"(
dataset_path: json
dataset_kwargs:
  data_files:
    test: harness/items.jsonl
test_split: test
output_type: multiple_choice
doc_to_text: context
doc_to_choice: choices
doc_to_target: label
metric_list:
  - metric: acc
    aggregation: mean
    higher_is_better: true
  - metric: acc_norm
    aggregation: mean
    higher_is_better: true
metadata:
  version: 1.0
)";
}

} // namespace

Release releaseDataset(Project& project, DatasetId dataset, const QString& folder, const Monitor& monitor) {
    const Dataset released = datasetWithId(project, dataset);
    requireEndingsToChoose(released);
    const QFileInfo target(QDir::cleanPath(QDir(folder).absolutePath()));
    if (target.exists() &&
        (!target.isDir() || !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))) {
        throw Error(Tr::tr("%1 exists and is not an empty folder. Choose a new one.").arg(folder));
    }
    const QTemporaryDir staging(target.dir().filePath(u".epilogue-XXXXXX"_s));
    const QDir staged(staging.filePath(u"release"_s));
    if (!staging.isValid()) {
        failToWrite(folder, staging.errorString());
    }
    Release release{.task = released.labelled > 0 ? taskNameFor(released.name) : QString()};
    const auto pathFor = [&](const QString& name) {
        QDir().mkpath(QFileInfo(staged.filePath(name)).path());
        return staged.filePath(release.files.emplace_back(name));
    };
    writeFile(pathFor(u"README.md"_s),
              datasetCard(project, released, release.task, monitor.part(0, 0.9)).toUtf8());
    monitor.report(0.9, Tr::tr("Writing the files"));
    const std::vector<Item> items = loadItems(project, dataset);
    for (const auto suffix : {"parquet"_L1, "jsonl"_L1, "csv"_L1}) {
        writeItems(items, pathFor("data/items."_L1 + suffix));
    }
    writeFile(pathFor(u"changes.jsonl"_s), historyOf(project, released));
    if (!release.task.isEmpty()) {
        writeFile(pathFor(u"harness/items.jsonl"_s), harnessLines(items));
        writeFile(pathFor(u"harness/task.yaml"_s), taskFile(release.task));
    }
    throwIfStopped(monitor.stop);
    std::error_code failure;
    std::filesystem::rename(staged.filesystemPath(), target.filesystemFilePath(), failure);
    if (failure) {
        failToWrite(folder, QString::fromStdString(failure.message()));
    }
    return release;
}

} // namespace epilogue
