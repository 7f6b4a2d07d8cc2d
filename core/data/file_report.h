// Errors and warnings about one input file, each tied to its lines.
#pragma once

#include <QStringList>

#include <utility>
#include <vector>

namespace epilogue {

class FileReport {
public:
    explicit FileReport(QString fileName) : m_fileName(std::move(fileName)) {}

    [[noreturn]] void fail(int line, const QString& cause) const;
    void warn(const QString& message);
    /// The lines that draw the same message are listed in one warning.
    void warn(int line, const QString& message);

    [[nodiscard]] const QString& fileName() const { return m_fileName; }
    [[nodiscard]] QStringList warnings() const;

private:
    QString m_fileName;
    std::vector<std::pair<QString, std::vector<int>>> m_warnings;
};

} // namespace epilogue
