#include "core/data/known_headers.h"

#include "core/base/error.h"
#include "core/data/item.h"
#include "core/text/tokenizer.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace epilogue {
namespace {

/// A header's columns by their comparison keys. Each is handed out once.
class Columns {
public:
    Columns(const QStringList& header, QString fileName) : m_names(header), m_fileName(std::move(fileName)) {
        std::ranges::transform(header, std::back_inserter(m_keys), comparisonKey);
    }

    /// The first of the keys that the header has.
    std::optional<int> take(const QString& keys) {
        for (const QStringView key : QStringView(keys).tokenize(u' ')) {
            if (const qsizetype column = m_keys.indexOf(key); column >= 0) {
                m_keys[column].clear();
                return static_cast<int>(column);
            }
        }
        return std::nullopt;
    }

    std::optional<int> takeOnly(const QString& keys) {
        const std::optional<int> column = take(keys);
        m_repeated = column ? take(keys).value_or(m_repeated) : m_repeated;
        return column;
    }

    std::map<int, int> takeNumbered(const QRegularExpression& pattern) {
        std::map<int, int> numbered;
        for (int column = 0; column < m_keys.size(); ++column) {
            if (const QRegularExpressionMatch match = pattern.match(m_keys[column]); match.hasMatch()) {
                m_repeated = numbered.emplace(match.captured(1).toInt(), column).second ? m_repeated : column;
                m_keys[column].clear();
            }
        }
        return numbered;
    }

    /// A gap would shift every later sentence or answer.
    [[nodiscard]] std::vector<int> inOrder(const std::map<int, int>& numbered) const {
        std::vector<int> columns;
        for (const auto& [number, column] : numbered) {
            if (number > 1 && !numbered.contains(number - 1)) {
                throw Error(Tr::tr("%1 has a column “%2” but none numbered %3.")
                                .arg(m_fileName, m_names[column], QString::number(number - 1)));
            }
            columns.push_back(column);
        }
        return columns;
    }

    void requireDistinct() const {
        if (m_repeated >= 0) {
            throw Error(
                Tr::tr("In %1 the column “%2” has the same meaning as an earlier one. Remove or rename "
                       "one of them.")
                    .arg(m_fileName, m_names[m_repeated]));
        }
    }

    [[nodiscard]] bool allTaken() const { return m_keys.count(QString()) == m_keys.size(); }

private:
    QStringList m_names;
    QStringList m_keys;
    QString m_fileName;
    int m_repeated = -1;
};

std::vector<int> takeUnnumberedPlot(Columns& columns, bool hasEndings) {
    std::vector<int> plot;
    for (const std::optional<int> column :
         {columns.take(hasEndings ? u"plot story context ctx premise query text prompt"_s
                                  : u"story text sentences"_s),
          hasEndings ? columns.take(u"question questionstem"_s) : std::nullopt}) {
        if (column) {
            plot.push_back(*column);
        }
    }
    return plot;
}

std::optional<int> usualBaseOf(const TableLayout& layout, bool endingsFromZero) {
    const QString answer = comparisonKey(layout.header.value(layout.answer.value_or(-1)));
    const QString plot = layout.plot.empty() ? QString() : comparisonKey(layout.header[layout.plot.front()]);
    const bool ownExport = answer == "answer"_L1 && plot == "plot"_L1 && layout.endings.size() == 1;
    if (ownExport || answer == "answerrightending"_L1 || answer == "mostplausiblealternative"_L1) {
        return 1;
    }
    const bool fromPython = (answer == "label"_L1 || answer == "gold"_L1) && layout.splitsPlot;
    return endingsFromZero || fromPython ? std::optional(0) : std::nullopt;
}

} // namespace

std::optional<TableLayout> layoutFromHeader(const QStringList& header, const QString& fileName) {
    static const QRegularExpression sentenceName(uR"(^(?:inputsentence|sentence|sent|plot)(\d{1,4})$)"_s);
    static const QRegularExpression cellName(uR"(^[A-Za-z_]\w*\.\d+$)"_s);
    static const QRegularExpression endingName(
        uR"(^(?:randomfifthsentencequiz|sentencequiz|ending|end|choice|option)(\d{1,4})$)"_s);

    if (header.size() > 1 && header.filter(cellName).size() == header.size()) {
        throw Error(
            Tr::tr("%1 holds its table by columns. Write it by rows, in pandas with orient='records'.")
                .arg(fileName));
    }
    Columns columns(header, fileName);
    const std::map<int, int> sentences = columns.takeNumbered(sentenceName);
    const std::map<int, int> endings = columns.takeNumbered(endingName);
    const std::optional<int> list =
        endings.empty() ? columns.take(u"endings choices choicestext questionchoices options"_s)
                        : std::nullopt;
    const bool hasEndings = list || endings.size() > 1;
    // HellaSwag's "ind" is no id: it repeats.
    TableLayout layout{
        .header = header,
        .width = header.size(),
        .id = columns.take(u"inputstoryid storyid id itemid inputid idx"_s),
        .title = columns.take(u"storytitle title"_s),
        .splitsPlot = sentences.empty(),
        .listsEndings = list.has_value(),
        .answer = columns.takeOnly(u"answerrightending answer label gold answerkey rightending correctending "
                                   "answercorrectending mostplausiblealternative"_s)};
    if (layout.splitsPlot) {
        layout.plot = takeUnnumberedPlot(columns, hasEndings);
    }

    // Beside a story's text, a column that is not understood may well be an ending, and beside endings, the
    // plot.
    const bool wholeStories = layout.splitsPlot
                                  ? !layout.plot.empty() && columns.allTaken() && endings.empty()
                                  : sentences.size() + endings.size() > 1 || layout.title;
    const bool plotOverlooked = layout.splitsPlot && layout.plot.empty() && !columns.allTaken();
    if (hasEndings ? plotOverlooked : !wholeStories) {
        return std::nullopt;
    }
    columns.requireDistinct();
    if (!layout.splitsPlot) {
        layout.plot = columns.inOrder(sentences);
    }
    layout.endings = list ? std::vector{*list} : columns.inOrder(endings);
    layout.usualBase = usualBaseOf(layout, endings.contains(0));
    if (layout.endings.size() > maxEndings) {
        throw Error(Tr::tr("%1 has more than %2 ending columns.").arg(fileName, QString::number(maxEndings)));
    }
    if (layout.answer && !hasEndings) {
        throw Error(Tr::tr("%1 has an answer column, but not two ending columns such as ending1 and ending2. "
                           "Name them with --ending.")
                        .arg(fileName));
    }
    return layout;
}

} // namespace epilogue
