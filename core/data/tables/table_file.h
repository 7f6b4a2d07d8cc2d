// Any file of rows, whatever its format, encoding and packing, read as a stream. Its contents decide the
// format, and not its name.
#pragma once

#include "core/data/tables/sources.h"

#include <QFile>
#include <QTemporaryFile>

#include <span>

namespace epilogue {

class PackedFile;

struct TableOptions {
    QString part; ///< A file within a zip archive, or a sheet of a workbook.
    std::optional<QChar> separator;
};

class TableFile {
public:
    /// Whether a table's first rows are what the caller expects, which settles the separator.
    using Recogniser = std::function<bool(std::span<const Record>)>;

    TableFile(const QString& path, const TableOptions& options, const Recogniser& recognises);
    ~TableFile();
    Q_DISABLE_COPY_MOVE(TableFile)

    /// Some thousand rows, and none at the end. Where rows name their fields, the very first holds the names.
    [[nodiscard]] std::vector<Record> nextRows();

    /// Only delimited text has one. In other formats a row may leave out its last cells.
    [[nodiscard]] std::optional<QChar> separator() const { return m_separator; }
    [[nodiscard]] double fractionRead() const;
    [[nodiscard]] FileReport& report() { return m_report; }

private:
    void openArchive(const QString& path, const QString& part);
    void openText(ByteSource bytes, const QString& name, const TableOptions& options,
                  const Recogniser& recognises);

    FileReport m_report;
    QFile m_file;
    std::unique_ptr<PackedFile> m_packed;
    QTemporaryFile m_innerArchive;
    std::optional<TextStream> m_text;
    std::unique_ptr<RecordSource> m_source;
    std::optional<QChar> m_separator;
    std::optional<qsizetype> m_fields;
};

} // namespace epilogue
