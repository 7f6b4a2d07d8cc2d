#include "core/base/packing.h"

#include "core/base/error.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace epilogue {
namespace {

la_ssize_t append(archive* /*writer*/, void* target, const void* block, std::size_t size) {
    static_cast<QByteArray*>(target)->append(static_cast<const char*>(block), static_cast<qsizetype>(size));
    return static_cast<la_ssize_t>(size);
}

QByteArray pack(const std::vector<ArchiveMember>& members, void (*chooseFormat)(archive*)) {
    constexpr int readableByAll = 0644;
    QByteArray packed;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
    const auto check = [&](la_ssize_t outcome) {
        if (outcome < ARCHIVE_WARN) {
            throw Error(Tr::tr("Cannot pack the file: %1.")
                            .arg(QString::fromUtf8(archive_error_string(writer.get()))));
        }
    };
    chooseFormat(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    check(archive_write_open(writer.get(), &packed, nullptr, append, nullptr));
    for (const auto& [name, bytes] : members) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.toUtf8().constData());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_perm(entry.get(), readableByAll);
        archive_entry_set_size(entry.get(), bytes.size());
        check(archive_write_header(writer.get(), entry.get()));
        check(archive_write_data(writer.get(), bytes.constData(), bytes.size()));
    }
    check(archive_write_close(writer.get()));
    return packed;
}

} // namespace

QByteArray zipped(const std::vector<ArchiveMember>& members) {
    return pack(members, [](archive* writer) { archive_write_set_format_zip(writer); });
}

QByteArray gzipped(const QByteArray& bytes) {
    return pack({{.name = u"data"_s, .bytes = bytes}}, [](archive* writer) {
        archive_write_set_format_raw(writer);
        archive_write_add_filter_gzip(writer);
    });
}

} // namespace epilogue
