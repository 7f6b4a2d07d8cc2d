#include "core/slurm/task.h"

#include "core/base/files.h"
#include "core/pretrained/downloads.h"
#include "core/project/merging.h"
#include "core/project/predictions.h"
#include "core/project/run_owners.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/resume_point.h"
#include "core/runs/run_execution.h"
#include "core/slurm/batch_files.h"
#include "core/slurm/curve_log.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace epilogue {
namespace {

/// The project appears whole or not at all, so a task that is killed here starts afresh.
void makeTaskProject(const QDir& folder, int task, const QString& path, const std::stop_token& stop) {
    const QTemporaryDir draft(path + ".partial"_L1);
    const QString draftPath = draft.filePath(batch::runsFile);
    Project all = Project::openReadOnly(folder.filePath(batch::runsFile));
    exportRuns(all, std::array{RunId{task}}, draftPath, stop);
    if (QFile file(draftPath); !file.rename(path)) {
        failToWrite(path, file.errorString());
    }
}

/// Changes whenever the run has saved something that it would not have to do again.
auto savedWorkOf(Project& project, RunId id) {
    const Run run = runWithId(project, id);
    const auto scored = [&](std::optional<DatasetId> dataset) {
        return dataset && run.kind == RunKind::Fixed ? loadPredictions(project, id, *dataset).size() : 0;
    };
    return std::tuple(std::ranges::count_if(run.folds, &FoldSummary::complete), savedEpochs(project, id),
                      scored(run.spec.train), scored(run.spec.test),
                      run.kind == RunKind::Clustering ? run.weightBytes : 0);
}

} // namespace

QString programFingerprint() {
    QJsonObject models;
    for (const ModelEntry& model : catalogue()) {
        models[model.name] = resolveOptions(model.options, {});
    }
    const QByteArray hash = QCryptographicHash::hash(QJsonDocument(models).toJson(QJsonDocument::Compact),
                                                     QCryptographicHash::Sha256);
    return u"%1-%2"_s.arg(projectFormat()).arg(QString::fromLatin1(hash.first(4).toHex()));
}

QStringList prepareBatch(const QString& folder, const Monitor& monitor) {
    Project project = Project::openReadOnly(QDir(folder).filePath(batch::runsFile));
    QStringList tried;
    QStringList notes;
    for (const Run& run : listRuns(project)) {
        for (const DownloadNeed& need : allNeedsOf(run.spec)) {
            if (tried.contains(need.pretrained.source)) {
                continue;
            }
            tried += need.pretrained.source;
            try {
                std::ignore = fetch(need.pretrained, monitor);
            } catch (const Error& error) {
                notes += messageOf(error);
            }
        }
    }
    return notes;
}

Run executeTask(const QString& folder, int task, const Monitor& monitor) {
    const auto fileWith = [&](QLatin1StringView suffix) {
        return QDir(folder).filePath(batch::fileOf(task, suffix));
    };
    const QString path = fileWith(batch::projectSuffix);
    if (!QFile::exists(path)) {
        makeTaskProject(folder, task, path, monitor.stop);
    }
    // Slurm runs a task in one place at a time, so whatever claims the project is left from a try that was
    // killed.
    QFile::remove(path + "-machine"_L1);
    Project project = Project::open(path, monitor.stop);
    markAllActiveRunsInterrupted(project);
    Run run = listRuns(project).at(0);
    if (!run.resumable()) {
        return run;
    }
    requeueRun(project, run.id);
    const auto before = savedWorkOf(project, run.id);
    CurveLogger logger(project, run.id, fileWith(batch::curvesSuffix));
    run = executeRun(project, run.id,
                     {.sink =
                          [&](double fraction, const QString& activity) {
                              logger.setFraction(fraction);
                              if (monitor.sink) {
                                  monitor.sink(fraction, activity);
                              }
                          },
                      .stop = monitor.stop});
    if (run.status == RunStatus::Stopped && savedWorkOf(project, run.id) != before) {
        writeFile(fileWith(batch::progressedSuffix), {});
    }
    return run;
}

} // namespace epilogue
