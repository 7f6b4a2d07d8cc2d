#include "ui/attention/plot_panel.h"

#include "ui/attention/reading_marks.h"
#include "ui/attention/sentence_grid.h"
#include "ui/widgets/controls.h"

namespace epilogue {

PlotPanel::PlotPanel(const char* textName, const char* gridName)
    : m_caption(named(makeLabel({}, Role::Muted), "plotCaption", {})),
      m_text(named(new HeatText(HeatText::Lines::Several), textName, tr("Plot, one sentence to a line"))),
      m_grid(named(new SentenceGrid(m_text), gridName, tr("Which sentence supports which ending"))),
      m_cautions(named(makeParagraph({}, Role::Muted), "cautions", {})) {
    m_text->setPlaceholderText(m_text->accessibleName());
    m_caption->setFont(smaller(font()));
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_cautions->hide();
    setLayout(
        column({row({{column({m_caption, m_text}, space::tight), 1}, m_grid}), m_cautions}, space::tight));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void PlotPanel::display(const std::optional<StoryReading>& reading, bool edited, bool keepsOldMap) {
    if (!reading) {
        if (!keepsOldMap) {
            m_caption->setText(tr("Plot"));
            m_text->setMarks({}, HeatScale::Odds);
            m_grid->setSupport({}, {});
        }
        return;
    }
    if (reading->plot || !keepsOldMap) {
        constexpr int widestRun = 210;
        const QString run = m_caption->fontMetrics().elidedText(reading->run, Qt::ElideRight, widestRun);
        const QString caption =
            QStringList{plotCaptionOf(*reading), nameOf(reading->kind), run}.join(u" · "_s);
        m_caption->setText(edited ? tr("Edited · %1").arg(caption) : caption);
        m_text->setMarks(plotMarksOf(*reading), plotScaleOf(*reading));
    }
    m_grid->setSupport(sentenceSupportOf(*reading), reading->explanation.item.answer);
    m_cautions->setText(cautionsOn(*reading));
    m_cautions->setVisible(!m_cautions->text().isEmpty());
}

} // namespace epilogue
