// Two endings side by side with their difference: scores, heatmaps and legends.
#pragma once

#include "core/explanations/explanation.h"
#include "ui/widgets/picker.h"

class QLabel;

namespace epilogue {

class HeatLegend;
class Heatmap;

class ExplanationView : public QWidget {
    Q_OBJECT

public:
    /// `choice` goes above the heatmap.
    explicit ExplanationView(QWidget* choice);

    /// With `keepEndings`, the same two are compared as before, as while a story is being edited.
    void setExplanation(Explanation explanation, bool keepEndings);
    /// Until the next explanation, what is shown is marked as out of date.
    void showBusy();

protected:
    void changeEvent(QEvent* event) override;

private:
    void display();
    [[nodiscard]] static QString noteOn(const Explanation& explanation);
    [[nodiscard]] static QString headingOf(const Explanation& explanation, int ending);

    std::optional<Explanation> m_explanation;
    std::array<Picker<int>*, 2> m_pickers{};
    std::array<QLabel*, 3> m_headings{};
    Heatmap* m_heatmap;
    HeatLegend* m_weightLegend;
    HeatLegend* m_differenceLegend;
    QLabel* m_note;
    QLabel* m_busy;
    QWidget* m_contents = nullptr;
};

} // namespace epilogue
