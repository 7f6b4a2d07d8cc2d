// A study's accuracies and agreement, and the paragraph and the table that go into a paper.
#pragma once

#include "core/study/results.h"

#include <QWidget>

class QLabel;

namespace epilogue {

class BarChart;

class FindingsTab : public QWidget {
    Q_OBJECT

public:
    FindingsTab();

    void setResults(const StudyResults& results, const QString& methods);

Q_SIGNALS:
    void exportRequested();

private:
    BarChart* m_chart;
    QLabel* m_named;
    QLabel* m_methods;
};

} // namespace epilogue
