#include "core/models/safetensors.h"

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>
#include <QtNumeric>

namespace epilogue {
namespace {

constexpr qsizetype lengthBytes = sizeof(quint64);
constexpr qsizetype valueBytes = sizeof(float);

void require(bool condition) {
    if (!condition) {
        throw Error(Tr::tr("The stored weights are damaged."));
    }
}

ml::Array arrayFrom(const QJsonObject& description, QByteArrayView data) {
    ml::Array array;
    qint64 size = valueBytes;
    for (const auto extent : description["shape"_L1].toArray()) {
        array.shape.push_back(extent.toInteger(-1));
        require(array.shape.back() >= 0 && !qMulOverflow(size, qint64{array.shape.back()}, &size));
    }
    const qint64 start = description["data_offsets"_L1][0].toInteger(-1);
    const qint64 end = description["data_offsets"_L1][1].toInteger(-1);
    require(description["dtype"_L1] == "F32"_L1 && start >= 0 && start <= end && end <= data.size() &&
            end - start == size);
    array.values.resize(size / valueBytes);
    qFromLittleEndian<float>(data.sliced(start).data(), std::ssize(array.values), array.values.data());
    return array;
}

} // namespace

QByteArray toSafetensors(const ml::Weights& weights) {
    QJsonObject descriptions;
    qint64 dataBytes = 0;
    for (const auto& [name, array] : weights) {
        QJsonArray shape;
        for (const qint64 extent : array.shape) {
            shape.append(extent);
        }
        const qint64 start = std::exchange(dataBytes, dataBytes + (std::ssize(array.values) * valueBytes));
        descriptions.insert(QString::fromStdString(name),
                            QJsonObject{{u"dtype"_s, u"F32"_s},
                                        {u"shape"_s, shape},
                                        {u"data_offsets"_s, QJsonArray{start, dataBytes}}});
    }
    QByteArray header = QJsonDocument(descriptions).toJson(QJsonDocument::Compact);
    header.append((lengthBytes - (header.size() % lengthBytes)) % lengthBytes, ' '); // Aligns the data.

    QByteArray bytes(lengthBytes + header.size() + dataBytes, Qt::Uninitialized);
    qToLittleEndian<quint64>(header.size(), bytes.data());
    char* next = std::ranges::copy(header, bytes.data() + lengthBytes).out;
    for (const auto& [name, array] : weights) {
        qToLittleEndian<float>(array.values.data(), std::ssize(array.values), next);
        next += std::ssize(array.values) * valueBytes;
    }
    return bytes;
}

ml::Weights fromSafetensors(QByteArrayView bytes) {
    require(bytes.size() >= lengthBytes);
    const auto headerBytes = qFromLittleEndian<qint64>(bytes.data());
    require(headerBytes >= 0 && headerBytes <= bytes.size() - lengthBytes);
    const QJsonDocument header =
        QJsonDocument::fromJson(bytes.sliced(lengthBytes, headerBytes).toByteArray());
    require(header.isObject());

    ml::Weights weights;
    const QJsonObject descriptions = header.object();
    for (auto entry = descriptions.begin(); entry != descriptions.end(); ++entry) {
        if (entry.key() != "__metadata__"_L1) {
            weights[entry.key().toStdString()] =
                arrayFrom(entry.value().toObject(), bytes.sliced(lengthBytes + headerBytes));
        }
    }
    return weights;
}

} // namespace epilogue
