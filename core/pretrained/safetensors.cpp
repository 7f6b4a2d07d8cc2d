#include "core/pretrained/safetensors.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QCryptographicHash>
#include <QFloat16>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>
#include <QtNumeric>

#include <bit>
#include <span>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace epilogue {
namespace {

constexpr qsizetype lengthBytes = sizeof(quint64);
constexpr const char* scaleSuffix = ".scale";

class Writer {
public:
    void addFloats(const std::string& name, const ml::Array& array) {
        auto* room =
            reserve(name, array.shape, u"F32"_s, std::ssize(array.values) * qsizetype{sizeof(float)});
        if (!array.values.empty()) { // An empty array has a null pointer, which memcpy must not be given.
            qToLittleEndian<float>(array.values.data(), std::ssize(array.values), room);
        }
    }

    /// Returns the rows' scales.
    ml::Array addBytes(const std::string& name, const ml::Array& matrix) {
        constexpr float largestByte = 127;
        const std::int64_t width = matrix.shape.back();
        char* next = reserve(name, matrix.shape, u"I8"_s, std::ssize(matrix.values));
        ml::Array scales{.shape = {matrix.shape.front()}};
        for (std::int64_t row = 0; row < matrix.shape.front(); ++row) {
            const auto values = std::span(matrix.values).subspan(row * width, width);
            const auto [lowest, highest] = std::ranges::minmax(values);
            const float scale = scales.values.emplace_back(std::max(-lowest, highest) / largestByte);
            next = std::ranges::transform(values, next, [scale](float value) {
                       return static_cast<char>(std::isnormal(scale) ? std::lrint(value / scale) : 0);
                   }).out;
        }
        return scales;
    }

    [[nodiscard]] QByteArray finish() const {
        QByteArray header = QJsonDocument(m_descriptions).toJson(QJsonDocument::Compact);
        header.append((lengthBytes - (header.size() % lengthBytes)) % lengthBytes, ' '); // Aligns the data.
        QByteArray length(lengthBytes, Qt::Uninitialized);
        qToLittleEndian<quint64>(header.size(), length.data());
        return length + header + m_data;
    }

private:
    char* reserve(const std::string& name, const std::vector<std::int64_t>& shape, const QString& type,
                  qsizetype bytes) {
        QJsonArray extents;
        for (const qint64 extent : shape) {
            extents.append(extent);
        }
        const qsizetype start = m_data.size();
        m_data.resize(start + bytes);
        m_descriptions.insert(QString::fromStdString(name),
                              QJsonObject{{u"dtype"_s, type},
                                          {u"shape"_s, extents},
                                          {u"data_offsets"_s, QJsonArray{start, m_data.size()}}});
        return m_data.data() + start;
    }

    QJsonObject m_descriptions;
    QByteArray m_data;
};

void decode(const QString& type, const char* bytes, std::span<float> values) {
    if (values.empty()) {
        return;
    }
    if (type == "F32"_L1) {
        qFromLittleEndian<float>(bytes, std::ssize(values), values.data());
    } else if (type == "I8"_L1) {
        std::ranges::transform(std::span(bytes, values.size()), values.begin(),
                               [](char byte) { return static_cast<signed char>(byte); });
    } else {
        const bool half = type == "F16"_L1;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const auto bits = qFromLittleEndian<quint16>(bytes + (2 * index));
            values[index] = half ? static_cast<float>(std::bit_cast<qfloat16>(bits))
                                 : std::bit_cast<float>(quint32{bits} << 16U);
        }
    }
}

} // namespace

QByteArray toSafetensors(const ml::Weights& weights, Storage storage) {
    Writer writer;
    for (const auto& [name, array] : weights) {
        if (storage == Storage::MatricesAsBytes && array.shape.size() == 2) {
            writer.addFloats(name + scaleSuffix, writer.addBytes(name, array));
        } else {
            writer.addFloats(name, array);
        }
    }
    return writer.finish();
}

Safetensors::Safetensors(QByteArrayView bytes) {
    parseHeader(bytes);
}

Safetensors::Safetensors(const QString& path) : m_file(path) {
    openForReading(m_file);
    uchar* mapped = m_file.map(0, m_file.size());
    require(mapped != nullptr);
    m_mapped = reinterpret_cast<char*>(mapped);
    parseHeader({mapped, m_file.size()});
}

void Safetensors::require(bool condition) const {
    if (!condition) {
        throw Error(m_file.isOpen()
                        ? Tr::tr("%1 is damaged, or is not a safetensors file.").arg(m_file.fileName())
                        : Tr::tr("The stored weights are damaged."));
    }
}

void Safetensors::parseHeader(QByteArrayView bytes) {
    require(bytes.size() >= lengthBytes);
    const auto headerBytes = qFromLittleEndian<qint64>(bytes.data());
    require(headerBytes >= 0 && headerBytes <= bytes.size() - lengthBytes);
    const QJsonDocument header =
        QJsonDocument::fromJson(bytes.sliced(lengthBytes, headerBytes).toByteArray());
    require(header.isObject());
    m_header = header.object();
    m_header.remove("__metadata__"_L1);
    m_data = bytes.sliced(lengthBytes + headerBytes);
}

Safetensors::Entry Safetensors::entryOf(const std::string& name) const {
    static const QHash<QString, qint64> widths{{u"F32"_s, 4}, {u"F16"_s, 2}, {u"BF16"_s, 2}, {u"I8"_s, 1}};
    const QJsonValue description = m_header[QString::fromStdString(name)];
    const QString type = description["dtype"_L1].toString();
    if (!widths.contains(type)) {
        throw Error(Tr::tr("The weight “%1” has the type %2. Epilogue reads F32, F16 and BF16.")
                        .arg(QString::fromStdString(name), type));
    }
    Entry entry{.type = type};
    qint64 size = widths[type];
    for (const auto extent : description["shape"_L1].toArray()) {
        entry.shape.push_back(extent.toInteger(-1));
        require(entry.shape.back() >= 0 && !qMulOverflow(size, qint64{entry.shape.back()}, &size));
    }
    const qint64 start = description["data_offsets"_L1][0].toInteger(-1);
    const qint64 end = description["data_offsets"_L1][1].toInteger(-1);
    require(start >= 0 && start <= end && end <= m_data.size() && end - start == size);
    entry.bytes = m_data.data() + start;
    entry.count = size / widths[type];
    return entry;
}

// The file's pages would otherwise count as the program's memory, beside their copy.
void Safetensors::releasePages() const {
#ifdef __linux__
    if (m_mapped != nullptr) {
        madvise(m_mapped, m_data.end() - m_mapped, MADV_DONTNEED);
    }
#endif
}

ml::Array Safetensors::readAsStored(const std::string& name) const {
    const Entry entry = entryOf(name);
    ml::Array array{.shape = entry.shape, .values = std::vector<float>(entry.count)};
    decode(entry.type, entry.bytes, array.values);
    releasePages();
    return array;
}

std::optional<ml::StoredWeight> Safetensors::view(const std::string& name) const {
    releasePages();
    if (!m_header.contains(QString::fromStdString(name))) {
        return std::nullopt;
    }
    const Entry entry = entryOf(name);
    const qsizetype type = QStringList{u"F32"_s, u"F16"_s, u"BF16"_s}.indexOf(entry.type);
    require(type >= 0);
    return ml::StoredWeight{
        .shape = entry.shape, .type = static_cast<ml::StoredWeight::Type>(type), .values = entry.bytes};
}

std::optional<ml::Array> Safetensors::read(const std::string& name) const {
    const QJsonValue description = m_header[QString::fromStdString(name)];
    if (description.isUndefined()) {
        return std::nullopt;
    }
    ml::Array array = readAsStored(name);
    if (description["dtype"_L1] == "I8"_L1) {
        require(array.shape.size() == 2 && m_header.contains(QString::fromStdString(name + scaleSuffix)));
        const ml::Array factors = readAsStored(name + scaleSuffix);
        require(std::ssize(factors.values) == array.shape.front());
        auto value = array.values.begin();
        for (const float factor : factors.values) {
            value = std::transform(value, value + array.shape.back(), value,
                                   [factor](float byte) { return byte * factor; });
        }
    }
    return array;
}

ml::Weights Safetensors::readAll() const {
    ml::Weights weights;
    for (const QString& name : m_header.keys()) {
        weights[name.toStdString()] = read(name.toStdString()).value_or(ml::Array());
    }
    return weights;
}

ml::WeightSource Safetensors::source() const {
    return std::bind_front(&Safetensors::read, this);
}

QString Safetensors::fingerprint() const {
    constexpr qsizetype samples = 1024;
    constexpr qsizetype sampleBytes = 256;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QJsonDocument(m_header).toJson(QJsonDocument::Compact));
    for (qsizetype sample = 0; sample < samples; ++sample) {
        hash.addData(m_data.mid(m_data.size() / samples * sample, sampleBytes));
    }
    return QString::fromLatin1(hash.result().toHex().left(16));
}

} // namespace epilogue
