#include "ui/study/qr_code.h"

#include <QLibrary>

#include <memory>

namespace epilogue {
namespace {

/// As qrencode.h declares it. conda-forge has no such library, so this one is looked for when it is needed.
struct QrSymbol {
    int version;
    int width;
    unsigned char* modules;
};

} // namespace

QImage qrCodeOf(const QString& text) {
    constexpr int margin = 4;
    constexpr int mediumCorrection = 1;
    QLibrary library(QStringLiteral("qrencode"), 4);
    // NOLINTBEGIN(cppcoreguidelines-pro-type-reinterpret-cast): a symbol has no type of its own.
    const auto encode =
        reinterpret_cast<QrSymbol* (*)(const char*, int, int)>(library.resolve("QRcode_encodeString8bit"));
    const auto release = reinterpret_cast<void (*)(QrSymbol*)>(library.resolve("QRcode_free"));
    // NOLINTEND(cppcoreguidelines-pro-type-reinterpret-cast)
    if (encode == nullptr || release == nullptr) {
        return {};
    }
    const std::unique_ptr<QrSymbol, void (*)(QrSymbol*)> symbol(
        encode(text.toUtf8().constData(), 0, mediumCorrection), release);
    if (!symbol) {
        return {};
    }
    QImage image(symbol->width + (2 * margin), symbol->width + (2 * margin), QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int module = 0; module < symbol->width * symbol->width; ++module) {
        if ((symbol->modules[module] & 1U) != 0) {
            image.setPixelColor(margin + (module % symbol->width), margin + (module / symbol->width),
                                Qt::black);
        }
    }
    return image;
}

} // namespace epilogue
