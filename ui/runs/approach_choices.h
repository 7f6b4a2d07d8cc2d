// The three choices that the form for a new run starts from.
#pragma once

#include "ui/runs/model_names.h"

#include <QWidget>

class QButtonGroup;

namespace epilogue {

class ApproachChoices : public QWidget {
    Q_OBJECT

public:
    ApproachChoices();

    void setApproach(Approach approach);
    void focusChoice();

Q_SIGNALS:
    /// Emitted for the user's choices only.
    void chosen(epilogue::Approach approach);

private:
    QButtonGroup* m_buttons;
};

} // namespace epilogue
