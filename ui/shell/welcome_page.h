// What the window shows while no project is open.
#pragma once

#include <QWidget>

namespace epilogue {

class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

Q_SIGNALS:
    void sampleRequested();
    void newRequested();
    void benchmarkRequested();
    void openRequested();
    void recentRequested(const QString& path);
};

} // namespace epilogue
