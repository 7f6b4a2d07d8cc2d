// Looks at Slurm's queues in the background. It connects only to hosts that the user has sent it to since the
// project was opened.
#pragma once

#include "ui/workspace/project_thread.h"

#include <QTime>

#include <map>

namespace epilogue {

class Workspace;

class SlurmWatch : public QObject {
    Q_OBJECT

public:
    struct Host {
        bool watched = false;
        QString problem; ///< Why the last look failed, if it did.
        QTime answered;  ///< When a look last succeeded.
        int looks = 0;   ///< Since the last change between success and failure.
        int round = 0;   ///< A look that was planned in an earlier round is dropped.
    };

    explicit SlurmWatch(Workspace& workspace);
    /// Ends a connection at once. The jobs go on.
    ~SlurmWatch() override;

    /// Looks now, and again until that host has none of the project's runs.
    void watch(const QString& host);
    [[nodiscard]] Host stateOf(const QString& host) const;

Q_SIGNALS:
    void changed();

private:
    struct Look;

    void look(const QString& host, int round);
    void noteLook(const QString& host, int round, const Look& look);

    Workspace& m_workspace;
    std::map<QString, Host> m_hosts;
    std::stop_source m_closing;
    ProjectThread m_thread;
};

} // namespace epilogue
