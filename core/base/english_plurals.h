// Turns "%n item(s)" into "1 item" or "2 items" when no other translation applies.
#pragma once

#include <QTranslator>

namespace epilogue {

class EnglishPlurals : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int count) const override {
        if (count < 0) {
            return {};
        }
        return QString::fromUtf8(source).replace(QLatin1StringView("(s)"),
                                                 QLatin1StringView(count == 1 ? "" : "s"));
    }
};

} // namespace epilogue
