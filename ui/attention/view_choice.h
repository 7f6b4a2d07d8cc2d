// Chooses what the heatmap shows: attention, perhaps of one layer or head, or the effect of each word.
#pragma once

#include "core/explanations/explanation.h"
#include "ui/widgets/picker.h"

namespace epilogue {

class ViewChoice : public QWidget {
    Q_OBJECT

public:
    ViewChoice();

    /// The caller lays it out. This widget itself has the layer and the head, and shows only if they apply.
    [[nodiscard]] QWidget* modePicker() const { return m_removesWords; }
    [[nodiscard]] ExplanationRequest request() const;
    /// For a model without attention it moves to word removal, and back for the next that has it.
    void offerFor(bool attends);
    void setAttentionLayout(AttentionLayout layout);

Q_SIGNALS:
    void changed();

private:
    void showFocus();

    Picker<bool>* m_removesWords;
    Picker<int>* m_layer;
    Picker<int>* m_head;
    bool m_wantsRemoval = false;
};

} // namespace epilogue
