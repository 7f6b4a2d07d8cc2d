// What stands around the form's fields: a dialog's buttons, or the drawer's heading and three choices.
#include "ui/runs/approach_choices.h"
#include "ui/runs/train_form.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QScrollArea>
#include <QToolButton>

namespace epilogue {

// The dialog's title is the form's heading.
void TrainForm::layOutAsDialog() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_start, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &TrainForm::cancelled);
    m_form->setContentsMargins(space::wide, space::wide, space::wide, 0);
    setLayout(column({{makeScrollArea(m_form), 1}, withMargin(row({buttons}), space::wide)}, 0));
}

void TrainForm::layOutAsDrawer() {
    m_approaches = new ApproachChoices;
    m_approaches->setContentsMargins(space::wide, 0, space::wide, 0);
    QAction* dismiss = makeAction(this, "closeDrawer", tr("Close"), {Qt::Key_Escape});
    QBoxLayout* heading = row({{makeLabel(tr("New run"), Role::Heading), 1}, makeButton(dismiss)});
    heading->setContentsMargins(space::wide, space::normal, space::wide, space::tight);
    QBoxLayout* foot = row({m_start});
    foot->setContentsMargins(space::wide, space::normal, space::wide, space::normal);
    setLayout(
        column({heading, {makeScrollArea(column({m_approaches, {m_form, 1}}, space::tight)), 1}, foot}, 0));
    connect(dismiss, &QAction::triggered, this, &TrainForm::cancelled);
    connect(m_approaches, &ApproachChoices::chosen, this, [this](Approach approach) {
        Settings kept = changedOptions();
        kept.remove(u"input"_s); // Whether the plot is read is what was just chosen.
        kept.remove(u"plot"_s);
        m_model->setValue(firstModelFor(approach));
        showOptions(kept);
        refresh();
    });
}

void TrainForm::focusFirstChoice() {
    if (m_approaches != nullptr) {
        m_approaches->focusChoice();
    }
}

void TrainForm::showApproach() {
    const auto approach =
        approachOf({.model = modelKey(), .settings = settings(), .corpus = m_corpus->value()});
    if (m_approaches != nullptr && approach) {
        m_approaches->setApproach(*approach);
    }
}

} // namespace epilogue
