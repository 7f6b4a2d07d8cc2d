#include "core/jobs/job_queue.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace epilogue {

/// One job, its thread, and the state that the two threads share.
class JobQueue::Worker {
public:
    using Clock = std::chrono::steady_clock;

    Worker(JobId id, Job job)
        : m_job(std::move(job)), m_status{.id = id, .route = m_job.route, .title = m_job.title} {}

    [[nodiscard]] const Job& job() const { return m_job; }
    [[nodiscard]] bool started() const { return m_thread.joinable(); }
    [[nodiscard]] bool stopRequested() const { return m_stop.stop_requested(); }
    void requestStop() { m_stop.request_stop(); }

    void start(std::function<void(const JobOutcome&)> finished) {
        m_thread = std::jthread([this, finished = std::move(finished)] { finished(execute()); });
    }

    void setPaused(bool paused) {
        {
            const std::scoped_lock lock(m_mutex);
            m_paused = paused;
        }
        m_resumed.notify_all();
    }

    [[nodiscard]] JobStatus status() const {
        const std::scoped_lock lock(m_mutex);
        JobStatus status = m_status;
        if (stopRequested()) {
            status.state = JobState::Stopping;
        } else if (started()) {
            status.state = m_paused ? JobState::Paused : JobState::Running;
        }
        return status;
    }

private:
    JobOutcome execute() {
        m_start = Clock::now();
        try {
            m_job.work({.sink = std::bind_front(&Worker::report, this), .stop = m_stop.get_token()});
            return {};
        } catch (const Stopped&) {
            return {.stopped = true};
        } catch (const std::exception& error) {
            return {.error = messageOf(error)};
        }
    }

    void report(double fraction, const QString& activity) {
        constexpr std::chrono::seconds warmUp(1);
        std::unique_lock lock(m_mutex);
        if (fraction < m_status.fraction - 0.5) { // The real work, after a download, is timed afresh.
            m_start = Clock::now();
            m_status.timeLeft.reset();
        }
        m_status.fraction = fraction;
        m_status.activity = activity;
        const Clock::time_point now = Clock::now();
        if (fraction > 0 && now - m_start > warmUp) {
            m_status.timeLeft =
                std::chrono::ceil<std::chrono::seconds>((now - m_start) * (1 - fraction) / fraction);
        }
        m_resumed.wait(lock, m_stop.get_token(), [this] { return !m_paused; });
        m_start += Clock::now() - now; // A pause must not count towards the estimate.
    }

    Job m_job;
    std::stop_source m_stop;
    Clock::time_point m_start;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_resumed;
    JobStatus m_status;
    bool m_paused = false;
    std::jthread m_thread; // Last, so that it is joined before the rest is destroyed.
};

JobQueue::JobQueue(QObject* parent) : QObject(parent) {}

JobQueue::~JobQueue() {
    for (const auto& [id, worker] : m_workers) {
        worker->requestStop();
    }
    startWaitingJobs();
}

JobId JobQueue::submit(Job job) {
    const JobId id{++m_submitted};
    m_workers.emplace(id, std::make_unique<Worker>(id, std::move(job)));
    startWaitingJobs();
    Q_EMIT changed();
    return id;
}

void JobQueue::stop(JobId id) {
    if (const auto found = m_workers.find(id); found != m_workers.end()) {
        found->second->requestStop();
        startWaitingJobs();
        Q_EMIT changed();
    }
}

void JobQueue::setPaused(JobId id, bool paused) {
    if (const auto found = m_workers.find(id); found != m_workers.end() && found->second->started()) {
        found->second->setPaused(paused);
        Q_EMIT changed();
    }
}

void JobQueue::setWidth(Lane lane, int width) {
    m_widths[lane] = width;
    startWaitingJobs();
    Q_EMIT changed();
}

std::vector<JobStatus> JobQueue::statuses() const {
    std::vector<JobStatus> statuses;
    statuses.reserve(m_workers.size());
    for (const auto& [id, worker] : m_workers) {
        statuses.push_back(worker->status());
    }
    return statuses;
}

std::optional<JobStatus> JobQueue::status(JobId id) const {
    const auto found = m_workers.find(id);
    return found == m_workers.end() ? std::nullopt : std::optional(found->second->status());
}

void JobQueue::startWaitingJobs() {
    std::map<Route, int> ahead;
    for (const auto& [id, worker] : m_workers) {
        const Route route = worker->job().route;
        const bool hasRoom = ahead[route]++ < (route.gpu ? 1 : m_widths[route.lane]);
        if (!worker->started() && (hasRoom || worker->stopRequested())) {
            worker->start([this, id](const JobOutcome& outcome) {
                QMetaObject::invokeMethod(
                    this, [this, id, outcome] { finish(id, outcome); }, Qt::QueuedConnection);
            });
        }
    }
}

void JobQueue::finish(JobId id, const JobOutcome& outcome) {
    const auto done = m_workers.at(id)->job().done;
    m_workers.erase(id);
    startWaitingJobs();
    Q_EMIT changed();
    if (done) {
        done(outcome);
    }
}

} // namespace epilogue
