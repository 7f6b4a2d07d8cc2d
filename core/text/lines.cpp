#include "core/text/lines.h"

#include "core/base/files.h"
#include "core/base/packed_file.h"
#include "core/text/decoding.h"

#include <QFileInfo>

namespace epilogue {

void forEachLine(const QString& path, const QString& member, const Monitor& monitor,
                 const std::function<void(QByteArrayView)>& use) {
    constexpr qsizetype chunkBytes = 1 << 20;
    constexpr qsizetype mostHeldMegabytes = 1024;
    const QString name = QFileInfo(path).fileName();
    QFile plain(path);
    openForReading(plain);
    const auto packed = member.isEmpty() ? nullptr : std::make_unique<PackedFile>(path, member);
    QByteArray held;
    const auto readMore = [&] {
        monitor.report(packed ? packed->fractionRead() : fractionOf(plain.pos(), plain.size()));
        const QByteArray chunk = packed ? packed->read(chunkBytes) : plain.read(chunkBytes);
        if (held.append(chunk).size() > mostHeldMegabytes << 20) {
            throw Error(
                Tr::tr("%1 has over %2 MB without a line break in UTF-8.").arg(name).arg(mostHeldMegabytes));
        }
        return !chunk.isEmpty();
    };

    readMore();
    requirePlainText(held, name);
    // Only UTF-16 and old Mac line ends are converted whole.
    if (held.contains('\0') || (held.contains('\r') && !held.contains('\n'))) {
        while (readMore()) {
        }
        held = decodeText(held, name).text.toUtf8();
    }
    qsizetype searched = 0;
    do {
        qsizetype start = 0;
        for (qsizetype end = held.indexOf('\n', searched); end >= 0; end = held.indexOf('\n', start)) {
            use(QByteArrayView(held).sliced(start, end - start));
            start = end + 1;
        }
        searched = held.remove(0, start).size();
    } while (readMore());
    use(held);
}

} // namespace epilogue
