#include "core/base/packed_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/progress.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

namespace epilogue {
namespace {

constexpr QByteArrayView zipMagic = "PK\x03\x04";
constexpr QByteArrayView gzipMagic = "\x1f\x8b";

} // namespace

bool isPacked(QByteArrayView start) {
    return start.startsWith(zipMagic) || start.startsWith(gzipMagic);
}

PackedFile::PackedFile(const QString& path) : m_file(path), m_archive(archive_read_new(), archive_read_free) {
    constexpr std::size_t blockBytes = 1 << 18;
    openForReading(m_file);
    const bool zip = m_file.peek(zipMagic.size()) == zipMagic;
    m_packedBytes = m_file.size();
    m_file.close();
    if (zip) {
        archive_read_support_format_zip(m_archive.get());
    } else {
        archive_read_support_filter_gzip(m_archive.get());
        archive_read_support_format_raw(m_archive.get());
    }
    if (archive_read_open_filename(m_archive.get(), QFile::encodeName(path).constData(), blockBytes) !=
        ARCHIVE_OK) {
        fail();
    }
}

PackedFile::PackedFile(const QString& path, const QString& member) : PackedFile(path) {
    for (auto name = nextMember(); name != member; name = nextMember()) {
        if (!name) {
            throw Error(Tr::tr("%1 holds no “%2”. It holds: %3.")
                            .arg(QFileInfo(path).fileName(), member, membersOf(path).join(", "_L1)));
        }
    }
}

std::optional<QString> PackedFile::nextMember() {
    archive_entry* entry = nullptr;
    while (true) {
        const int outcome = archive_read_next_header(m_archive.get(), &entry);
        if (outcome == ARCHIVE_EOF) {
            return std::nullopt;
        }
        if (outcome < ARCHIVE_WARN) {
            fail();
        }
        QString name = QString::fromUtf8(archive_entry_pathname(entry));
        if (archive_entry_filetype(entry) == AE_IFREG && !name.startsWith("__MACOSX/"_L1) &&
            !QFileInfo(name).fileName().startsWith(u'.')) {
            m_memberBytes = archive_entry_size(entry);
            return name;
        }
    }
}

QStringList PackedFile::membersOf(const QString& path) {
    PackedFile file(path);
    QStringList names;
    while (const auto name = file.nextMember()) {
        names.append(*name);
        if (archive_format(file.m_archive.get()) == ARCHIVE_FORMAT_RAW) {
            break; // Looking for another would unpack it all.
        }
    }
    return names;
}

QByteArray PackedFile::read(qsizetype most) {
    QByteArray bytes(most, Qt::Uninitialized);
    const la_ssize_t count = archive_read_data(m_archive.get(), bytes.data(), most);
    if (count < 0) {
        fail();
    }
    m_bytesRead += count;
    // A small file may well be one word over and over.
    constexpr qint64 alwaysAllowed = 64 * limits::megabyte;
    if (std::max(m_bytesRead, m_memberBytes) >
        std::clamp(m_packedBytes * limits::packingRatio, alwaysAllowed, limits::unpackedBytes)) {
        throw Error(Tr::tr("%1 unpacks to over the limit of %2 times its size, or of %3 GB.")
                        .arg(QFileInfo(m_file).fileName())
                        .arg(limits::packingRatio)
                        .arg(limits::unpackedBytes / limits::megabyte / 1024));
    }
    bytes.truncate(count);
    return bytes;
}

QByteArray PackedFile::readAll() {
    QByteArray bytes;
    for (QByteArray piece = read(limits::megabyte); !piece.isEmpty(); piece = read(limits::megabyte)) {
        if (bytes.append(piece).size() > limits::heldBytes) {
            throw Error(Tr::tr("A file within %1 is over the limit of %2 MB.")
                            .arg(QFileInfo(m_file).fileName())
                            .arg(limits::heldBytes / limits::megabyte));
        }
    }
    return bytes;
}

double PackedFile::fractionRead() const {
    return std::min(1.0, m_memberBytes > 0
                             ? fractionOf(m_bytesRead, m_memberBytes)
                             : fractionOf(archive_filter_bytes(m_archive.get(), -1), m_packedBytes));
}

void PackedFile::fail() const {
    throw Error(Tr::tr("%1 is damaged or incomplete, and cannot be unpacked: %2.")
                    .arg(QFileInfo(m_file).fileName(),
                         QString::fromUtf8(archive_error_string(m_archive.get())).trimmed()));
}

} // namespace epilogue
