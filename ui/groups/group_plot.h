// A system's accuracy for each value of a field, as a sorted plot of intervals.
#pragma once

#include "core/systems/groups.h"
#include "ui/widgets/interval_rows.h"
#include "ui/widgets/picker.h"

class QLabel;

namespace epilogue {

class IntervalTable;

class GroupPlot : public QWidget {
    Q_OBJECT

public:
    GroupPlot();

    /// The pointers must stay valid until the next call. The first system is shown until another is picked.
    void setContents(const QStringList& fields, const LabelledItems* labelled,
                     std::vector<const System*> systems);

Q_SIGNALS:
    void chosen(const QString& field, const epilogue::FieldGroup& group);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void display();
    [[nodiscard]] std::vector<IntervalRow> rowsFor(const System& system) const;

    const LabelledItems* m_labelled = nullptr;
    std::vector<const System*> m_systems;
    GroupedAccuracy m_grouped;
    Picker<QString>* m_field;
    Picker<QString>* m_system;
    QLabel* m_conclusion;
    IntervalTable* m_table;
    QLabel* m_legend;
};

} // namespace epilogue
