// Opening and writing users' files, with errors that name the file and the cause.
#pragma once

#include <QByteArrayView>
#include <QFile>

#include <functional>

namespace epilogue {

void openForReading(QFile& file);
/// Throws above limits::heldBytes.
[[nodiscard]] QByteArray readFile(const QString& path);
/// The next megabyte, and nothing at the end. A failed read throws, and never passes for the end.
[[nodiscard]] QByteArray readPiece(QFile& file);

[[noreturn]] void failToWrite(const QString& path, const QString& cause);
/// Replaces the file only once `write` has returned and everything is on disk.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

/// Throws if a file's first bytes show a known format that is not plain text, and says what to do.
void requirePlainText(QByteArrayView start, const QString& fileName);

} // namespace epilogue
