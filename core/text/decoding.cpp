#include "core/text/decoding.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QStringDecoder>

namespace epilogue {
namespace {

/// By the byte-order mark or, without one, by the zero byte beside the first Latin character.
std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return std::nullopt;
}

} // namespace

QString decodeLine(QByteArrayView bytes) {
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    QStringDecoder windows("windows-1252");
    return windows.isValid() ? QString(windows(bytes)) : QString::fromLatin1(bytes);
}

DecodedText decodeText(QByteArrayView bytes, const QString& fileName) {
    requirePlainText(bytes, fileName);
    DecodedText decoded;
    if (const auto encoding = wideEncodingOf(bytes)) {
        decoded.text = QStringDecoder(*encoding)(bytes);
    } else if (bytes.isValidUtf8()) {
        decoded.text = QString::fromUtf8(bytes);
    } else {
        // Files pasted together from several sources mix encodings, so each line is judged alone.
        const QByteArray unified = bytes.toByteArray().replace("\r\n", "\n").replace('\r', '\n');
        QStringList lines;
        for (const QByteArray& line : unified.split('\n')) {
            lines.append(decodeLine(line));
            if (!line.isValidUtf8()) {
                decoded.legacyLines.push_back(static_cast<int>(lines.size()));
            }
        }
        decoded.text = lines.join(u'\n');
    }
    if (decoded.text.contains(QChar::Null)) {
        throw Error(Tr::tr("%1 is not a text file: it holds zero bytes.").arg(fileName));
    }
    decoded.text.remove(QChar::ByteOrderMark).replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    return decoded;
}

} // namespace epilogue
