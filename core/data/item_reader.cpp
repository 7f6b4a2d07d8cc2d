#include "core/data/item_reader.h"

#include "core/base/files.h"
#include "core/data/answers.h"
#include "core/data/delimited.h"
#include "core/data/table_layout.h"
#include "core/text/decoding.h"

#include <QFileInfo>
#include <QHash>

#include <algorithm>

namespace epilogue {
namespace {

constexpr std::size_t rowsBetweenReports = 2000;

void checkShape(const Record& record, const TableLayout& layout, const FileReport& report) {
    // Two stray quotes can pair up across lines and leave a row that has the right number of cells.
    const bool swallowsRows = std::ranges::any_of(record.cells, [&](const QString& cell) {
        return cell.contains(u'\n') && cell.count(layout.separator) >= layout.width - 1;
    });
    if (record.badQuotes || swallowsRows) {
        report.fail(record.line, Tr::tr("a cell opens with a quotation mark that is not closed at its end."));
    }
    const auto filledFrom = [](const QStringList& cells, qsizetype start) {
        return !std::all_of(cells.begin() + start, cells.end(),
                            [](const QString& cell) { return cell.isEmpty(); });
    };
    const qsizetype found = record.cells.size();
    const bool tooMany = found > layout.width && filledFrom(record.cells, layout.width);
    const bool tooFew = found < layout.width && (layout.header.isEmpty() || filledFrom(layout.header, found));
    if (tooMany || tooFew) {
        report.fail(record.line, Tr::tr("expected %1 cells, but found %2.").arg(layout.width).arg(found));
    }
}

Item itemFrom(const Record& record, const TableLayout& layout, FileReport& report) {
    const auto cellsAt = [&](const std::vector<int>& columns) {
        QStringList cells;
        for (const int column : columns) {
            cells.append(record.cells[column]);
        }
        return cells;
    };
    Item item{.id = layout.id ? record.cells[*layout.id] : QString(),
              .title = layout.title ? record.cells[*layout.title] : QString(),
              .plot = cellsAt(layout.plot),
              .endings = cellsAt(layout.endings)};
    if (item.plot.removeAll(QString()) > 0) {
        report.warn(record.line, Tr::tr("a sentence is empty, so the story has fewer sentences."));
    }
    if (layout.endings.empty()) {
        if (item.plot.isEmpty()) {
            report.fail(record.line, Tr::tr("the story has no sentences."));
        }
        item.endings.append(item.plot.takeLast());
    }
    while (item.endings.size() > 2 && item.endings.last().isEmpty()) {
        item.endings.removeLast();
        report.warn(record.line, Tr::tr("the last ending is empty, so the item has fewer endings."));
    }
    if (const qsizetype empty = item.endings.indexOf(QString()); empty >= 0) {
        report.fail(record.line, Tr::tr("ending %1 is empty.").arg(empty + 1));
    }
    return item;
}

void describeLayout(const TableLayout& layout, FileReport& report) {
    if (layout.header.isEmpty()) {
        report.warn(layout.endings.empty()
                        ? Tr::tr("there is no header; rows were read as stories of five sentences.")
                        : Tr::tr("there is no header; rows were read as four sentences and two endings."));
    }
    if (!layout.ignored.isEmpty()) {
        report.warn(Tr::tr("these columns were left out: %1.").arg(layout.ignored.join(", "_L1)));
    }
}

class Reader {
public:
    explicit Reader(const ReadOptions& options) : m_options(options) {}

    void read(const QString& path, const Monitor& monitor) {
        FileReport report(QFileInfo(path).fileName());
        const DecodedText decoded = decodeText(readFile(path), report.fileName());
        for (const int line : decoded.legacyLines) {
            report.warn(line, Tr::tr("not valid UTF-8; read as Windows-1252. Check the accented letters."));
        }
        const TableLayout layout = detectLayout(decoded.text, report.fileName());
        describeLayout(layout, report);
        readRows(decoded.text, layout, report, monitor);
        m_result.warnings.append(report.warnings());
    }

    ReadItems take() { return std::move(m_result); }

private:
    void readRows(QStringView text, const TableLayout& layout, FileReport& report, const Monitor& monitor) {
        const std::size_t first = m_result.items.size();
        std::vector<AnswerCell> answers;
        DelimitedReader reader(text, layout.separator);
        while (const auto record = reader.next()) {
            if (record->line < layout.firstLine) {
                report.warn(record->line, Tr::tr("skipped, being above the table."));
            } else if (record->cells != layout.header) {
                checkShape(*record, layout, report);
                add(itemFrom(*record, layout, report), record->line, report);
                if (layout.answer) {
                    answers.push_back({.line = record->line, .text = record->cells[*layout.answer]});
                }
            } else if (record->line > layout.firstLine) {
                report.warn(record->line, Tr::tr("skipped, being a repeat of the header."));
            }
            if (m_result.items.size() % rowsBetweenReports == 0) {
                monitor.report(reader.fractionRead(), Tr::tr("Reading %1").arg(report.fileName()));
            }
        }
        if (m_result.items.size() == first) {
            throw Error(Tr::tr("%1 has a header but no rows.").arg(report.fileName()));
        }
        if (layout.answer) {
            applyAnswers(std::span(m_result.items).subspan(first), answers, m_options.answersFrom,
                         layout.officialAnswers, report);
        }
    }

    void add(Item item, int line, const FileReport& report) {
        std::vector<Item>& items = m_result.items;
        if (!items.empty() && (items.front().endings.size() == 1) != (item.endings.size() == 1)) {
            report.fail(line, Tr::tr("whole stories and items with several endings cannot share a dataset. "
                                     "Import them separately."));
        }
        if (item.id.isEmpty() || m_options.renumber) {
            item.id = QString::number(items.size() + 1);
        }
        const auto [earlier, fresh] = m_origins.tryEmplace(item.id, report.fileName(), line);
        if (!fresh) {
            report.fail(line, Tr::tr("the id “%1” was already used on line %2 of %3. To keep both rows, "
                                     "import with --renumber, which uses row numbers as ids.")
                                  .arg(item.id, QString::number(earlier->second), earlier->first));
        }
        items.push_back(std::move(item));
    }

    ReadOptions m_options;
    ReadItems m_result;
    QHash<QString, std::pair<QString, int>> m_origins;
};

} // namespace

ReadItems readItems(const QStringList& paths, const ReadOptions& options, const Monitor& monitor) {
    Reader reader(options);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        reader.read(paths[index],
                    monitor.part(fractionOf(index, paths.size()), fractionOf(index + 1, paths.size())));
    }
    return reader.take();
}

} // namespace epilogue
