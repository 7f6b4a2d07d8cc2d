// A link as a QR code, drawn by the system's libqrencode.
#pragma once

#include <QImage>

namespace epilogue {

/// A pixel for each module, with the quiet margin. Null if the library is not installed.
[[nodiscard]] QImage qrCodeOf(const QString& text);

} // namespace epilogue
