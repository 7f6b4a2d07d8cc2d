// Imports whatever a user names as a source of items: files, folders, a split on the Hub, or a program's log.
#pragma once

#include "core/project/importing.h"

namespace epilogue {

/// Downloads what is not in the cache, without asking.
Imported importSources(const QString& projectPath, const QStringList& sources, const QString& name,
                       const ReadOptions& options = {}, const Monitor& monitor = {});

struct SourceItems {
    ReadItems read;
    QString origin; ///< As a dataset's `source`.
};

/// The same items, all in memory and in no project.
[[nodiscard]] SourceItems readSources(const QStringList& sources, const ReadOptions& options = {},
                                      const Monitor& monitor = {});

/// Throws if a file is no log, or lacks its items' texts.
Imported importLogItems(const QString& projectPath, const QStringList& logs, const QString& name,
                        const Monitor& monitor = {});

} // namespace epilogue
