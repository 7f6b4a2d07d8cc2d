#include "ui/attention/explanation_view.h"

#include "core/models/scoring.h"
#include "core/stats/wording.h"
#include "ui/attention/heatmap.h"
#include "ui/widgets/controls.h"

#include <QScrollArea>

namespace epilogue {

ExplanationView::ExplanationView()
    : m_heatmap(named(new Heatmap, "heatmap", tr("Attention over the plot"))), m_weightLegend(new HeatLegend),
      m_differenceLegend(new HeatLegend), m_note(makeParagraph({}, Role::Muted)) {
    QBoxLayout* pickers = row({}, space::wide);
    for (Picker<int>*& picker : m_pickers) {
        picker = named(new Picker<int>, "comparedEnding", tr("Ending to compare"));
        picker->onPicked(this, [this](auto) { display(); });
        pickers->addWidget(picker, 1);
    }
    pickers->addStretch(1);
    QBoxLayout* headings = row({}, space::wide);
    for (QLabel*& heading : m_headings) {
        heading = named(makeRichParagraph(), "endingHeading", {});
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        heading->setWordWrap(true);
        headings->addWidget(heading, 1);
    }
    QScrollArea* scroller = makeScrollArea(column({pickers, headings, m_heatmap, m_note, Stretch{}}));
    setLayout(column({makeFrame(
        Role::Card, column({{scroller, 1}, row({{m_weightLegend, 2}, {m_differenceLegend, 1}}, space::wide)}),
        space::normal + space::tight)}));
}

void ExplanationView::setExplanation(Explanation explanation, bool keepEndings) {
    const int count = static_cast<int>(explanation.reading.size());
    std::vector<Picker<int>::Entry> entries;
    entries.reserve(count);
    for (int ending = 0; ending < count; ++ending) {
        entries.emplace_back(ending, tr("Ending %1").arg(ending + 1));
    }
    const bool sameCount = m_pickers[0]->count() == count;
    for (Picker<int>* picker : m_pickers) {
        picker->setEntries(entries);
        picker->setVisible(count > 2);
    }
    if (!keepEndings || !sameCount) {
        const int first = explanation.item.answer.value_or(0);
        m_pickers[0]->setValue(first);
        m_pickers[1]->setValue(strongestRival(scoresOf(explanation.reading), first));
    }
    m_explanation = std::move(explanation);
    display();
}

QString ExplanationView::headingOf(const Explanation& explanation, int ending) {
    const Item& item = explanation.item;
    QString kind = tr("Ending %1").arg(ending + 1).toHtmlEscaped();
    if (item.answer) {
        kind = item.answer == ending ? colouredHtml(tr("✓ Right ending"), colours().right)
                                     : colouredHtml(tr("✗ Wrong ending"), colours().wrong);
    }
    const bool chosen =
        item.endings.size() > 1 && bestEndings(scoresOf(explanation.reading)) == std::vector{ending};
    const QString score =
        (chosen ? tr("score %1, chosen") : tr("score %1")).arg(signedText(explanation.reading[ending].score));
    return "%1 &nbsp;%2<br>%3"_L1.arg(strongHtml(kind),
                                      colouredHtml(score, chosen ? colours().text : colours().muted),
                                      item.endings[ending].toHtmlEscaped());
}

void ExplanationView::display() {
    // Keeps noise around the uniform weight from being stretched until it looks decisive.
    constexpr double leastSpread = 0.2;
    if (!m_explanation) {
        return;
    }
    const Explanation& explanation = *m_explanation;
    const int first = m_pickers[0]->currentIndex();
    const int second = m_pickers[1]->currentIndex();
    const auto columnOf = [&](int ending) {
        HeatColumn column{.attention = explanation.reading[ending].attention,
                          .removalSubject = tr("this ending’s score")};
        for (const Scores& changes : explanation.removalChanges) {
            column.removalChanges.push_back(changes[ending]);
        }
        return column;
    };
    std::vector columns{
        columnOf(first), columnOf(second),
        HeatColumn{.attention = attentionDifference(explanation.reading[first], explanation.reading[second]),
                   .scale = {.diverging = true, .limit = leastSpread},
                   .removalSubject = tr("the first ending’s lead")}};
    std::ranges::transform(columns[0].removalChanges, columns[1].removalChanges,
                           std::back_inserter(columns[2].removalChanges), std::minus());
    HeatScale weights{.from = 1 - leastSpread, .limit = 1 + leastSpread};
    weights.cover(columns[0].attention);
    weights.cover(columns[1].attention);
    columns[0].scale = columns[1].scale = weights;
    columns[2].scale.cover(columns[2].attention);

    const double lead = explanation.reading[first].score - explanation.reading[second].score;
    m_headings[0]->setText(headingOf(explanation, first));
    m_headings[1]->setText(headingOf(explanation, second));
    m_headings[2]->setText("%1 &nbsp;%2<br>%3"_L1.arg(
        strongHtml(tr("Difference")), colouredHtml(tr("lead %1").arg(signedText(lead)), colours().muted),
        colouredHtml(tr("The first column minus the second."), colours().muted)));

    const bool attends = !columns[0].attention.empty();
    m_weightLegend->setScale(weights, tr("Weight, in multiples of uniform. Underlined: above it."));
    m_differenceLegend->setScale(columns[2].scale, tr("More for the second, or the first"));
    m_weightLegend->setVisible(attends);
    m_differenceLegend->setVisible(attends);
    QStringList notes{explanation.item.plot.isEmpty()
                          ? tr("There is no plot to attend to.")
                          : tr("Beside each sentence: the change in score if it is removed.")};
    if (!attends && !explanation.item.plot.isEmpty()) {
        notes.append(tr("This model has no attention."));
    }
    if (explanation.trainedOn) {
        notes.append(tr("No fold held this item out, so the model has trained on it."));
    }
    m_note->setText(notes.join(u' '));
    m_heatmap->setContents(explanation.item.plot, std::move(columns));
}

} // namespace epilogue
