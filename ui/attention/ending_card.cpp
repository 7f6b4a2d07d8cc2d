#include "ui/attention/ending_card.h"

#include "core/runs/scoring.h"
#include "core/stats/calibration.h"
#include "core/stats/wording.h"
#include "ui/attention/reading_marks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"

#include <QProgressBar>

namespace epilogue {
namespace {

constexpr int barSteps = 1000;

} // namespace

EndingCard::EndingCard(int ending)
    : m_ending(ending), m_heading(named(makeLabel({}, Role::Muted), "endingHeading", {})),

      m_text(named(new HeatText(HeatText::Lines::One), "endingText", {})) {
    setRole(this, Role::Card);
    m_text->setPlaceholderText(tr("Type an ending"));
    QBoxLayout* layout = column({m_heading, m_text, Stretch{}}, 2);
    for (auto& [bar, label] : m_bars) {
        bar = named(new QProgressBar, "probability", tr("Probability"));
        bar->setRange(0, barSteps);
        bar->setTextVisible(false);
        bar->setFixedHeight(space::normal);
        label = named(makeLabel(), "probabilityText", {});
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addLayout(row({{bar, 1}, {label, 1}}));
    }
    setLayout(withMargin(layout, space::normal));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    showPinnedBar(false);
}

void EndingCard::showHeading(const Item& item) {
    const QString name = endingName(item, m_ending);
    const QString judged = item.answer == m_ending ? tr("%1 · ✓ right") : tr("%1 · ✗ wrong");
    m_heading->setText(item.answer ? judged.arg(name) : name);
    m_text->setAccessibleName(name);
}

void EndingCard::showPinnedBar(bool shown) {
    m_bars.back().bar->setVisible(shown);
    m_bars.back().label->setVisible(shown);
}

void EndingCard::display(int bar, const std::optional<StoryReading>& reading, bool namesRun, bool keepsOld) {
    if (bar == 0 && ((reading && reading->endings) || !keepsOld)) {
        m_text->setMarks(reading ? endingMarksOf(*reading, m_ending) : std::vector<HeatMark>(),
                         HeatScale::Odds);
    }
    const auto [progress, label] = m_bars.at(bar);
    if (!reading) {
        if (!keepsOld) {
            progress->setValue(0);
            label->setText(u"–"_s);
        }
        return;
    }
    const Scores scores = scoresOf(reading->explanation.reading);
    const QString score = tr("score %1").arg(signedText(scores[m_ending]));
    const double probability = probabilitiesOf(scores, reading->calibration)[m_ending];
    QString text = scores.size() > 1 ? percentText(probability) : score;
    if (scores.size() > 1 && bestEndings(scores) == std::vector{m_ending}) {
        text = tr("%1, chosen").arg(text);
    }
    progress->setValue(scores.size() > 1 && std::isfinite(probability) ? qRound(probability * barSteps) : 0);
    label->setText(namesRun ? u"%1: %2"_s.arg(reading->run.section(u' ', 0, 0), text) : text);
    label->setToolTip(plainTooltip(u"%1 · %2"_s.arg(reading->run, score)));
}

} // namespace epilogue
