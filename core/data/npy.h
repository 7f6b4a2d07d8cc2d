// NumPy's .npy arrays, read as rows of numbers. A pickle is only scanned for its rows, and never executed.
#pragma once

#include <QFile>

#include <memory>
#include <span>
#include <vector>

namespace epilogue {

/// Throws, naming the file, at anything but a matrix, a vector (one row) or a pickled list of rows.
class NpyArray {
public:
    /// Reads rows from the file as they are asked for. A pickled list's rows have `pickledWidth` values;
    /// if that is 0, such a list is refused.
    explicit NpyArray(const QString& path, int pickledWidth = 0);
    NpyArray(QByteArray bytes, QString name);

    [[nodiscard]] qint64 rows() const { return m_rows; }
    [[nodiscard]] int width() const { return m_width; }
    /// Throws if a value is not finite. Not for two threads at once.
    [[nodiscard]] std::vector<float> read(qint64 firstRow, qint64 count = 1) const;

private:
    void parseHeader(int pickledWidth);
    void scanPickle();
    void readValues(qint64 offset, int bytesEach, std::span<float> values, qint64 stride = 1) const;
    [[noreturn]] void fail(const QString& cause) const;

    QString m_name;
    std::unique_ptr<QIODevice> m_source;
    qint64 m_start = 0;
    qint64 m_rows = 0;
    int m_width = 0;
    char m_kind = 'f';
    int m_bytesEach = 0;
    bool m_bigEndian = false;
    bool m_byColumns = false;
    std::vector<std::pair<qint64, int>> m_pickledRows; ///< Where each starts, and the bytes of each value.
};

} // namespace epilogue
