#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/data/tables/sources.h"
#include "core/data/tables/xml_stream.h"

namespace epilogue {
namespace {

class CopaSource : public RecordSource {
public:
    explicit CopaSource(TextStream& text) : m_xml(text), m_report(text.report()) {
        if (!m_xml.nextWithin(0) || !m_xml.is("copa-corpus"_L1)) {
            throw Error(Tr::tr("%1 is XML or HTML, but not COPA’s, which starts with <copa-corpus>.")
                            .arg(m_report.fileName()));
        }
    }

    std::optional<Record> next() override {
        while (m_xml.nextWithin(1)) {
            if (m_xml.is("item"_L1)) {
                return readItem();
            }
            m_report.warn(m_xml.line(), Tr::tr("skipped, being no <item>."));
        }
        return std::nullopt;
    }

    [[nodiscard]] QStringList names() const override {
        return {u"premise"_s, u"choice1"_s,  u"choice2"_s,
                u"id"_s,      u"question"_s, u"most-plausible-alternative"_s};
    }

private:
    Record readItem() {
        Record record{.line = m_xml.line(), .cells = QStringList(3)};
        for (const auto name : {"id"_L1, "asks-for"_L1, "most-plausible-alternative"_L1}) {
            record.cells.append(tidyCell(m_xml.attribute(name)));
        }
        for (const int depth = m_xml.depth(); m_xml.nextWithin(depth);) {
            constexpr std::array parts{"p"_L1, "a1"_L1, "a2"_L1};
            const auto column =
                std::ranges::find_if(parts, [&](QLatin1StringView name) { return m_xml.is(name); }) -
                parts.begin();
            if (column == std::ssize(parts) || !record.cells[column].isEmpty()) {
                m_report.fail(m_xml.line(), Tr::tr("an item holds one each of <p>, <a1> and <a2>."));
            }
            record.cells[column] = tidyCell(m_xml.readText());
        }
        return record;
    }

    XmlStream m_xml;
    FileReport& m_report;
};

} // namespace

std::unique_ptr<RecordSource> copaSource(TextStream& text) {
    return std::make_unique<CopaSource>(text);
}

} // namespace epilogue
