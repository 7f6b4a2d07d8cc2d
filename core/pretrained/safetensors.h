// Weights in the safetensors format, which holds only numbers and so is safe to take from other people.
#pragma once

#include "core/ml/decoder.h"

#include <QFile>
#include <QJsonObject>

namespace epilogue {

enum class Storage : std::uint8_t {
    Floats,
    /// Each matrix as 8-bit integers, with a scale for each row under its name plus ".scale".
    MatricesAsBytes,
};

[[nodiscard]] QByteArray toSafetensors(const ml::Weights& weights, Storage storage = Storage::Floats);

/// Reads 32-bit and 16-bit floats, and scaled bytes. Throws if they are damaged.
class Safetensors {
public:
    /// The bytes must outlive it.
    explicit Safetensors(QByteArrayView bytes);
    /// Maps the file, so that only what is asked for is read.
    explicit Safetensors(const QString& path);

    [[nodiscard]] std::optional<ml::Array> read(const std::string& name) const;
    /// Without a copy. Valid while this object is.
    [[nodiscard]] std::optional<ml::StoredWeight> view(const std::string& name) const;
    [[nodiscard]] ml::Weights readAll() const;
    /// Valid while this object is.
    [[nodiscard]] ml::WeightSource source() const;
    /// Tells two files apart without reading them whole.
    [[nodiscard]] QString fingerprint() const;

private:
    struct Entry {
        QString type;
        std::vector<std::int64_t> shape;
        const char* bytes = nullptr;
        qint64 count = 0;
    };

    [[nodiscard]] Entry entryOf(const std::string& name) const;
    void releasePages() const;
    void parseHeader(QByteArrayView bytes);
    [[nodiscard]] ml::Array readAsStored(const std::string& name) const;
    void require(bool condition) const;

    QFile m_file;
    char* m_mapped = nullptr; ///< Null unless the bytes are a file's.
    QJsonObject m_header;
    QByteArrayView m_data;
};

[[nodiscard]] inline ml::Weights fromSafetensors(QByteArrayView bytes) {
    return Safetensors(bytes).readAll();
}

} // namespace epilogue
