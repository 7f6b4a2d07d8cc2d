// Reads a gzip file, or one member of a zip archive, as a stream. Nothing is unpacked to disk.
#pragma once

#include <QFile>

#include <memory>
#include <optional>

struct archive;

namespace epilogue {

[[nodiscard]] bool isPacked(QByteArrayView start);

/// Reads throw if the archive is damaged, or unpacks to more than the limits allow.
class PackedFile {
public:
    /// The files of a zip archive, without those that systems add unasked. A gzip file has one.
    [[nodiscard]] static QStringList membersOf(const QString& path);

    PackedFile(const QString& path, const QString& member);

    /// Empty at the end.
    [[nodiscard]] QByteArray read(qsizetype most);
    /// Throws above limits::heldBytes.
    [[nodiscard]] QByteArray readAll();
    [[nodiscard]] double fractionRead() const;

private:
    explicit PackedFile(const QString& path);
    [[nodiscard]] std::optional<QString> nextMember();
    void checkGzip(QByteArrayView piece);
    [[noreturn]] void fail() const;

    QFile m_file;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    qint64 m_memberBytes = 0; ///< 0 if unknown.
    qint64 m_bytesRead = 0;
    qint64 m_packedBytes = 0;
    std::optional<quint64> m_gzipTrailer;
    quint32 m_checksum = 0;
};

} // namespace epilogue
