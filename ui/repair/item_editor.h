// The form for one item: its plot, its endings and answer, its mirror and the reason for the change.
#pragma once

#include "core/features/measure.h"
#include "core/repair/draft.h"
#include "ui/widgets/picker.h"

class QLabel;
class QRadioButton;
class QButtonGroup;

namespace epilogue {

class MarkedText;

class ItemEditor : public QWidget {
    Q_OBJECT

public:
    ItemEditor();

    void setSheet(const Worksheet& sheet, bool ofQuestions);
    void setMarks(std::span<const std::vector<Mark>> marks);

    /// The ending that last had the cursor.
    [[nodiscard]] int currentEnding() const { return m_currentEnding; }
    /// Makes that the first wrong ending, which is the one that is usually rewritten.
    void startAtWrongEnding();
    void focusEnding();
    void focusMirror();

Q_SIGNALS:
    /// `field` tells the text boxes apart, and is absent for any other change.
    void edited(const epilogue::Worksheet& sheet, std::optional<int> field);
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct EndingRow {
        QRadioButton* right = nullptr;
        MarkedText* text = nullptr;
    };

    using Reader = std::function<void(Worksheet&, const QStringList&)>;
    void watch(MarkedText* text, const Reader& read);
    void addEndingRow(QBoxLayout* rows);
    void showMirror();

    Worksheet m_sheet;
    int m_currentEnding = 0;
    int m_fields = 0;
    QLabel* m_plotTitle;
    MarkedText* m_plot;
    QLabel* m_endingsTitle;
    QButtonGroup* m_answers;
    std::vector<EndingRow> m_endings;
    QWidget* m_mirrorPart;
    Picker<int>* m_mirrorAnswer = nullptr;
    MarkedText* m_mirror = nullptr;
    MarkedText* m_reason = nullptr;
};

} // namespace epilogue
