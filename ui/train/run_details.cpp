#include "ui/train/run_details.h"

#include "core/options/placement.h"
#include "core/runs/catalogue.h"
#include "core/runs/conditions.h"
#include "core/runs/repeat_command.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace epilogue {
namespace {

QString linkTo(std::size_t row, Outcome outcome, const QString& text) {
    return "<a href='%1 %2'>%3</a>"_L1.arg(QString::number(row), QString::number(static_cast<int>(outcome)),
                                           text.toHtmlEscaped());
}

} // namespace

RunDetails::RunDetails(Workspace& workspace)
    : WorkspaceView(workspace), m_text(named(makeRichParagraph(), "runDetails", {})) {
    m_text->setTextInteractionFlags(Qt::TextBrowserInteraction);
    setLayout(column({m_text}));
    connect(m_text, &QLabel::linkActivated, this, &RunDetails::follow);
}

void RunDetails::setRun(std::optional<RunId> run) {
    m_run = run;
    refresh();
}

void RunDetails::refresh() {
    const Run* run = overview().run(m_run);
    if (run == nullptr) {
        m_text->clear();
        return;
    }
    m_rows = accuracyRows(overview(), *run, run->active() ? Findings() : workspace().findings());
    QStringList lines{"%1 &nbsp;%2"_L1.arg(strongHtml(titleOf(*run).toHtmlEscaped()),
                                           colouredHtml(settingsLine(*run), colours().muted))};
    if (!run->message.isEmpty()) {
        lines.append(colouredHtml(run->message, colours().wrong));
    }
    if (const QString plotUse = plotUseText(*run, overview()); !plotUse.isEmpty()) {
        lines.append(plotUse.toHtmlEscaped());
    }
    if (run->sweep && run->spec.test && !run->hasScored(*run->spec.test)) {
        lines.append(tr("It belongs to sweep %1, which scores only its best setting on the test set.")
                         .arg(numberOf(*run->sweep)));
    }
    loadConditions(*run);
    lines += {m_conditions, accuracyTable()};
    if (const QString mark = unansweredMark(*run); !mark.isEmpty()) {
        lines.append(colouredHtml(mark.section(u' ', 2), colours().wrong));
    }
    for (const QString& note : run->notes) {
        lines.append(colouredHtml(note, colours().muted));
    }
    lines.append("<a href='copy'>%1</a>"_L1.arg(tr("Copy its command")));
    lines.removeAll(QString());
    m_text->setText("<div>%1</div>"_L1.arg(lines.join("</div><div>"_L1)));
}

void RunDetails::loadConditions(const Run& run) {
    const std::pair wanted(run.id, std::ranges::count(overview().runs, RunStatus::Finished, &Run::status));
    if (std::exchange(m_compared, wanted) == wanted) {
        return;
    }
    m_conditions.clear();
    m_comparing.cancel();
    if (const ModelEntry* model = findModel(run.spec.model); model != nullptr && model->conditions) {
        workspace().reader().request(
            m_comparing, [run](Project& project) { return compareConditions(project, run); },
            [this](const std::vector<ConditionResult>& results) {
                m_conditions =
                    results.empty()
                        ? QString()
                        : "<style>th, td { padding-right: 12px } th { text-align: left; font-weight: normal }</style>"_L1 +
                              toHtml(conditionsTable(results));
                if (std::ranges::any_of(results, &ConditionResult::unanswered)) {
                    m_conditions += colouredHtml(unreadableAnswersNote(), colours().muted);
                }
                refresh();
            });
    }
}

QString RunDetails::accuracyTable() const {
    QString rows;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const AccuracyRow& row = m_rows[index];
        const bool listable = row.listedBy.has_value();
        const QStringList cells{row.label.toHtmlEscaped(), accuracyInFull(row.accuracy).toHtmlEscaped(),
                                listable ? linkTo(index, Outcome::Scored, tr("items")) : QString(),
                                listable ? linkTo(index, Outcome::Wrong, tr("mistakes")) : QString()};
        rows += "<tr><td>%1</td></tr>"_L1.arg(
            cells.join("</td><td style='padding-left:16px; white-space:nowrap'>"_L1));
    }
    return rows.isEmpty() ? rows : "<table cellspacing='0' style='margin:4px 0'>%1</table>"_L1.arg(rows);
}

QString RunDetails::settingsLine(const Run& run) const {
    QStringList parts{tr("%1 on %2").arg(run.spec.model, overview().datasetName(run.spec.train))};
    if (!run.engine.isEmpty()) {
        parts += deviceLabel(gpuOf(run.spec.device));
    }
    if (run.job) {
        parts += run.job->host.isEmpty() ? tr("Slurm job %1").arg(run.job->number)
                                         : tr("Slurm job %1 on %2").arg(run.job->number, run.job->host);
    }
    parts += changedSettings(run.spec).replaceInStrings(QRegularExpression(u"(@[0-9a-f]{7})[0-9a-f]{33}"_s),
                                                        uR"(\1)"_s);
    if (const auto best = run.bestFold()) {
        parts.append(tr("best: fold %1, epoch %2").arg(best->fold + 1).arg(best->bestEpoch));
    }
    return parts.join(u" · "_s);
}

void RunDetails::follow(const QString& link) {
    if (const Run* run = overview().run(m_run); run != nullptr && link == "copy"_L1) {
        QGuiApplication::clipboard()->setText(repeatCommand(*run, overview(), workspace().path()));
        Q_EMIT workspace().noticed(tr("Copied: %1").arg(QGuiApplication::clipboard()->text()));
        return;
    }
    const AccuracyRow& row = m_rows.at(link.section(u' ', 0, 0).toInt());
    Q_EMIT workspace().itemsRequested({.dataset = row.dataset,
                                       .run = row.listedBy,
                                       .outcome = static_cast<Outcome>(link.section(u' ', 1).toInt())});
}

} // namespace epilogue
