#include "core/data/tables/xml_stream.h"

#include "core/base/error.h"
#include "core/base/limits.h"

namespace epilogue {
namespace {

QString tooLong() {
    return Tr::tr("an element is over the limit of %L1 characters").arg(limits::rowCharacters);
}

} // namespace

QXmlStreamReader::TokenType XmlStream::advance() {
    constexpr int mostRefills = 3; // Each brings more than the longest row.
    for (int refills = 0; m_reader.readNext() == QXmlStreamReader::Invalid; ++refills) {
        const QStringView more = m_text.ahead();
        if (m_reader.error() != QXmlStreamReader::PrematureEndOfDocumentError || more.isEmpty()) {
            fail(m_reader.errorString());
        }
        if (refills == mostRefills) {
            fail(tooLong());
        }
        m_reader.addData(more);
        m_text.skip(more.size());
    }
    if (m_reader.isEntityReference() || (m_reader.isDTD() && !m_reader.entityDeclarations().isEmpty())) {
        fail(Tr::tr("it has entities of its own, which Epilogue does not expand"));
    }
    if (m_reader.isStartElement() && ++m_depth > limits::nesting) {
        fail(Tr::tr("its nesting is over the limit of %1 levels").arg(limits::nesting));
    }
    if (m_reader.isEndElement()) {
        m_rootClosed = --m_depth == 0;
    }
    return m_reader.tokenType();
}

bool XmlStream::nextWithin(int depth) {
    while (!m_rootClosed && m_depth >= depth) {
        if (advance() == QXmlStreamReader::StartElement) {
            return true;
        }
    }
    return false;
}

QString XmlStream::readText(QLatin1StringView skipped) {
    QString text;
    int skippingFrom = limits::nesting + 1;
    for (const int own = m_depth; m_depth >= own;) {
        const QXmlStreamReader::TokenType token = advance();
        if (token == QXmlStreamReader::StartElement && m_depth <= skippingFrom) {
            skippingFrom = is(skipped) ? m_depth : limits::nesting + 1;
        } else if (token == QXmlStreamReader::Characters && m_depth < skippingFrom &&
                   text.append(m_reader.text()).size() > limits::rowCharacters) {
            fail(tooLong());
        }
    }
    return text;
}

QString XmlStream::attribute(QLatin1StringView name) const {
    for (const QXmlStreamAttribute& each : m_reader.attributes()) {
        if (each.name() == name) {
            return each.value().toString();
        }
    }
    return {};
}

void XmlStream::fail(const QString& cause) const {
    throw Error(Tr::tr("The XML of %1 cannot be read at line %2: %3")
                    .arg(m_text.report().fileName(), QString::number(line()),
                         cause.endsWith(u'.') ? cause : cause + u'.'));
}

} // namespace epilogue
