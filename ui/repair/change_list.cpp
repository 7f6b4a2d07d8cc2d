#include "ui/repair/change_list.h"

#include "core/text/word_diff.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text_table_model.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QTableView>

namespace epilogue {
namespace {

QString wordDiffHtml(const QString& before, const QString& after) {
    QString html;
    for (const auto& [kind, text] : wordDiff(before, after)) {
        if (kind == DiffRun::Kind::Same) {
            html += text.toHtmlEscaped();
        } else {
            html += kind == DiffRun::Kind::Added
                        ? "<u>%1</u>"_L1.arg(colouredHtml(text, colours().right))
                        : "<s>%1</s>&#x2009;"_L1.arg(colouredHtml(text, colours().wrong));
        }
    }
    return html;
}

QString changeHtml(const ItemChange& change) {
    const Item before = change.before.value_or(Item());
    const Item after = change.after.value_or(Item());
    QString html = wordDiffHtml(before.plot.join(u' '), after.plot.join(u' '));
    for (int ending = 0; ending < std::max(before.endings.size(), after.endings.size()); ++ending) {
        const auto ticked = [ending](const Item& item) -> QString {
            return item.endings.value(ending) + (item.answer == ending ? u" ✓"_s : QString());
        };
        html += "<br>%1. %2"_L1.arg(QString::number(ending + 1), wordDiffHtml(ticked(before), ticked(after)));
    }
    return html;
}

} // namespace

ChangeList::ChangeList()
    : m_table(named(makeTableFor({.header = {tr("Changed item"), tr("Change"), tr("Reason")}}), "changes",
                    tr("Changed items"))),
      m_diff(named(makeRichParagraph(), "wordDiff", {})) {
    m_table->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    setLayout(column(
        {{m_table, 5}, {makeReadingArea(column({m_diff, Stretch{}}), tr("The change, word by word")), 4}},
        space::tight));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ChangeList::showCurrent);
}

void ChangeList::setProof(std::shared_ptr<const Proof> proof) {
    m_proof = std::move(proof);
    std::vector<TextTableModel::Row> rows;
    for (const ItemChange& change : m_proof->changes) {
        const Item item = change.after.value_or(change.before.value_or(Item()));
        rows.push_back({.key = std::ssize(rows),
                        .cells = {(item.plot + item.endings).front().simplified(), change.kindsText(),
                                  m_proof->reasons.value(change.id).simplified()}});
    }
    dynamic_cast<TextTableModel&>(*m_table->model()).resetRows(std::move(rows));
    m_table->selectRow(0);
    showCurrent();
}

void ChangeList::showCurrent() {
    const int row = m_table->currentIndex().row();
    m_diff->setText(row < 0 ? QString() : "<div>%1</div>"_L1.arg(changeHtml(m_proof->changes.at(row))));
}

} // namespace epilogue
