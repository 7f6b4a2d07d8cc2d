// Errors and notices across the top of the window. They block nothing and can be copied.
#pragma once

#include <QWidget>

namespace epilogue {

class MessageBar : public QWidget {
    Q_OBJECT

public:
    MessageBar();

    /// Stays until it is dismissed.
    void showFailure(const QString& message);
    /// One of a single line goes by itself after a while.
    void showNotice(const QString& message);
    void clear();

private:
    QWidget* add(const QString& message, bool failure);
};

} // namespace epilogue
