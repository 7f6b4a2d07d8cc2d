#include "ui/runs/approach_choices.h"

#include "ui/widgets/controls.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace epilogue {

ApproachChoices::ApproachChoices() : m_buttons(new QButtonGroup(this)) {
    QBoxLayout* choices = column({}, 0);
    const auto add = [&](Approach approach, const char* name, const QString& title, const QString& question) {
        QRadioButton* button = named(new QRadioButton(title), name, title);
        button->setAccessibleDescription(question);
        m_buttons->addButton(button, static_cast<int>(approach));
        QLabel* hint = makeParagraph(question, Role::Muted);
        hint->setFont(smaller(font()));
        hint->setContentsMargins(space::section - 2, 0, 0, space::tight);
        choices->addWidget(button);
        choices->addWidget(hint);
    };
    add(Approach::EndingsOnly, "endingsOnly", tr("Endings only"),
        tr("How far does a model get without the story?"));
    add(Approach::WholeStory, "wholeStory", tr("Whole story"), tr("How much does reading the story add?"));
    add(Approach::LanguageModel, "languageModel", tr("Language model"),
        tr("What does one choose, with no training here?"));
    setLayout(choices);
    connect(m_buttons, &QButtonGroup::idClicked, this,
            [this](int id) { Q_EMIT chosen(static_cast<Approach>(id)); });
}

void ApproachChoices::setApproach(Approach approach) {
    m_buttons->button(static_cast<int>(approach))->setChecked(true);
}

void ApproachChoices::focusChoice() {
    if (QAbstractButton* button = m_buttons->checkedButton()) {
        button->setFocus();
    }
}

} // namespace epilogue
