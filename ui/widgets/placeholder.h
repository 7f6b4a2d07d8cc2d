// Shows a widget or, while it has nothing to show, says what it will show and offers the way there.
#pragma once

#include <QStackedWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace epilogue {

class Placeholder : public QStackedWidget {
public:
    explicit Placeholder(QWidget* contents);

    void showContents();
    /// There is a button only if it has a text.
    void showMessage(const QString& heading, const QString& text, const QString& buttonText = {},
                     std::function<void()> action = {});

private:
    QLabel* m_heading;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace epilogue
