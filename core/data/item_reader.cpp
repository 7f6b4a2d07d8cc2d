#include "core/data/item_reader.h"

#include "core/base/files.h"
#include "core/base/packed_file.h"
#include "core/data/answers.h"
#include "core/data/item_rows.h"

#include <QFileInfo>

#include <algorithm>

namespace epilogue {
namespace {

bool holdsStories(std::span<const Record> rows) {
    try {
        const std::optional<TableLayout> layout = recogniseLayout(rows, {});
        return layout && layout->width > 1;
    } catch (const Error&) {
        return true; // The flaw is reported once the file's name is at hand.
    }
}

/// By name, or by number if one has contents but no name.
QStringList columnsLeftOut(std::span<const Record> rows, const TableLayout& layout) {
    QStringList names;
    for (int column = 0; column < layout.width; ++column) {
        const QString name = layout.header.value(column);
        const auto filled = [column](const Record& row) { return !row.cells.value(column).isEmpty(); };
        if (!layout.uses(column) && (!name.isEmpty() || std::ranges::any_of(rows, filled))) {
            names.append(name.isEmpty() ? u"#%1"_s.arg(column + 1) : name);
        }
    }
    return names;
}

TableLayout layoutOf(std::span<const Record> rows, const ColumnChoice& columns, const QString& fileName) {
    if (columns.given() && !rows.empty()) {
        return chosenLayout(rows, columns, fileName);
    }
    if (const std::optional<TableLayout> layout = recogniseLayout(rows, fileName)) {
        return *layout;
    }
    throw Error(whyUnrecognised(rows, fileName));
}

} // namespace

struct ItemReader::OpenFile {
    OpenFile(const QString& path, const ReadOptions& options)
        : table(path, options.table,
                [&](std::span<const Record> rows) {
                    return holdsStories(rows) ||
                           options.columns.plot.size() + options.columns.endings.size() > 1;
                }),
          unread(table.nextRows()), layout(layoutOf(unread, options.columns, table.report().fileName())),
          base(options.answersFrom) {
        FileReport& report = table.report();
        if (!layout.assumption.isEmpty()) {
            report.warn(layout.assumption);
        }
        for (const Record& above : std::span(unread).first(layout.firstRow)) {
            report.warn(above.line, Tr::tr("skipped, being above the table."));
        }
        const auto headings =
            static_cast<std::ptrdiff_t>(layout.firstRow) + (layout.header.isEmpty() ? 0 : 1);
        unread.erase(unread.begin(), unread.begin() + headings);
        if (unread.empty()) {
            throw Error(Tr::tr("%1 has a header but no rows.").arg(report.fileName()));
        }
        if (const QStringList ignored = columnsLeftOut(unread, layout); !ignored.isEmpty()) {
            report.warn(Tr::tr("these columns were left out: %1.").arg(ignored.join(", "_L1)));
        }
    }

    TableFile table;
    std::vector<Record> unread;
    TableLayout layout;
    std::optional<int> base;
};

ItemReader::ItemReader(QStringList paths, ReadOptions options)
    : m_paths(std::move(paths)), m_options(std::move(options)) {}

ItemReader::~ItemReader() = default;

std::vector<Item> ItemReader::next() {
    std::vector<Item> items;
    // Small files go on into the next, so that a fault in any of them shows before an item is used.
    for (bool full = false; !full && m_filesDone < m_paths.size();) {
        if (!m_file) {
            m_file = std::make_unique<OpenFile>(m_paths[m_filesDone], m_options);
        }
        readRows(*m_file, m_file->unread, items);
        m_file->unread = m_file->table.nextRows();
        full = !m_file->unread.empty() && !items.empty();
        if (m_file->unread.empty()) {
            m_warnings += m_file->table.report().warnings();
            m_file.reset();
            ++m_filesDone;
        }
    }
    return items;
}

double ItemReader::fractionRead() const {
    return fractionOf(m_filesDone + (m_file ? m_file->table.fractionRead() : 0), m_paths.size());
}

void ItemReader::readRows(OpenFile& file, std::span<Record> rows, std::vector<Item>& items) {
    FileReport& report = file.table.report();
    const TableLayout& layout = file.layout;
    const std::size_t first = items.size();
    std::vector<AnswerCell> answers;
    for (Record& row : rows) {
        if (row.cells == layout.header) {
            report.warn(row.line, Tr::tr("skipped, being a repeat of the header."));
            continue;
        }
        fitToLayout(row, layout, file.table.separator(), report);
        admit(items.emplace_back(itemFrom(row, layout, report)), row.line, report);
        if (layout.answer) {
            answers.push_back({.line = row.line, .text = row.cells[*layout.answer]});
        }
    }
    if (layout.answer) {
        const std::span<Item> added = std::span(items).subspan(first);
        file.base = file.base ? file.base : inferBase(added, answers, layout.usualBase, report);
        applyAnswers(added, answers, file.base.value_or(1), report);
    }
}

void ItemReader::admit(Item& item, int line, const FileReport& report) {
    const bool wholeStory = item.endings.size() == 1;
    if (++m_count > 1 && wholeStory != m_corpus) {
        report.fail(line, Tr::tr("whole stories and items with several endings cannot share a dataset. "
                                 "Import them separately."));
    }
    m_corpus = wholeStory;
    if (item.id.isEmpty() || m_options.renumber) {
        item.id = QString::number(m_count);
    }
    const auto [earlier, fresh] = m_origins.tryEmplace(qHash(item.id), m_filesDone, line);
    if (!fresh) {
        report.fail(line, Tr::tr("the id “%1” was already used on line %2 of %3. To keep both rows, "
                                 "import with --renumber, which uses row numbers as ids.")
                              .arg(item.id, QString::number(earlier->line),
                                   QFileInfo(m_paths[earlier->file]).fileName()));
    }
}

ReadItems readItems(const QStringList& paths, const ReadOptions& options) {
    ItemReader reader(paths, options);
    ReadItems read;
    for (std::vector<Item> items = reader.next(); !items.empty(); items = reader.next()) {
        std::ranges::move(items, std::back_inserter(read.items));
    }
    read.warnings = reader.warnings();
    return read;
}

TablePreview previewTable(const QString& path, const TableOptions& options) {
    constexpr std::size_t shownRows = 30;
    TablePreview preview;
    try {
        QFile file(path);
        openForReading(file);
        if (const QStringList members = isPacked(file.read(4)) ? PackedFile::membersOf(path) : QStringList();
            members.size() > 1 && !isWorkbook(members)) {
            preview.parts = members;
        }
        TableFile table(path, options, holdsStories);
        const std::vector<Record> rows = table.nextRows();
        std::copy_n(rows.begin(), std::min(rows.size(), shownRows), std::back_inserter(preview.rows));
        preview.layout = recogniseLayout(rows, table.report().fileName());
        preview.problem = preview.layout ? QString() : obstacleIn(rows, table.report().fileName());
    } catch (const Error& error) {
        preview.problem = messageOf(error);
    }
    return preview;
}

} // namespace epilogue
