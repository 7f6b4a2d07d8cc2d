#include "core/report/svg_canvas.h"

namespace epilogue {

SvgCanvas::SvgCanvas(double height) {
    m_xml.writeStartElement("svg");
    m_xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    m_xml.writeAttribute("viewBox", u"0 0 %1 %2"_s.arg(width).arg(height));
    m_xml.writeAttribute("font-family", "Open Sans, sans-serif");
    m_xml.writeAttribute("font-size", "12");
}

void SvgCanvas::line(const QLineF& line, QLatin1StringView colour, bool dashed) {
    start("line", {{"x1", line.x1()}, {"y1", line.y1()}, {"x2", line.x2()}, {"y2", line.y2()}});
    m_xml.writeAttribute("stroke", colour);
    m_xml.writeAttribute("stroke-dasharray", dashed ? "6 3.5" : "none");
    m_xml.writeEndElement();
}

void SvgCanvas::dot(QPointF centre, double radius, QLatin1StringView fill, QLatin1StringView edge) {
    start("circle", {{"cx", centre.x()}, {"cy", centre.y()}, {"r", radius}, {"stroke-width", 1.5}});
    m_xml.writeAttribute("stroke", edge);
    m_xml.writeAttribute("fill", fill);
    m_xml.writeEndElement();
}

void SvgCanvas::square(QPointF centre, double radius, QLatin1StringView fill) {
    start("rect", {{"x", centre.x() - radius},
                   {"y", centre.y() - radius},
                   {"width", 2 * radius},
                   {"height", 2 * radius}});
    m_xml.writeAttribute("fill", fill);
    m_xml.writeEndElement();
}

void SvgCanvas::diamond(QPointF centre, double radius, QLatin1StringView fill) {
    start("path", {});
    m_xml.writeAttribute(
        "d", u"M %1 %2 l %3 %3 l -%3 %3 l -%3 -%3 z"_s.arg(centre.x()).arg(centre.y() - radius).arg(radius));
    m_xml.writeAttribute("fill", fill);
    m_xml.writeEndElement();
}

void SvgCanvas::text(QPointF point, QString words, const Lettering& lettering) {
    constexpr double toBaseline = 4;
    start("text", {{"x", point.x()}, {"y", point.y() + toBaseline}});
    m_xml.writeAttribute("text-anchor", lettering.anchor);
    m_xml.writeAttribute("fill", lettering.colour);
    m_xml.writeAttribute("font-weight", lettering.bold ? "600" : "400");
    m_xml.writeCharacters(words.removeIf([](QChar unit) { return !unit.isPrint() && !unit.isSurrogate(); }));
    m_xml.writeEndElement();
}

QByteArray SvgCanvas::finish() {
    m_xml.writeEndElement();
    return m_bytes;
}

void SvgCanvas::start(const char* element, std::initializer_list<std::pair<const char*, double>> numbers) {
    m_xml.writeStartElement(element);
    for (const auto& [name, value] : numbers) {
        m_xml.writeAttribute(name, QString::number(value));
    }
}

} // namespace epilogue
