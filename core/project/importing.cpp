#include "core/project/importing.h"

#include "core/project/names.h"
#include "core/project/sqlite.h"

#include <QFileInfo>

namespace epilogue {

Imported importFiles(const QString& projectPath, const QStringList& files, const QString& name,
                     const ReadOptions& options, const Monitor& monitor) {
    constexpr double readingShare = 0.25;
    const QString tidy = tidyName(name);
    if (QFileInfo(projectPath).size() > 0) {
        Project existing = Project::open(projectPath);
        requireUnusedDatasetName(existing, tidy);
    }
    const ReadItems read = readItems(files, options, monitor.part(0, readingShare));

    QStringList fileNames;
    for (const QString& file : files) {
        fileNames.append(QFileInfo(file).fileName());
    }
    Project project = Project::openOrCreate(projectPath);
    return {.dataset =
                addDataset(project, tidy, fileNames.join(", "_L1), read.items, monitor.part(readingShare, 1)),
            .warnings = read.warnings};
}

std::vector<Dataset> addSampleDatasets(Project& project) {
    sql::Transaction transaction(project.database());
    std::vector<Dataset> datasets;
    for (const QString& part : {u"train"_s, u"test"_s}) {
        datasets.push_back(addDataset(project, "sample-"_L1 + part,
                                      Tr::tr("Model-written for Epilogue, with planted ending cues"),
                                      readItems({u":/sample/%1.tsv"_s.arg(part)}).items));
    }
    transaction.commit();
    return datasets;
}

} // namespace epilogue
