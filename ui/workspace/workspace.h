// An open project as the pages see it: what it holds, what is selected, and the threads that work on it.
#pragma once

#include "core/jobs/job_queue.h"
#include "core/project/item_search.h"
#include "ui/workspace/project_thread.h"
#include "ui/workspace/selection.h"

#include <QTimer>
#include <QWidget>

namespace epilogue {

/// The file is the only truth. Jobs, edits and other programs all write to it, and the workspace notices.
/// So a curve looks the same live as after reopening, and a run started in a terminal appears here too.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(const QString& path, Overview overview);
    ~Workspace() override;

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const Overview& overview() const { return m_overview; }
    [[nodiscard]] const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

    [[nodiscard]] JobQueue& jobs() { return m_jobs; }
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

    /// Runs long work with a connection of its own. `then` follows if it succeeds, and `otherwise` if it is
    /// stopped or fails. A failure is announced.
    JobId startJob(const QString& title, Route route,
                   const std::function<void(Project&, const Monitor&)>& work,
                   const std::function<void()>& then = {}, const std::function<void()>& otherwise = {});

    /// The same, for work that returns a notice to show once it has succeeded.
    void startAnnouncedJob(const QString& title, Route route,
                           const std::function<QString(Project&, const Monitor&)>& work);

Q_SIGNALS:
    /// The overview or the selection is different.
    void changed();
    /// Anything at all was written to the file, such as a point of a curve.
    void written();

    /// They are queued in the file. The Train page starts their jobs.
    void runsQueued(const std::vector<epilogue::Run>& runs);

    void failed(const QString& message);
    void noticed(const QString& message);

    /// Ways for one page to send the user to another.
    void importRequested();
    void itemsRequested(const epilogue::ItemQuery& query);
    void trainingRequested(const QString& model);
    void resultsRequested();
    void attentionRequested();
    /// The window is to own the screen, and show nothing else until it is destroyed.
    void takeoverRequested(QWidget* screen);

private:
    void poll();
    void refresh(QObject* receiver, const std::function<void()>& then);

    QString m_path;
    Overview m_overview;
    Selection m_selection;
    std::int64_t m_revision = -1;
    QTimer m_pollTimer;
    QTimer m_abandonedRunsTimer;
    ProjectThread m_reader;
    ProjectThread m_writer;
    Channel m_polling;
    JobQueue m_jobs;
};

} // namespace epilogue
