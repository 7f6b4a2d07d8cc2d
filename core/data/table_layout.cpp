#include "core/data/table_layout.h"

#include "core/base/error.h"
#include "core/data/delimited.h"
#include "core/data/item.h"
#include "core/text/tokenizer.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>

namespace epilogue {
namespace {

constexpr std::array separators{u',', u'\t', u';', u'|'};
constexpr std::size_t sampledRecords = 50;
constexpr int storySentences = 5;

std::vector<Record> firstRecords(QStringView text, QChar separator) {
    std::vector<Record> records;
    DelimitedReader reader(text, separator);
    while (auto record = records.size() < sampledRecords ? reader.next() : std::nullopt) {
        records.push_back(std::move(*record));
    }
    return records;
}

std::optional<int> numberAfter(const QRegularExpression& pattern, const QString& key) {
    const QRegularExpressionMatch match = pattern.match(key);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

/// The columns in the order of their numbers. A gap would shift every later sentence or answer.
std::vector<int> inOrder(const std::map<int, int>& numbered, const QStringList& names,
                         const QString& fileName) {
    std::vector<int> columns;
    for (const auto& [number, column] : numbered) {
        if (number > 1 && !numbered.contains(number - 1)) {
            throw Error(Tr::tr("%1 has a column “%2” but none numbered %3.")
                            .arg(fileName, names[column], QString::number(number - 1)));
        }
        columns.push_back(column);
    }
    return columns;
}

std::optional<TableLayout> layoutFromHeader(const Record& header, const QString& fileName) {
    static const QRegularExpression plotName(uR"(^(?:inputsentence|sentence|plot)(\d{1,4})$)"_s);
    static const QRegularExpression endingName(
        uR"(^(?:randomfifthsentencequiz|sentencequiz|ending|end|choice|option)(\d{1,4})$)"_s);
    static const QRegularExpression idName(u"^(?:input)?(?:story|item)?id$"_s);
    static const QRegularExpression titleName(u"^(?:story)?title$"_s);
    static const QRegularExpression answerName(
        u"^(?:answer|label|gold|(?:answer)?(?:right|correct)ending)$"_s);

    TableLayout layout{.header = header.cells, .firstLine = header.line, .width = header.cells.size()};
    std::map<int, int> plot;
    std::map<int, int> endings;
    QString repeated;
    for (int column = 0; column < layout.width; ++column) {
        const QString& name = header.cells[column];
        const QString key = comparisonKey(name);
        bool fresh = true;
        if (const auto sentence = numberAfter(plotName, key)) {
            fresh = plot.emplace(*sentence, column).second;
        } else if (const auto ending = numberAfter(endingName, key)) {
            fresh = endings.emplace(*ending, column).second;
        } else if (answerName.match(key).hasMatch()) {
            fresh = !std::exchange(layout.answer, column);
            layout.officialAnswers = key == "answerrightending"_L1;
        } else if (idName.match(key).hasMatch() && (!layout.id || key.contains("story"_L1))) {
            if (const auto general = std::exchange(layout.id, column)) {
                layout.ignored.append(header.cells[*general]);
            }
        } else if (titleName.match(key).hasMatch() && !layout.title) {
            layout.title = column;
        } else if (!name.isEmpty()) {
            layout.ignored.append(name);
        }
        repeated = fresh ? repeated : name;
    }
    if (plot.size() + endings.size() < 2) {
        return std::nullopt;
    }
    if (!repeated.isEmpty()) {
        throw Error(Tr::tr("In %1 the column “%2” has the same meaning as an earlier one. Remove or rename "
                           "one of them.")
                        .arg(fileName, repeated));
    }
    layout.plot = inOrder(plot, header.cells, fileName);
    layout.endings = inOrder(endings, header.cells, fileName);
    if (layout.endings.size() > maxEndings) {
        throw Error(Tr::tr("%1 has more than %2 ending columns.").arg(fileName, QString::number(maxEndings)));
    }
    if (layout.answer && layout.endings.size() < 2) {
        throw Error(Tr::tr("%1 has an answer column, but not two ending columns such as "
                           "RandomFifthSentenceQuiz1 and RandomFifthSentenceQuiz2, or ending1 and ending2.")
                        .arg(fileName));
    }
    return layout;
}

bool looksLikeSentence(const QString& cell) {
    return cell.size() > 2 && cell.back().isPunct();
}

/// Accepts only the columns of Story Cloze and ROCStories in their official order.
std::optional<TableLayout> layoutFromContents(const std::vector<Record>& records) {
    const auto first = std::ranges::find_if(records, [](const Record& record) {
        return std::ranges::count_if(record.cells, [](const QString& cell) { return !cell.isEmpty(); }) >=
               storySentences;
    });
    if (first == records.end() || std::ranges::count_if(first->cells, looksLikeSentence) < 3) {
        return std::nullopt;
    }
    TableLayout layout{.firstLine = first->line, .width = first->cells.size()};
    for (int column = 0; column < layout.width; ++column) {
        const auto sentences = std::count_if(first, records.end(), [&](const Record& record) {
            return looksLikeSentence(record.cells.value(column));
        });
        if (2 * sentences > records.end() - first) {
            layout.plot.push_back(column);
        }
    }
    const auto count = std::ssize(layout.plot);
    if (count != storySentences && count != storySentences + 1) {
        return std::nullopt;
    }
    const bool cloze = count > storySentences;
    const int before = layout.plot.front();
    const auto after = layout.width - 1 - layout.plot.back();
    if (before + count + after != layout.width || before > (cloze ? 1 : 2) || after > (cloze ? 1 : 0)) {
        return std::nullopt;
    }
    layout.id = before > 0 ? std::optional(0) : std::nullopt;
    layout.title = before > 1 ? std::optional(1) : std::nullopt;
    layout.answer = after > 0 ? std::optional(layout.plot.back() + 1) : std::nullopt;
    if (cloze) {
        layout.endings.assign(layout.plot.end() - 2, layout.plot.end());
        layout.plot.resize(layout.plot.size() - 2);
    }
    return layout;
}

QString whyUnrecognised(QStringView text, const QString& fileName) {
    const QStringView start = text.trimmed();
    if (start.isEmpty()) {
        return Tr::tr("%1 is empty.").arg(fileName);
    }
    if (QStringView(u"[{<").contains(start.front())) {
        return Tr::tr("%1 looks like JSON or XML. Epilogue imports CSV and TSV.").arg(fileName);
    }
    const std::vector<Record> records = firstRecords(text, u',');
    if (records.size() > 1 && std::ranges::all_of(records, [](const Record& record) {
            return record.cells.size() == 2 && record.cells[1].size() == 1;
        })) {
        return Tr::tr("%1 seems to have one row per ending: a whole story and a label. Epilogue needs one "
                      "row per item, with a column for each sentence and each ending.")
            .arg(fileName);
    }
    return Tr::tr("The columns of %1 are not recognised. Story Cloze needs InputSentence1, InputSentence2… "
                  "and RandomFifthSentenceQuiz1, RandomFifthSentenceQuiz2 (or sentence1… and ending1…); "
                  "ROCStories needs sentence1, sentence2… The file starts with “%2”.")
        .arg(fileName, start.left(start.indexOf(u'\n')).left(100));
}

} // namespace

TableLayout detectLayout(QStringView text, const QString& fileName) {
    for (const QChar separator : separators) {
        for (const Record& record : firstRecords(text, separator)) {
            if (auto layout = layoutFromHeader(record, fileName)) {
                layout->separator = separator;
                return *layout;
            }
        }
    }
    for (const QChar separator : separators) {
        if (auto layout = layoutFromContents(firstRecords(text, separator))) {
            layout->separator = separator;
            return *layout;
        }
    }
    throw Error(whyUnrecognised(text, fileName));
}

} // namespace epilogue
