// What must be downloaded before a checkpoint or a set of word vectors can be used, and doing it.
#pragma once

#include "core/base/progress.h"
#include "core/hub/repository.h"

namespace epilogue {

struct Pretrained {
    enum class Kind : std::uint8_t {
        Checkpoint,
        SentenceEncoder,
        Vectors,
        LanguageModel,
        LanguageModelInFp32
    };

    Kind kind = Kind::Checkpoint;
    QString source; ///< A path or a Hub address. For vectors, also "glove".
};

/// Rather than a path.
[[nodiscard]] bool isOnHub(const Pretrained& wanted);
/// The last part of a source's name, without folders or a commit.
[[nodiscard]] QString shortSourceName(const QString& source);

struct Download {
    QString name;
    qint64 bytes = 0;
};

/// Asks the Hub, unless the cache has everything. Both throw hub::Unavailable if it cannot be had.
[[nodiscard]] Download downloadFor(const Pretrained& wanted, const std::stop_token& stop = {},
                                   hub::Reach reach = hub::Reach::Network);
/// Returns a source that names the commit, and so will always mean the same files.
QString fetch(const Pretrained& wanted, const Monitor& monitor = {});

/// A download that an option asks for. The run records what it got in that option.
struct DownloadNeed {
    QString option;
    Pretrained pretrained;
    QString fallback; ///< The option's value if the download cannot be had. If empty, the run fails.
};

} // namespace epilogue
