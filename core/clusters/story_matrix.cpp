#include "core/clusters/story_matrix.h"

#include "core/base/progress.h"

#include <QFloat16>

#include <numeric>

namespace epilogue {
namespace {

constexpr qint64 valueBytes = sizeof(qfloat16);

} // namespace

StoryMatrix::StoryMatrix(const QString& folder) : m_file(folder + "/.epilogue-vectors-XXXXXX"_L1) {
    // QTemporaryFile hides the overload that takes a mode.
    require(static_cast<QIODevice&>(m_file).open(QIODevice::ReadWrite | QIODevice::Unbuffered));
}

void StoryMatrix::require(bool succeeded) const {
    if (!succeeded) {
        throw Error(Tr::tr("The story vectors cannot be kept on disk beside the project: %1.")
                        .arg(m_file.errorString()));
    }
}

void StoryMatrix::write(int firstRow, const ml::Array& rows) {
    std::vector<qfloat16> halves(rows.values.size());
    qFloatToFloat16(halves.data(), rows.values.data(), std::ssize(halves));
    const qint64 bytes = std::ssize(halves) * valueBytes;
    require(m_file.seek(valueBytes * firstRow * m_width) &&
            m_file.write(reinterpret_cast<const char*>(halves.data()), bytes) == bytes);
}

void StoryMatrix::append(const ml::Array& rows) {
    m_width = static_cast<int>(rows.shape.back());
    write(m_count, rows);
    m_count += static_cast<int>(rows.shape.front());
}

ml::Array StoryMatrix::read(std::span<const int> rows) {
    ml::Array values{.shape = {std::ssize(rows), m_width},
                     .values = std::vector<float>(rows.size() * m_width)};
    std::vector<qfloat16> halves(m_width);
    const qint64 bytes = valueBytes * m_width;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        require(m_file.seek(bytes * rows[index]) &&
                m_file.read(reinterpret_cast<char*>(halves.data()), bytes) == bytes);
        qFloatFromFloat16(values.values.data() + (index * m_width), halves.data(), m_width);
    }
    return values;
}

void StoryMatrix::rewrite(const std::function<void(ml::Array&, double)>& change) {
    constexpr int rowsAtOnce = 512;
    for (int first = 0; first < m_count; first += rowsAtOnce) {
        std::vector<int> rows(std::min(rowsAtOnce, m_count - first));
        std::iota(rows.begin(), rows.end(), first);
        ml::Array block = read(rows);
        change(block, fractionOf(first, m_count));
        write(first, block);
    }
}

ml::RowSource StoryMatrix::source() {
    return {.count = m_count, .read = std::bind_front(&StoryMatrix::read, this)};
}

} // namespace epilogue
