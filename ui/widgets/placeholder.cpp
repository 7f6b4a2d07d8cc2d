#include "ui/widgets/placeholder.h"

#include "ui/widgets/controls.h"

namespace epilogue {

Placeholder::Placeholder(QWidget* contents)
    : m_heading(makeLabel({}, Role::Heading)), m_text(makeParagraph({}, Role::Muted)),
      m_button(makeButton("placeholderButton", {}, Role::Primary)) {
    constexpr int textWidth = 420;
    m_heading->setAlignment(Qt::AlignCenter);
    m_text->setAlignment(Qt::AlignCenter);
    m_text->setFixedWidth(textWidth);
    addWidget(contents);
    addWidget(makeFrame(Role::Card,
                        column({Stretch{}, m_heading, row({Stretch{}, m_text, Stretch{}}),
                                row({Stretch{}, m_button, Stretch{}}), Stretch{}}),
                        space::wide));
    // A copy runs, since the action may replace itself.
    connect(m_button, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_action)); });
}

void Placeholder::showContents() {
    setCurrentIndex(0);
}

void Placeholder::showMessage(const QString& heading, const QString& text, const QString& buttonText,
                              std::function<void()> action) {
    m_heading->setText(heading);
    m_text->setText(text);
    m_button->setText(buttonText);
    m_button->setVisible(!buttonText.isEmpty());
    m_action = std::move(action);
    setCurrentIndex(1);
}

} // namespace epilogue
