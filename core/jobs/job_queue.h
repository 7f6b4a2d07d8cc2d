// Runs long work on worker threads, with progress, time left, pausing and stopping.
#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <chrono>
#include <map>
#include <memory>
#include <optional>

namespace epilogue {

enum class JobId : std::uint32_t {};

/// Jobs wait only for others in their own lane, so that an import never sits behind hours of training.
enum class Lane : std::uint8_t { Training, Importing, Interactive, Serving };

/// Each GPU has a line of its own, one job wide.
struct Route {
    Route(Lane itsLane = Lane::Interactive, std::optional<int> itsGpu = std::nullopt)
        : lane(itsLane), gpu(itsGpu) {}

    Lane lane;
    std::optional<int> gpu;

    auto operator<=>(const Route&) const = default;
};

enum class JobState : std::uint8_t { Waiting, Running, Paused, Stopping };

struct JobStatus {
    JobId id{};
    Route route;
    QString title;
    JobState state = JobState::Waiting;
    double fraction = 0;
    QString activity;
    std::optional<std::chrono::seconds> timeLeft;
};

struct JobOutcome {
    bool stopped = false;
    QString error;

    [[nodiscard]] bool succeeded() const { return !stopped && error.isEmpty(); }
};

struct Job {
    QString title;
    Route route;
    /// Runs on a thread of its own, exactly once: a job stopped while waiting starts with its stop already
    /// requested, so that it can record that itself.
    std::function<void(const Monitor&)> work;
    /// Runs on the queue's thread afterwards, unless the queue is gone.
    std::function<void(const JobOutcome&)> done;
};

/// Every function is for the thread that the queue lives on.
class JobQueue : public QObject {
    Q_OBJECT

public:
    explicit JobQueue(QObject* parent = nullptr);
    /// Stops every job and waits for it.
    ~JobQueue() override;

    JobId submit(Job job);
    void stop(JobId id);
    /// A paused job keeps its place, so pausing frees the processor and does not start the next job.
    void setPaused(JobId id, bool paused);
    /// How many of the lane's jobs may run at once on the CPU.
    void setWidth(Lane lane, int width);

    /// The unfinished jobs, oldest first.
    [[nodiscard]] std::vector<JobStatus> statuses() const;
    [[nodiscard]] std::optional<JobStatus> status(JobId id) const;
    [[nodiscard]] bool idle() const { return m_workers.empty(); }

Q_SIGNALS:
    /// A job was added, removed or changed its state. Progress is not announced; poll for it.
    void changed();

private:
    class Worker;

    void startWaitingJobs();
    void finish(JobId id, const JobOutcome& outcome);

    std::map<JobId, std::unique_ptr<Worker>> m_workers;
    std::map<Lane, int> m_widths{
        {Lane::Training, 1}, {Lane::Importing, 1}, {Lane::Interactive, 2}, {Lane::Serving, 16}};
    std::uint32_t m_submitted = 0;
};

} // namespace epilogue
