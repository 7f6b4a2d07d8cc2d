// Stores datasets and their items. Items never change once they are added, though a merge may add fields.
#pragma once

#include "core/base/progress.h"
#include "core/data/item.h"
#include "core/project/ids.h"
#include "core/project/project.h"

#include <span>
#include <vector>

namespace epilogue {

/// A field with more values than this is a text or an id, and no way to group items.
inline constexpr int mostFieldValues = 500;

struct Dataset {
    DatasetId id{};
    QString uuid; ///< Unlike the id, it means nothing else in another project.
    QString name;
    QString source; ///< Where the items came from, in words.
    int items = 0;
    int labelled = 0;
    int endings = 0;       ///< The most that any item has.
    int scorings = 0;      ///< How many runs have ever been scored on it without being trained on it.
    int arcs = 0;          ///< How many of its stories a user has labelled with one.
    qint64 probeStamp = 0; ///< Changes when an audit keeps a pretrained probe of it.

    QMap<QString, int> fields; ///< With each one's number of values, which stops just above mostFieldValues.
    bool questions = false;    ///< Its plots are called questions, and its endings options.

    std::optional<DatasetId> parent; ///< The dataset that this one is a version of.
    int drafted = 0;                 ///< How many items have an edit in its draft.

    bool indexed = true; ///< Whether a search for words can start at once.

    /// The fields that sort its items into groups, those with the fewest first.
    [[nodiscard]] QStringList groupingFields() const;
    [[nodiscard]] bool isCorpus() const { return endings == 1; }
    [[nodiscard]] bool namedAsTestSet() const { return name.contains("test"_L1, Qt::CaseInsensitive); }

    bool operator==(const Dataset&) const = default;
};

/// Adds all of the items or, if it fails or is stopped, none.
Dataset addDataset(Project& project, const QString& name, const QString& source, std::span<const Item> items,
                   const Monitor& monitor = {});
/// The same for a stream. `next` gives no items at its end, and no lock is held while it works.
Dataset addDataset(Project& project, const QString& name, const QString& source,
                   const std::function<std::vector<Item>()>& next);
void requireUnusedDatasetName(Project& project, const QString& name);
void renameDataset(Project& project, DatasetId id, const QString& name);
/// Takes its slices, predictions and draft with it, and hands its versions to its own parent. Refuses while a
/// run or a study uses it.
void deleteDataset(Project& project, DatasetId id);

/// Both checks throw, saying what kind of dataset it is instead.
void requireCorpus(const Dataset& dataset);
void requireEndingsToChoose(const Dataset& dataset);

/// What guessing earns on the items that have answers, which may differ in their numbers of endings. NaN
/// without such items.
[[nodiscard]] double chanceLevel(Project& project, DatasetId dataset);

/// SHA-256 of the items as they are stored, in hexadecimal. It leaves out the dataset's name and source, and
/// the fields.
[[nodiscard]] QString contentHash(Project& project, DatasetId dataset);

[[nodiscard]] std::vector<Dataset> listDatasets(Project& project);
/// The lookups throw if there is no such dataset or item.
[[nodiscard]] Dataset datasetWithId(Project& project, DatasetId id);
[[nodiscard]] Dataset datasetNamed(Project& project, const QString& name);
[[nodiscard]] ItemRef itemWithId(Project& project, DatasetId dataset, const QString& id);
[[nodiscard]] Item loadItem(Project& project, ItemRef item);

[[nodiscard]] std::vector<Item> loadItems(Project& project, DatasetId dataset);
[[nodiscard]] std::vector<Item> loadItems(Project& project, DatasetId dataset,
                                          std::span<const int> positions);

} // namespace epilogue
