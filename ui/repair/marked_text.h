// A plot or an ending that is edited in place, with its cues marked.
#pragma once

#include "core/features/measure.h"
#include "ui/widgets/growing_text.h"

namespace epilogue {

/// It leaves undo to the draft, which has one history for all its items.
class MarkedText : public GrowingText {
    Q_OBJECT

public:
    enum class Holds : std::uint8_t { Sentences, OneText };

    explicit MarkedText(Holds holds);

    /// Leaves the cursor alone if it has these texts already.
    void setTexts(const QStringList& texts);
    /// Trimmed. For a plot, a sentence for each line that is not blank.
    [[nodiscard]] QStringList texts() const;
    void setMarks(std::span<const Mark> marks);

Q_SIGNALS:
    void edited();
    /// Enter was pressed where it starts no new sentence.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Holds m_holds;
};

} // namespace epilogue
