// Draws the report's figures, in the part of SVG that both browsers and Qt read.
#pragma once

#include "core/base/tr.h"

#include <QLineF>
#include <QXmlStreamWriter>

namespace epilogue {

class SvgCanvas {
public:
    static constexpr double width = 830;
    static constexpr QLatin1StringView ink{"#1c2128"};
    static constexpr QLatin1StringView muted{"#59626e"};
    static constexpr QLatin1StringView faint{"#e1e4e9"};
    static constexpr QLatin1StringView paper{"#ffffff"};

    struct Lettering {
        const char* anchor = "start";
        QLatin1StringView colour = ink;
        bool bold = false;
    };

    explicit SvgCanvas(double height);

    void line(const QLineF& line, QLatin1StringView colour, bool dashed = false);
    void dot(QPointF centre, double radius, QLatin1StringView fill, QLatin1StringView edge = "none"_L1);
    void square(QPointF centre, double radius, QLatin1StringView fill);
    void diamond(QPointF centre, double radius, QLatin1StringView fill);
    /// The point is halfway up the letters.
    void text(QPointF point, QString words, const Lettering& lettering);
    [[nodiscard]] QByteArray finish();

private:
    void start(const char* element, std::initializer_list<std::pair<const char*, double>> numbers);

    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

} // namespace epilogue
