// Files, projects and made-up items for tests.
#pragma once

#include "core/base/files.h"
#include "core/base/packing.h"
#include "core/project/datasets.h"
#include "core/runs/run_request.h"

#include <QTemporaryDir>

namespace epilogue::test {

class Folder {
public:
    [[nodiscard]] QString path(const char* name) const { return m_folder.filePath(QString::fromUtf8(name)); }
    /// Returns the file's path.
    QString write(const char* name, const QByteArray& bytes) const; // NOLINT(modernize-use-nodiscard)

private:
    QTemporaryDir m_folder;
};

/// The files are names and contents.
[[nodiscard]] QByteArray zipOf(const std::vector<std::pair<const char*, QByteArray>>& files);

/// Keeps this program and those it starts away from the real Hub, and from the user's cache and token.
void keepOffTheHub(const QString& cache);

/// A file under EPILOGUE_DATA, or an empty string if there is none and the test should skip.
[[nodiscard]] QString realData(const char* name);

/// Items of random words. Every wrong ending holds "never", and no right one does.
[[nodiscard]] std::vector<Item> plantedItems(int count, std::uint64_t seed, int endings = 2);
/// Items whose answer one word of the plot decides: of two colours, the right ending has the one that goes
/// with the plot's animal. That animal is the item's field "cue".
[[nodiscard]] std::vector<Item> plotCuedItems(int count, std::uint64_t seed);
/// The same, but a fifth of the plots lose their animal, so that nothing tells their answer. Without those, a
/// model can take one animal for granted wherever it sees no other, and then that word really does nothing.
[[nodiscard]] std::vector<Item> plotCuedTrainingItems(int count, std::uint64_t seed);
[[nodiscard]] std::vector<Item> withRandomAnswers(std::vector<Item> items, std::uint64_t seed);
[[nodiscard]] std::vector<Item> withRightEndingFirst(std::vector<Item> items);

/// Options under which an LSTM trains in a fraction of a second.
[[nodiscard]] Settings tinyLstm(const Settings& changes = {});

/// Options under which attention-lstm learns plotCuedTrainingItems() in a few seconds, whatever its seed.
[[nodiscard]] Settings plotReadingLstm();

/// The message of the exception that `action` throws, or an empty string.
[[nodiscard]] std::string errorOf(const std::function<void()>& action);

} // namespace epilogue::test
