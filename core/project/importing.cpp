#include "core/project/importing.h"

#include "core/project/names.h"
#include "core/project/sqlite.h"

#include <QFileInfo>

#include <future>

namespace epilogue {

Imported importFiles(const QString& projectPath, const QStringList& files, const QString& name,
                     const ReadOptions& options, const Monitor& monitor) {
    const QString tidy = tidyName(name);
    if (QFileInfo(projectPath).size() > 0) {
        Project existing = Project::open(projectPath);
        requireUnusedDatasetName(existing, tidy);
    }
    QStringList fileNames;
    for (const QString& file : files) {
        fileNames.append(QFileInfo(file).fileName());
    }
    // Reading and saving each take a core.
    ItemReader reader(files, options);
    const auto readAhead = [&reader] { return std::async(std::launch::async, &ItemReader::next, &reader); };
    std::vector<Item> first = reader.next();
    Project project = Project::openOrCreate(projectPath);
    std::future<std::vector<Item>> coming;
    const Dataset dataset = addDataset(project, tidy, fileNames.join(", "_L1), [&] {
        std::vector<Item> items = coming.valid() ? coming.get() : std::move(first);
        monitor.report(reader.fractionRead(), Tr::tr("Saving and indexing"));
        coming = readAhead();
        return items;
    });
    coming.wait();
    return {.dataset = dataset, .warnings = reader.warnings()};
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
