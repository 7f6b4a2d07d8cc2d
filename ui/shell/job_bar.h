// The strip along the bottom: the jobs under way with their progress and a way to stop them, and the device.
#pragma once

#include "core/jobs/job_queue.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace epilogue {

class JobBar : public QFrame {
    Q_OBJECT

public:
    explicit JobBar(JobQueue& jobs);

    /// What it names while nothing is training.
    void setUsualDevice(std::optional<int> gpu);

private:
    struct Line {
        QWidget* widget = nullptr;
        QLabel* text = nullptr;
        QLabel* timeLeft = nullptr;
        QProgressBar* progress = nullptr;
        QToolButton* stop = nullptr;
        JobId job{};
    };

    void refresh();
    static void showJob(Line& line, const JobStatus& job);

    JobQueue& m_jobs;
    std::array<Line, 3> m_lines;
    QLabel* m_summary;
    QLabel* m_device;
    std::optional<int> m_usualGpu;
    QTimer m_ticks;
};

} // namespace epilogue
