#include "ui/shell/message_bar.h"

#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QApplication>
#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace epilogue {
namespace {

constexpr const char* failureProperty = "isFailure";
constexpr const char* seenProperty = "seen";
constexpr std::chrono::seconds readingTime(8);

} // namespace

MessageBar::MessageBar(QWidget* window) : QWidget(window), m_area(makeScrollArea(column({}, space::tight))) {
    setLayout(column({m_area}, 0));
    hide();
    m_area->setAccessibleName(tr("Messages"));
    QApplication::instance()->installEventFilter(this);
    QScrollBar* scroller = m_area->verticalScrollBar();
    connect(scroller, &QScrollBar::rangeChanged, scroller,
            [scroller](int /*first*/, int last) { scroller->setValue(last); });
}

QList<QFrame*> MessageBar::messages() const {
    return m_area->widget()->findChildren<QFrame*>(Qt::FindDirectChildrenOnly);
}

// As high as its messages, but it scrolls before it would hide much of the page.
void MessageBar::place() {
    constexpr int mostLines = 9;
    constexpr int widest = 680;
    const QSize room = parentWidget()->size();
    const int wide = std::min(widest, room.width() - (2 * space::section));
    const int high =
        std::clamp(m_area->widget()->heightForWidth(wide), 0, mostLines * fontMetrics().lineSpacing());
    const int aboveTheJobs = 3 * fontMetrics().lineSpacing();
    setGeometry((room.width() - wide) / 2, room.height() - high - aboveTheJobs, wide, high);
    setVisible(isEnabled() && !messages().isEmpty());
    raise();
}

bool MessageBar::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::KeyPress || type == QEvent::Drop) {
        std::ranges::for_each(messages(), [](QFrame* frame) { frame->setProperty(seenProperty, true); });
    } else if ((type == QEvent::Resize && watched == parent()) ||
               (type == QEvent::EnabledChange && watched == this)) {
        place();
    }
    return false;
}

void MessageBar::dropFailures(const std::function<bool(const QString&, bool)>& isStale) {
    for (QFrame* frame : messages()) {
        if (frame->property(failureProperty).toBool() &&
            isStale(frame->accessibleName(), frame->property(seenProperty).toBool())) {
            delete frame;
        }
    }
}

void MessageBar::showFailure(const QString& message) {
    add(message, true);
}

void MessageBar::showNotice(const QString& message) {
    QWidget* shown = add(message, false);
    if (!message.contains(u'\n')) {
        QTimer::singleShot(readingTime, shown, &QObject::deleteLater);
    }
}

void MessageBar::letNoticesGo() {
    for (QFrame* frame : messages()) {
        if (!frame->property(failureProperty).toBool()) {
            QTimer::singleShot(readingTime, frame, &QObject::deleteLater);
        }
    }
}

void MessageBar::clear() {
    qDeleteAll(messages());
}

QWidget* MessageBar::add(const QString& message, bool failure) {
    constexpr int mostMessages = 4;
    const QList<QFrame*> older = messages();
    for (QFrame* frame : older) {
        if (frame->accessibleName() == message || (frame == older.front() && older.size() >= mostMessages)) {
            delete frame;
        }
    }
    QToolButton* dismiss = named(new QToolButton, "dismiss", tr("Dismiss"));
    dismiss->setIcon(themedIcon(u"close"_s));
    dismiss->setAutoRaise(true);
    QBoxLayout* contents =
        row({{named(makeParagraph(message), failure ? "failure" : "notice", {}), 1}, dismiss});
    if (failure) {
        contents->insertWidget(0, makeLabel(tr("Error"), Role::Heading));
    }
    QFrame* frame = makeFrame(failure ? Role::Failure : Role::Notice, contents, 0);
    contents->setContentsMargins(space::wide, space::normal, space::normal, space::normal);
    frame->setAccessibleName(message);
    frame->setProperty(failureProperty, failure);
    m_area->widget()->layout()->addWidget(frame);
    frame->show();
    place();
    connect(frame, &QObject::destroyed, this, &MessageBar::place, Qt::QueuedConnection);
    connect(dismiss, &QToolButton::clicked, frame, &QObject::deleteLater);
    QAccessibleAnnouncementEvent announcement(this, message);
    QAccessible::updateAccessibility(&announcement);
    return frame;
}

} // namespace epilogue
