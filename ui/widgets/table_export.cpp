#include "ui/widgets/table_export.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QTableView>

namespace epilogue {
namespace {

QString withDecimalPoints(QString text, const QLocale& locale) {
    static const QRegularExpression betweenDigits(uR"((?<=\d)[.,](?=\d))"_s);
    static const QRegularExpression figure(uR"(^[+−]?\d[\d.,]*(e-\d+)?([\s%]|$)|p = \d)"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    if (locale.decimalPoint() == u',' && text.contains(figure)) {
        for (const QRegularExpressionMatch& match : betweenDigits.globalMatch(QString(text))) {
            text[match.capturedStart()] = match.capturedView() == u',' ? u'.' : u',';
        }
    }
    return text;
}

void copy(const Table& table) {
    auto* data = new QMimeData;
    data->setText(toDelimited(table, u'\t'));
    QGuiApplication::clipboard()->setMimeData(data);
}

} // namespace

Table tableShownIn(const QTableView& view) {
    const QAbstractItemModel& model = *view.model();
    Table table{.rows = std::vector<QStringList>(model.rowCount())};
    for (int column = 0; column < model.columnCount(); ++column) {
        if (view.isColumnHidden(column)) {
            continue;
        }
        table.header += model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(); ++row) {
            // The first column holds names, which are the user's own text.
            const QString text = model.index(row, column).data().toString();
            table.rows[row] += column == 0 ? text : withDecimalPoints(text, view.locale());
        }
    }
    return table;
}

void offerTableExport(QTableView* view, TableSource source) {
    if (!source) {
        source = [view](const std::function<void(const Table&)>& use) { use(tableShownIn(*view)); };
    }
    addContextAction(view, "copyTable", Tr::tr("Copy Table"), QKeySequence::Copy, [source] { source(copy); });
    addContextAction(view, "saveTable", Tr::tr("Save Table…"), Qt::CTRL | Qt::Key_E, [view, source] {
        source([view](const Table& table) {
            QWidget* window = view->window();
            askWhereToSave(window, Tr::tr("Save Table"), u"CSV (*.csv);;Markdown (*.md);;LaTeX (*.tex)"_s,
                           view->accessibleName(), Existing::AskToReplace, [=](const QString& path) {
                               reportingFailure(window, [&] { saveTable(table, path); });
                           });
        });
    });
}

} // namespace epilogue
