#include "core/sources/import_sources.h"

#include "core/data/predictions/logs.h"
#include "core/sources/hub_datasets.h"

#include <QDir>

namespace epilogue {
namespace {

bool areLogs(const QStringList& sources, const ReadOptions& options) {
    return !options.columns.given() && std::ranges::all_of(sources, isLog);
}

/// The files of all the sources, and their names together.
FetchedSplit fetchSources(const QStringList& sources, const Monitor& monitor) {
    QStringList files;
    QStringList origins;
    for (const QString& source : sources) {
        const FetchedSplit fetched = isHubAddress(source)
                                         ? fetchSplit(source, monitor)
                                         : FetchedSplit{.paths = {source}, .pinned = QDir(source).dirName()};
        files += fetched.paths;
        origins += fetched.pinned;
    }
    return {.paths = files, .pinned = origins.join(", "_L1)};
}

} // namespace

Imported importLogItems(const QString& projectPath, const QStringList& logs, const QString& name,
                        const Monitor& monitor) {
    requireFreeName(projectPath, name, monitor.stop);
    const ReadItems read = itemsOfLogs(logs);
    Project project = Project::openOrCreate(projectPath, monitor.stop);
    return {.dataset = addDataset(project, name, fetchSources(logs, {}).pinned, read.items, monitor),
            .warnings = read.warnings};
}

Imported importSources(const QString& projectPath, const QStringList& sources, const QString& name,
                       const ReadOptions& options, const Monitor& monitor) {
    if (areLogs(sources, options)) {
        return importLogItems(projectPath, sources, name, monitor);
    }
    if (std::ranges::none_of(sources, isHubAddress)) {
        return importFiles(projectPath, sources, name, options, monitor);
    }
    requireFreeName(projectPath, name, monitor.stop);
    const FetchedSplit fetched = fetchSources(sources, monitor.part(0, 0.5));
    return importFiles(projectPath, fetched.paths, name, options, monitor.part(0.5, 1), fetched.pinned);
}

SourceItems readSources(const QStringList& sources, const ReadOptions& options, const Monitor& monitor) {
    const FetchedSplit fetched = fetchSources(sources, monitor);
    return {.read = areLogs(sources, options) ? itemsOfLogs(sources) : readItems(fetched.paths, options),
            .origin = fetched.pinned};
}

} // namespace epilogue
