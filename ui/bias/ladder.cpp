#include "ui/bias/ladder.h"

#include "core/stats/wording.h"
#include "ui/widgets/controls.h"
#include "ui/workspace/download_prompt.h"

namespace epilogue {

Ladder::Ladder(AuditSession& session)
    : m_session(session), m_deeper(makeButton("lookDeeper", {}, Role::Primary)) {
    const QStringList adds{tr("rules and style"), tr("+ pretrained features"), tr("+ fine-tuning")};
    auto* rungs = row({});
    for (const Depth depth : allDepths) {
        QLabel* figure = m_figures.emplace_back(named(makeParagraph(), "rung", depthName(depth)));
        const QString title = tr("%1: %2").arg(depthName(depth), adds.at(static_cast<int>(depth)));
        rungs->addWidget(
            makeFrame(Role::Card, column({makeParagraph(title, Role::Muted), figure}, 0), space::tight), 1);
    }
    rungs->addWidget(m_deeper);
    setLayout(rungs);
    connect(&session, &AuditSession::changed, this, &Ladder::display);
    connect(m_deeper, &QPushButton::clicked, this, &Ladder::askToClimb);
}

void Ladder::display() {
    const std::shared_ptr<const Audit> audit = m_session.audit();
    setVisible(audit && audit->set.probeAt(Depth::Quick) != nullptr);
    if (isHidden()) {
        return;
    }
    const SystemSet& set = audit->set;
    const std::optional<Depth> next = depthAfter(set.keptDepth);
    const System* rule = set.strongestRule();
    const bool climbing = std::ranges::count(m_climbing, set.labelled.scope) > 0;
    for (const Depth depth : allDepths) {
        QLabel* figure = m_figures.at(static_cast<std::size_t>(depth));
        const System* probe = set.probeAt(depth);
        if (probe == nullptr) {
            figure->setText(climbing && depth == next ? tr("running…") : tr("not run"));
        } else if (rule != nullptr && rule->accuracy().value() > probe->accuracy().value()) {
            const QString form = probe->choices.size() < set.labelled.items.size()
                                     ? tr("%1 by a rule, %2 by the probe on a sample")
                                     : tr("%1 by a rule, %2 by the probe");
            figure->setText(
                form.arg(percentText(rule->accuracy().value()), percentText(probe->accuracy().value())));
        } else if (probe->choices.size() < set.labelled.items.size()) {
            figure->setText(tr("%1, a sample").arg(accuracyWithCount(probe->accuracy())));
        } else {
            figure->setText(accuracyWithInterval(probe->accuracy()));
        }
        figure->setToolTip(probe != nullptr ? "<p>%1</p>"_L1.arg(probe->description.toHtmlEscaped())
                                            : QString());
    }
    m_deeper->setVisible(next.has_value());
    m_deeper->setEnabled(!climbing && !m_session.workspace().overview().readOnly);
    m_deeper->setText(next == Depth::Deep ? tr("Run Deep Audit") : tr("Run Standard Audit"));
    m_deeper->setToolTip(next == Depth::Deep ? tr("Up to half an hour on two cores")
                                             : tr("About two minutes for 2,000 short items on two cores"));
}

void Ladder::askToClimb() {
    const std::shared_ptr<const Audit> audit = m_session.audit();
    const std::optional<Depth> next = audit ? depthAfter(audit->set.keptDepth) : std::nullopt;
    if (next) {
        askToDownload(m_session.workspace(), this, {.source = audit->set.probeCheckpoint},
                      [this, scope = audit->set.labelled.scope, depth = *next] { start(scope, depth); });
    }
}

void Ladder::start(const ItemScope& scope, Depth depth) {
    Workspace& workspace = m_session.workspace();
    const auto ended = [this, scope] {
        std::erase(m_climbing, scope);
        m_session.retry();
    };
    m_climbing.push_back(scope);
    workspace.startJob(
        this,
        (depth == Depth::Deep ? tr("Deep audit of %1") : tr("Standard audit of %1"))
            .arg(workspace.overview().datasetName(scope.dataset)),
        Lane::Training,
        [scope, depth](Project& project, const Monitor& monitor) {
            return systemsOn(project, scope, monitor, {.climb = Climb{.depth = depth}}).notes;
        },
        [ended, &workspace](const QStringList& notes) {
            ended();
            if (!notes.isEmpty()) {
                Q_EMIT workspace.noticed(notes.join(u' '));
            }
        },
        ended);
    display();
}

} // namespace epilogue
