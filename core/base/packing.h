// Writes zip and gzip archives in memory.
#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace epilogue {

struct ArchiveMember {
    QString name;
    QByteArray bytes;
};

[[nodiscard]] QByteArray zipped(const std::vector<ArchiveMember>& members);
[[nodiscard]] QByteArray gzipped(const QByteArray& bytes);

} // namespace epilogue
