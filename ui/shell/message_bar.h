// Errors and notices that float above the foot of the window. They move nothing, block nothing and can be
// copied.
#pragma once

#include <QWidget>

#include <functional>

class QFrame;
class QScrollArea;

namespace epilogue {

/// It hides while it is disabled or has no message.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    explicit MessageBar(QWidget* window);

    /// Stays until it is dismissed or dropped.
    void showFailure(const QString& message);
    /// One of a single line goes by itself after a while.
    void showNotice(const QString& message);
    /// The longer notices then go after a while too.
    void letNoticesGo();
    /// `seen` says whether the user has pressed a key or a button since the failure appeared.
    void dropFailures(const std::function<bool(const QString& message, bool seen)>& isStale);
    void clear();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* add(const QString& message, bool failure);
    [[nodiscard]] QList<QFrame*> messages() const;
    void place();

    QScrollArea* m_area;
};

} // namespace epilogue
