#include "core/data/table_layout.h"

#include "core/base/error.h"
#include "core/data/known_headers.h"
#include "core/text/sentences.h"
#include "core/text/tokenizer.h"

#include <algorithm>

namespace epilogue {
namespace {

constexpr std::size_t sampledRows = 50;
constexpr int storySentences = 5;

std::span<const Record> sampleOf(std::span<const Record> rows) {
    return rows.first(std::min(rows.size(), sampledRows));
}

bool looksLikeSentence(const QString& cell) {
    return cell.size() > 2 && cell.back().isPunct();
}

/// Accepts only the columns of Story Cloze and ROCStories in their official order.
std::optional<TableLayout> layoutFromContents(std::span<const Record> records) {
    const auto first = std::ranges::find_if(records, [](const Record& record) {
        return std::ranges::count_if(record.cells, [](const QString& cell) { return !cell.isEmpty(); }) >=
               storySentences;
    });
    if (first == records.end() || std::ranges::count_if(first->cells, looksLikeSentence) < 3) {
        return std::nullopt;
    }
    TableLayout layout{.firstRow = static_cast<std::size_t>(first - records.begin()),
                       .width = first->cells.size()};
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
    layout.assumption = Tr::tr("there is no header; rows were read as stories of five sentences.");
    if (cloze) {
        layout.endings.assign(layout.plot.end() - 2, layout.plot.end());
        layout.plot.resize(layout.plot.size() - 2);
        layout.assumption = Tr::tr("there is no header; rows were read as four sentences and two endings.");
    }
    return layout;
}

std::optional<TableLayout> layoutOfRunningText(std::span<const Record> rows) {
    const auto stories = std::ranges::count_if(
        rows, [](const Record& row) { return row.cells.size() == 1 && looksLikeAStory(row.cells.front()); });
    if (2 * stories <= std::ssize(rows) || rows.front().cells.size() > 1) {
        return std::nullopt;
    }
    return TableLayout{.width = 1,
                       .plot = {0},
                       .splitsPlot = true,
                       .assumption = Tr::tr("each row was read as a whole story, and split into sentences.")};
}

std::optional<int> columnNamed(const QStringList& header, const QString& name) {
    auto found = std::ranges::find(header, name);
    if (const QString key = comparisonKey(name); found == header.end() && !key.isEmpty()) {
        found = std::ranges::find(header, key, comparisonKey);
    }
    return found == header.end() ? std::nullopt : std::optional<int>(found - header.begin());
}

std::size_t headerIndexFor(std::span<const Record> rows, const ColumnChoice& choice) {
    // A format that names its fields has them in a first row that stands on no line.
    if (choice.headerRow && rows.front().line > 0) {
        return std::ranges::lower_bound(rows, *choice.headerRow, {}, &Record::line) - rows.begin();
    }
    const QString name = (choice.plot + choice.endings).front();
    const auto found = std::ranges::find_if(
        rows, [&](const Record& row) { return name.toInt() == 0 && columnNamed(row.cells, name); });
    return found == rows.end() ? 0 : found - rows.begin();
}

} // namespace

bool TableLayout::uses(int column) const {
    return id == column || title == column || answer == column ||
           std::ranges::count(plot, column) + std::ranges::count(endings, column) > 0;
}

std::optional<TableLayout> recogniseLayout(std::span<const Record> rows, const QString& fileName) {
    rows = sampleOf(rows);
    // A title row can pass for a header, but the real one has more columns that mean something.
    std::optional<TableLayout> best;
    std::size_t mostColumns = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        auto layout = layoutFromHeader(rows[index].cells, fileName);
        const std::size_t columns = layout ? layout->plot.size() + layout->endings.size() : 0;
        if (layout && columns > mostColumns && (index == 0 || layout->width > 1)) {
            layout->firstRow = index;
            best = layout;
            mostColumns = columns;
        }
    }
    if (best) {
        return best;
    }
    const std::optional<TableLayout> official = layoutFromContents(rows);
    return official ? official : layoutOfRunningText(rows);
}

TableLayout chosenLayout(std::span<const Record> rows, const ColumnChoice& choice, const QString& fileName) {
    TableLayout layout{.firstRow = headerIndexFor(rows, choice), .splitsPlot = choice.plot.size() == 1};
    if (layout.firstRow >= rows.size()) {
        throw Error(Tr::tr("%1 has no row %2.").arg(fileName, QString::number(choice.headerRow.value_or(1))));
    }
    const QStringList& first = rows[layout.firstRow].cells;
    layout.header = choice.headerRow == 0 && rows.front().line > 0 ? QStringList() : first;
    layout.width = first.size();
    const auto find = [&](const QString& name) {
        const int numbered = QString(name).remove(u'#').toInt() - 1;
        const int column = name.startsWith(u'#') && numbered >= 0
                               ? numbered
                               : columnNamed(layout.header, name).value_or(numbered);
        if (column != numbered && numbered >= 0 && numbered < layout.width) {
            throw Error(
                Tr::tr("In %1, “%2” is the name of one column and the number of another. Write #%2 or #%3.")
                    .arg(fileName, name, QString::number(column + 1)));
        }
        if (column < 0 || column >= layout.width) {
            throw Error(Tr::tr("%1 has no column “%2”. Its first row has: %3.")
                            .arg(fileName, name, first.join(", "_L1).left(300)));
        }
        return column;
    };
    const auto findIfGiven = [&](const QString& name) {
        return name.isEmpty() ? std::nullopt : std::optional(find(name));
    };
    layout.id = findIfGiven(choice.id);
    layout.title = findIfGiven(choice.title);
    layout.answer = findIfGiven(choice.answer);
    std::ranges::transform(choice.plot, std::back_inserter(layout.plot), find);
    std::ranges::transform(choice.endings, std::back_inserter(layout.endings), find);
    if (layout.answer && layout.endings.empty()) {
        throw Error(Tr::tr("An answer column needs ending columns."));
    }
    if (!choice.headerRow && std::ranges::any_of(first, endsLikeASentence)) {
        layout.assumption =
            Tr::tr("the first row was taken for a header. If it is a story, add --header-row 0.");
    }
    return layout;
}

QString obstacleIn(std::span<const Record> rows, const QString& fileName) {
    if (rows.empty()) {
        return Tr::tr("%1 is empty.").arg(fileName);
    }
    if (rows.size() > 1 && std::ranges::all_of(sampleOf(rows), [](const Record& record) {
            return record.cells.size() == 2 && record.cells[1].size() == 1;
        })) {
        return Tr::tr("%1 seems to have one row per ending: a whole story and a label. Epilogue needs one "
                      "row per item, with a column for each sentence and each ending.")
            .arg(fileName);
    }
    return {};
}

QString whyUnrecognised(std::span<const Record> rows, const QString& fileName) {
    if (QString obstacle = obstacleIn(rows, fileName); !obstacle.isEmpty()) {
        return obstacle;
    }
    return Tr::tr(
               "The columns of %1 are not recognised. Say which is which with --plot, --ending and --answer. "
               "Its first row has: %2.")
        .arg(fileName, rows.front().cells.join(", "_L1).left(300));
}

} // namespace epilogue
