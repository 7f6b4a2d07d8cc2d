#include "ui/workspace/workspace.h"

#include "core/project/run_owners.h"

namespace epilogue {

using namespace std::chrono_literals;

Workspace::Workspace(const QString& path, Overview overview)
    : m_path(path), m_overview(std::move(overview)), m_selection(Selection().within(m_overview)),
      m_reader(path), m_writer(path), m_findings(path) {
    connect(&m_findings, &FindingsKeeper::found, this, &Workspace::changed);
    for (const ProjectThread* thread : {&m_reader, &m_writer}) {
        connect(thread->worker(), &SerialWorker::failed, this, &Workspace::failed);
    }
    m_pollTimer.callOnTimeout(this, &Workspace::poll);
    m_pollTimer.start(200ms);
    // A terminal's run that is killed writes nothing more, so nothing else would show that it has ended.
    m_abandonedRunsTimer.callOnTimeout(this, [this] {
        if (!m_overview.runs.empty()) {
            write(recordEndedRuns);
        }
    });
    m_abandonedRunsTimer.start(5s);
}

Workspace::~Workspace() = default;

void Workspace::select(const Selection& selection) {
    if (const Selection valid = selection.within(m_overview); valid != m_selection) {
        m_selection = valid;
        Q_EMIT changed();
    }
}

void Workspace::write(const std::function<void(Project&)>& change) {
    write(
        this,
        [change](Project& project) {
            change(project);
            return true;
        },
        [](bool /*done*/) {});
}

JobId Workspace::submit(QObject* receiver, const QString& title, Route route, const Work& work,
                        const std::function<void()>& then, const std::function<void()>& otherwise) {
    return m_jobs.submit({.title = title,
                          .route = route,
                          .work =
                              [work, path = m_path](const Monitor& monitor) {
                                  Project project = Project::open(path, monitor.stop);
                                  work(project, monitor);
                              },
                          .done =
                              [this, alive = QPointer(receiver), then, otherwise](const JobOutcome& outcome) {
                                  if (!outcome.error.isEmpty()) {
                                      Q_EMIT failed(outcome.error);
                                  }
                                  refresh(this, [alive, next = outcome.succeeded() ? then : otherwise] {
                                      if (alive && next) {
                                          next();
                                      }
                                  });
                              }});
}

void Workspace::startAnnouncedJob(const QString& title, Route route,
                                  const std::function<QString(Project&, const Monitor&)>& work) {
    startJob(this, title, route, work, [this](const QString& notice) { Q_EMIT noticed(notice); });
}

// In short steps, between the user's own changes. After a failure, the first search does the rest.
void Workspace::indexWords() {
    const auto lacking = std::ranges::find(m_overview.datasets, false, &Dataset::indexed);
    if (m_indexing || m_overview.readOnly || lacking == m_overview.datasets.end()) {
        return;
    }
    m_indexing = true;
    write(
        this, [dataset = lacking->id](Project& project) { return indexMoreWords(project, dataset); },
        [this](int /*left*/) {
            m_indexing = false;
            indexWords();
        });
}

void Workspace::poll() {
    m_reader.request(
        m_polling, [](Project& project) { return project.revision(); },
        [this](std::int64_t revision) {
            if (m_revision != revision) {
                m_revision = revision;
                refresh(this, {});
            }
        });
}

void Workspace::refresh(QObject* receiver, const std::function<void()>& then) {
    m_reader.post(receiver, readOverview, [this, then](Overview overview) {
        if (overview != m_overview) {
            m_overview = std::move(overview);
            m_selection = m_selection.within(m_overview);
            Q_EMIT changed();
        }
        Q_EMIT written();
        indexWords();
        if (then) {
            then();
        }
    });
}

} // namespace epilogue
