// Edits a copy of an item: the plot and the endings, one to a line.
#pragma once

#include "core/data/item.h"

#include <QWidget>

class QPlainTextEdit;

namespace epilogue {

class StoryEditor : public QWidget {
    Q_OBJECT

public:
    StoryEditor();

    void setItem(const Item& item);
    /// Without blank lines. It keeps the answer only while the number of endings is the same.
    [[nodiscard]] Item item() const;
    [[nodiscard]] bool modified() const { return item() != m_original; }

Q_SIGNALS:
    void edited();

private:
    QPlainTextEdit* m_plot;
    QPlainTextEdit* m_endings;
    Item m_original;
};

} // namespace epilogue
