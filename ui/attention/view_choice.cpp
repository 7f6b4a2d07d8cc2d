#include "ui/attention/view_choice.h"

#include "ui/widgets/controls.h"

namespace epilogue {

ViewChoice::ViewChoice()
    : m_removesWords(named(new Picker<bool>, "heatmapShows", tr("What the colours show"))),
      m_layer(named(new Picker<int>, "layer", tr("Layer"))),
      m_head(named(new Picker<int>, "head", tr("Head"))) {
    m_removesWords->setEntries({{false, tr("Attention")}, {true, tr("Word removal")}});
    setLayout(row({m_layer, m_head, Stretch{}}));
    for (QComboBox* picker : std::initializer_list<QComboBox*>{m_removesWords, m_layer, m_head}) {
        picker->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(picker, &QComboBox::activated, this, [this] {
            m_wantsRemoval = request().removesWords;
            showFocus();
            Q_EMIT changed();
        });
    }
    hide();
}

ExplanationRequest ViewChoice::request() const {
    return {.focus = {.layer = m_layer->value(), .head = m_head->value()},
            .removesWords = m_removesWords->value().value_or(false)};
}

void ViewChoice::offerFor(bool attends) {
    m_removesWords->setEnabled(attends);
    m_removesWords->setValue(m_wantsRemoval || !attends);
    showFocus();
}

void ViewChoice::setAttentionLayout(AttentionLayout layout) {
    const auto offer = [](Picker<int>* picker, int count, const QString& all, const QString& one) {
        std::vector<Picker<int>::Entry> entries{{.label = all}};
        for (int index = 0; index < count; ++index) {
            entries.emplace_back(index, one.arg(index + 1));
        }
        picker->setEntries(entries);
    };
    offer(m_layer, layout.layers, tr("All layers"), tr("Layer %1"));
    offer(m_head, layout.heads, tr("All heads"), tr("Head %1"));
    showFocus();
}

void ViewChoice::showFocus() {
    setHidden(m_layer->count() <= 1 || request().removesWords);
}

} // namespace epilogue
