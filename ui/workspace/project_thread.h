// A thread with its own connection to the project, so that the GUI thread never waits for the disk.
#pragma once

#include "core/jobs/serial_worker.h"
#include "core/project/project.h"

#include <optional>

namespace epilogue {

class ProjectThread {
public:
    explicit ProjectThread(QString path) : m_path(std::move(path)) {}

    /// As in SerialWorker, but the task is given the project.
    template <class Task, class Deliver>
    void request(Channel& channel, Task task, Deliver deliver) {
        m_worker.request(
            channel, [this, task = std::move(task)] { return task(project()); }, std::move(deliver));
    }

    template <class Task, class Deliver>
    void post(QObject* receiver, Task task, Deliver deliver) {
        m_worker.post(
            receiver, [this, task = std::move(task)] { return task(project()); }, std::move(deliver));
    }

    [[nodiscard]] const SerialWorker* worker() const { return &m_worker; }

private:
    Project& project() { return m_project ? *m_project : m_project.emplace(Project::open(m_path)); }

    QString m_path;
    std::optional<Project> m_project;
    SerialWorker m_worker; // Last, so that its tasks end before the connection closes.
};

} // namespace epilogue
