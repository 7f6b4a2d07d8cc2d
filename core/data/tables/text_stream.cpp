#include "core/data/tables/text_stream.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <algorithm>

namespace epilogue {

QStringView TextStream::ahead() {
    while (!m_ended && m_text.size() - m_position <= limits::rowCharacters + 1) {
        const QByteArray bytes = m_source();
        m_ended = bytes.isEmpty();
        m_text = QStringView(m_text).sliced(std::exchange(m_position, 0)) + m_decoder.decode(bytes);
        for (const int legacy : m_decoder.takeLegacyLines()) {
            m_report.warnAtLine(legacy,
                                Tr::tr("not valid UTF-8; read as Windows-1252. Check the accented letters."));
        }
    }
    return QStringView(m_text).sliced(m_position);
}

void TextStream::skip(qsizetype characters) {
    const QStringView skipped = QStringView(m_text).mid(m_position, characters);
    m_line += static_cast<int>(skipped.count(u'\n'));
    m_position += skipped.size();
}

void TextStream::skipSpace() {
    for (QStringView text = ahead(); !text.isEmpty() && text.front().isSpace(); text = ahead()) {
        skip(std::ranges::find_if_not(text, [](QChar character) { return character.isSpace(); }) -
             text.begin());
    }
}

} // namespace epilogue
