// Reads the settings of a checkpoint's config.json, and names the one that is unusable.
#pragma once

#include "core/options/options.h"

namespace epilogue {

class ConfigReader {
public:
    ConfigReader(QJsonObject json, QString name) : m_json(std::move(json)), m_name(std::move(name)) {}

    [[nodiscard]] const QString& name() const { return m_name; }

    /// Each family has its own name for a setting.
    [[nodiscard]] QJsonValue valueOf(std::initializer_list<const char*> keys) const {
        for (const char* key : keys) {
            if (const QJsonValue value = m_json[QLatin1StringView(key)];
                !value.isUndefined() && !value.isNull()) {
                return value;
            }
        }
        return {};
    }

    [[nodiscard]] int count(std::initializer_list<const char*> keys, int fallback = 0) const {
        constexpr int largest = 1 << 22;
        const int value = valueOf(keys).toInt(fallback);
        if (value < 1 || value > largest) {
            throw Error(Tr::tr("The config.json of %1 has no usable %2.")
                            .arg(m_name, QLatin1StringView(*keys.begin())));
        }
        return value;
    }

    [[noreturn]] void refuse(const char* key, const QJsonValue& value) const {
        throw Error(Tr::tr("%1 has %2 = %3, which Epilogue does not support.")
                        .arg(m_name, QLatin1StringView(key), settingText(value)));
    }

    void requireUsual(const char* key, const QJsonValue& usual) const {
        if (const QJsonValue value = valueOf({key}); !value.isNull() && value != usual) {
            refuse(key, value);
        }
    }

private:
    QJsonObject m_json;
    QString m_name;
};

} // namespace epilogue
