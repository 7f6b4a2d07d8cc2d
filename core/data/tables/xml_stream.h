// Streams XML from a stranger: nothing outside the file is read, and no entity is expanded.
#pragma once

#include "core/data/tables/text_stream.h"

#include <QXmlStreamReader>

namespace epilogue {

/// Throws if the XML is damaged or over a limit.
class XmlStream {
public:
    explicit XmlStream(TextStream& text) : m_text(text) {}

    /// Moves to the next element that lies within `depth` open ones. False once that many no longer are.
    bool nextWithin(int depth);
    /// All text within the current element, but for that of elements named `skipped`.
    [[nodiscard]] QString readText(QLatin1StringView skipped = {});

    [[nodiscard]] bool is(QLatin1StringView name) const { return m_reader.name() == name; }
    /// By its name without a prefix.
    [[nodiscard]] QString attribute(QLatin1StringView name) const;
    [[nodiscard]] int depth() const { return m_depth; }
    [[nodiscard]] int line() const { return static_cast<int>(m_reader.lineNumber()); }

private:
    QXmlStreamReader::TokenType advance();
    [[noreturn]] void fail(const QString& cause) const;

    TextStream& m_text;
    QXmlStreamReader m_reader;
    int m_depth = 0;
    bool m_rootClosed = false;
};

} // namespace epilogue
