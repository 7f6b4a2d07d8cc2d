// Bytes of unknown encoding into text.
#pragma once

#include <QString>

#include <vector>

namespace epilogue {

struct DecodedText {
    QString text;                 ///< Every line end is a line feed.
    std::vector<int> legacyLines; ///< Lines that were not UTF-8 and were read as Windows-1252.
};

/// Reads UTF-8, UTF-16 and UTF-32. Throws if the bytes are not text.
[[nodiscard]] DecodedText decodeText(QByteArrayView bytes, const QString& fileName);

/// As UTF-8 if it is valid, else as Windows-1252.
[[nodiscard]] QString decodeLine(QByteArrayView bytes);

} // namespace epilogue
