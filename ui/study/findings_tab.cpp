#include "ui/study/findings_tab.h"

#include "core/stats/wording.h"
#include "core/study/participant_words.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>

namespace epilogue {

FindingsTab::FindingsTab()
    : m_chart(named(new BarChart(tr("Accuracy (%) with its 95% interval")), "studyChart",
                    tr("Accuracy overall, by confidence and by cue tag"))),
      m_named(named(makeParagraph(), "namedCues", {})), m_methods(named(makeParagraph(), "methods", {})) {
    m_chart->setDrawsDots(true);
    QPushButton* copy = makeButton("copyMethods", tr("Copy"));
    QPushButton* exportButton = makeButton("exportAnswers", tr("Export All Answers…"));
    setLayout(
        row({{makeFrame(Role::Card,
                        column({makeLabel(m_chart->accessibleName(), Role::Heading),
                                {makeScrollArea(column({m_chart})), 1},
                                m_named}),
                        space::wide),
              3},
             {makeFrame(Role::Card,
                        column({makeLabel(tr("Methods paragraph"), Role::Heading),
                                makeReadingArea(column({m_methods, Stretch{}}), tr("Methods paragraph")),
                                row({Stretch{}, exportButton, copy})}),
                        space::wide),
              2}}));
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_methods->text()); });
    connect(exportButton, &QPushButton::clicked, this, &FindingsTab::exportRequested);
}

void FindingsTab::setResults(const StudyResults& results, const QString& methods) {
    std::vector<Bar> bars;
    const auto add = [&](const QString& label, const Accuracy& accuracy, Interval interval, bool part) {
        bars.push_back(accuracyBar(label, accuracy,
                                   tr("%1 of %L2").arg(percentText(accuracy.value())).arg(accuracy.items),
                                   false, interval));
        bars.back().hollow = part;
        bars.back().group = SystemGroup::People;
    };
    if (results.pooled.items > 0) {
        add(tr("All answers"), results.pooled, results.pooledInterval, false);
        add(tr("Majority vote"), results.majority, results.majority.interval(), false);
    }
    for (const auto& [confidence, accuracy] : results.byConfidence) {
        add(ParticipantWords().confidences().value(confidence - 1), accuracy, accuracy.interval(), true);
    }
    for (const auto& [tag, accuracy] : results.byTag) {
        add(tr("Tag: %1").arg(tag), accuracy, accuracy.interval(), true);
    }
    m_chart->setBars(bars, {.y = bars.empty() ? 0 : 100 * results.pooled.chance(), .label = tr("chance")});
    QStringList cues;
    for (const auto& [tag, people] : results.namedAfterwards) {
        cues += tr("%1 (%2)").arg(tag, countText(people));
    }
    m_named->setText(cues.isEmpty() ? QString()
                                    : tr("Asked afterwards, people named: %1.").arg(cues.join(", "_L1)));
    m_methods->setText(methods);
}

} // namespace epilogue
