// An open project as the pages see it: what it holds, what is selected, and the threads that work on it.
#pragma once

#include "core/jobs/job_queue.h"
#include "core/project/item_search.h"
#include "ui/workspace/findings_keeper.h"
#include "ui/workspace/job_channel.h"
#include "ui/workspace/project_thread.h"
#include "ui/workspace/run_scheduler.h"
#include "ui/workspace/selection.h"
#include "ui/workspace/slurm_watch.h"

#include <QTimer>
#include <QWidget>

namespace epilogue {

/// The file is the only truth. Jobs, edits and other programs all write to it, and the workspace notices.
/// So a curve looks the same live as after reopening, and a run started in a terminal appears here too.
class Workspace : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Project&, const Monitor&)>;

    Workspace(const QString& path, Overview overview);
    ~Workspace() override;

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const Overview& overview() const { return m_overview; }
    [[nodiscard]] const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

    /// The findings that are known so far. `changed` is emitted as more arrive.
    [[nodiscard]] const Findings& findings() { return m_findings.findingsFor(m_overview); }

    /// How many edited stories only a page holds. The window asks before it lets them go.
    [[nodiscard]] int unsavedStories() const { return m_unsavedStories; }
    void setUnsavedStories(int count) { m_unsavedStories = count; }

    [[nodiscard]] JobQueue& jobs() { return m_jobs; }
    [[nodiscard]] RunScheduler& scheduler() { return m_scheduler; }
    [[nodiscard]] SlurmWatch& slurm() { return m_slurm; }
    /// For quick queries.
    [[nodiscard]] ProjectThread& reader() { return m_reader; }

    /// Makes a quick change. `then` is given its result once the overview shows it.
    template <class Change, class Then>
    void write(QObject* receiver, Change change, Then then) {
        m_writer.post(receiver, std::move(change), [this, receiver, then = std::move(then)](auto result) {
            refresh(receiver, [then, result = std::move(result)] { then(result); });
        });
    }
    void write(const std::function<void(Project&)>& change);

    /// Runs long work with a connection of its own. A failure is announced.
    JobId startJob(const QString& title, Route route, const Work& work) {
        return submit(this, title, route, work, {}, {});
    }
    /// The same, for work with a value. If the receiver still exists once the overview shows what the job
    /// wrote, `then` is given the value, or `otherwise` is called after a stop or a failure.
    template <class Task, class Then>
    JobId startJob(QObject* receiver, const QString& title, Route route, Task task, Then then,
                   const std::function<void()>& otherwise = {}) {
        const auto value = std::make_shared<std::invoke_result_t<Task, Project&, const Monitor&>>();
        return submit(
            receiver, title, route,
            [task = std::move(task), value](Project& project, const Monitor& monitor) {
                *value = task(project, monitor);
            },
            [then = std::move(then), value] { then(std::move(*value)); }, otherwise);
    }
    /// The same, in place of the channel's last job.
    template <class Task, class Then>
    void startJob(
        JobChannel& channel, const QString& title, Task task, Then then,
        const std::function<void()>& otherwise = [] {}) {
        channel.cancel();
        channel.m_receiver = std::make_unique<QObject>();
        channel.m_queue = &m_jobs;
        const auto ending = [&channel](auto call) {
            return [&channel, call = std::move(call)](auto&&... value) {
                channel.m_receiver.reset();
                call(std::forward<decltype(value)>(value)...);
            };
        };
        channel.m_job = startJob(channel.m_receiver.get(), title, Lane::Interactive, std::move(task),
                                 ending(std::move(then)), ending(otherwise));
    }

    /// The same, for work that returns a notice to show once it has succeeded.
    void startAnnouncedJob(const QString& title, Route route,
                           const std::function<QString(Project&, const Monitor&)>& work);

Q_SIGNALS:
    /// The overview, the selection or a finding is different.
    void changed();
    /// Anything at all was written to the file, such as a point of a curve.
    void written();

    void failed(const QString& message);
    void noticed(const QString& message);

    /// The user has gone to another page.
    void pageChanged();
    void auditShown();

    /// Ways for one page to send the user to another.
    void importRequested();
    void itemsRequested(const epilogue::ItemQuery& query);
    void trainingRequested(const QString& model);
    void auditRequested();
    void resultsRequested();
    void attentionRequested();
    void repairRequested(epilogue::DatasetId dataset, const QString& title,
                         const std::vector<int>& positions);
    void studyRequested(epilogue::StudyId study);
    /// The window is to own the screen, and show nothing else until it is destroyed.
    void takeoverRequested(QWidget* screen);

private:
    JobId submit(QObject* receiver, const QString& title, Route route, const Work& work,
                 const std::function<void()>& then, const std::function<void()>& otherwise);
    void poll();
    void indexWords();
    void refresh(QObject* receiver, const std::function<void()>& then);

    QString m_path;
    Overview m_overview;
    Selection m_selection;
    std::int64_t m_revision = -1;
    int m_unsavedStories = 0;
    bool m_indexing = false;
    QTimer m_pollTimer;
    QTimer m_abandonedRunsTimer;
    ProjectThread m_reader;
    ProjectThread m_writer;
    Channel m_polling;
    FindingsKeeper m_findings;
    RunScheduler m_scheduler{*this};
    SlurmWatch m_slurm{*this};
    JobQueue m_jobs;
};

} // namespace epilogue
