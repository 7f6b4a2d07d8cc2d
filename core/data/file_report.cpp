#include "core/data/file_report.h"

#include "core/base/error.h"

#include <algorithm>

namespace epilogue {
namespace {

QString describeLines(const std::vector<int>& lines) {
    constexpr qsizetype mostListed = 20;
    QStringList numbers;
    for (qsizetype index = 0; index < std::min<qsizetype>(mostListed, std::ssize(lines)); ++index) {
        numbers.append(QString::number(lines[index]));
    }
    const QString listed = numbers.join(", "_L1);
    const auto unlisted = std::ssize(lines) - numbers.size();
    if (unlisted > 0) {
        return Tr::tr("lines %1 and %2 more").arg(listed).arg(unlisted);
    }
    return (lines.size() == 1 ? Tr::tr("line %1") : Tr::tr("lines %1")).arg(listed);
}

} // namespace

void FileReport::fail(int line, const QString& cause) const {
    throw Error(u"%1, %2: %3"_s.arg(m_fileName, describeLines({line}), cause));
}

void FileReport::warn(const QString& message) {
    m_warnings.emplace_back(message, std::vector<int>());
}

void FileReport::warn(int line, const QString& message) {
    const auto found = std::ranges::find(m_warnings, message, [](const auto& entry) { return entry.first; });
    if (found == m_warnings.end()) {
        m_warnings.emplace_back(message, std::vector{line});
    } else if (found->second.back() != line) {
        found->second.push_back(line);
    }
}

QStringList FileReport::warnings() const {
    QStringList warnings;
    for (const auto& [message, lines] : m_warnings) {
        warnings.append(lines.empty() ? u"%1: %2"_s.arg(m_fileName, message)
                                      : u"%1, %2: %3"_s.arg(m_fileName, describeLines(lines), message));
    }
    return warnings;
}

} // namespace epilogue
