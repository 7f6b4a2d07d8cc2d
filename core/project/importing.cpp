#include "core/project/importing.h"

#include "core/project/dataset_writer.h"
#include "core/project/names.h"
#include "core/project/sqlite.h"

#include <QDir>
#include <QFileInfo>

#include <deque>
#include <future>

namespace epilogue {

void requireFreeName(const QString& projectPath, const QString& name, const std::stop_token& stop) {
    if (const QString tidy = tidyName(name); QFileInfo(projectPath).size() > 0) {
        Project existing = Project::open(projectPath, stop);
        requireUnusedDatasetName(existing, tidy);
    }
}

Imported importFiles(const QString& projectPath, const QStringList& files, const QString& name,
                     const ReadOptions& options, const Monitor& monitor, const QString& source) {
    requireFreeName(projectPath, name, monitor.stop);
    QStringList fileNames;
    for (const QString& file : files) {
        fileNames.append(QDir(file).dirName());
    }
    // Reading and saving each take a core.
    ItemReader reader(files, options);
    std::deque<Item> unsaved;
    const auto nextBatch = [&] {
        std::vector<Item> items;
        for (BatchGauge batch; !batch.full(); unsaved.pop_front()) {
            if (unsaved.empty()) {
                std::ranges::move(reader.next(), std::back_inserter(unsaved));
            }
            if (unsaved.empty()) {
                break;
            }
            batch.add(items.emplace_back(std::move(unsaved.front())));
        }
        return items;
    };
    const auto readAhead = [&] { return std::async(std::launch::async, nextBatch); };
    std::vector<Item> first = nextBatch();
    Project project = Project::openOrCreate(projectPath, monitor.stop);
    std::future<std::vector<Item>> coming;
    const Dataset dataset =
        addDataset(project, name, source.isEmpty() ? fileNames.join(", "_L1) : source, [&] {
            std::vector<Item> items = coming.valid() ? coming.get() : std::move(first);
            monitor.report(reader.fractionRead(), Tr::tr("Saving the items"));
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

std::vector<Dataset> addWholeSample(Project& project) {
    sql::Transaction transaction(project.database());
    std::vector<Dataset> datasets = addSampleDatasets(project);
    const QString mirrored =
        Tr::tr("Model-written for Epilogue; each wrong ending is another story’s right one");
    for (const auto& [part, source] :
         {std::pair(u"plots-train"_s, mirrored),
          {u"plots-test"_s, mirrored},
          {u"stories"_s, Tr::tr("Model-written for Epilogue, on eight themes")}}) {
        datasets.push_back(addDataset(project, "sample-"_L1 + part, source,
                                      readItems({u":/sample/%1.tsv"_s.arg(part)}).items));
    }
    transaction.commit();
    return datasets;
}

} // namespace epilogue
