#include "ui/shell/commands.h"

#include "core/base/tr.h"

#include <QAction>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace epilogue {
namespace {

QString withoutMnemonic(const QString& text) {
    return QAction(text).iconText();
}

/// The page of the workbench that holds a widget, if any.
const QWidget* pageOf(const QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (widget->parent() != nullptr && widget->parent()->objectName() == "pages"_L1) {
            return widget;
        }
    }
    return nullptr;
}

/// Opens the page and the tabs that hold a widget.
void reveal(QWidget* widget) {
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        if (auto* tabs = qobject_cast<QTabWidget*>(widget->parent()->parent())) {
            if (const int tab = tabs->indexOf(widget); tabs->isTabEnabled(tab) && tabs->isTabVisible(tab)) {
                tabs->setCurrentIndex(tab);
            }
        } else if (pageOf(widget) == widget) {
            qobject_cast<QStackedWidget*>(widget->parent())->setCurrentWidget(widget);
        }
    }
}

class Collector {
public:
    void add(QAction* action) {
        if (action->text().isEmpty() || action->menu() != nullptr) {
            return;
        }
        auto* owner = qobject_cast<QWidget*>(action->parent());
        // Every table and chart has the same two, so those say whose they are.
        const bool shared = action->shortcutContext() == Qt::WidgetShortcut && owner != nullptr;
        const Command command{
            .text = shared ? Tr::tr("%1: %2").arg(action->iconText(), owner->accessibleName())
                           : action->iconText(),
            .detail = QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
            .target = action,
            .perform = [action] { action->trigger(); }};
        const bool shown = std::ranges::any_of(action->associatedObjects(), [](QObject* each) {
            const auto* widget = qobject_cast<QWidget*>(each);
            return qobject_cast<QMenu*>(each) != nullptr || (widget != nullptr && widget->isVisible());
        });
        if (shown && action->isEnabled()) {
            m_atHand.push_back(command);
        } else if (!shown && !shared) {
            addElsewhere(command, owner, {});
        }
    }

    void add(QPushButton* button) {
        const Command command{.text = withoutMnemonic(button->text()),
                              .detail = button->shortcut().toString(QKeySequence::NativeText),
                              .target = button,
                              .perform = [button] { button->click(); }};
        if (button->isVisible() && button->isEnabled()) {
            m_atHand.push_back(command);
        } else if (!button->isVisible() && !button->isHidden() &&
                   button->objectName() != "placeholderButton"_L1) {
            // One that acts without asking only takes the focus, since its page has not been seen yet.
            addElsewhere(command, button, [button] {
                button->setFocus();
                if (button->isVisible() && button->text().endsWith(u'…')) {
                    button->click();
                }
            });
        }
    }

    void add(QTabBar* tabs) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (!tabs->isTabVisible(tab) || !tabs->isTabEnabled(tab)) {
                continue;
            }
            const Command command{.text = withoutMnemonic(tabs->tabText(tab)),
                                  .target = tabs,
                                  .perform = [tabs, tab] { tabs->setCurrentIndex(tab); }};
            if (tabs->isVisible()) {
                m_atHand.push_back(command);
            } else if (const auto* holder = qobject_cast<QTabWidget*>(tabs->parent())) {
                addElsewhere(command, holder->widget(tab), {});
            }
        }
    }

    [[nodiscard]] std::vector<Command> distinct() const {
        std::vector<Command> commands;
        for (const auto* group : {&m_atHand, &m_elsewhere}) {
            for (const Command& command : *group) {
                if (std::ranges::count(commands, command.text, &Command::text) == 0) {
                    commands.push_back(command);
                }
            }
        }
        return commands;
    }

private:
    void addElsewhere(const Command& command, QWidget* place, const std::function<void()>& then) {
        if (const QWidget* page = pageOf(place); page != nullptr && !command.text.isEmpty()) {
            m_elsewhere.push_back({.text = page->accessibleName() + u" → "_s + command.text,
                                   .detail = command.detail,
                                   .target = place,
                                   .perform = [place, then] {
                                       reveal(place);
                                       if (then) {
                                           then();
                                       }
                                   }});
        }
    }

    std::vector<Command> m_atHand;
    std::vector<Command> m_elsewhere;
};

} // namespace

std::vector<Command> commandsOf(const QWidget& window) {
    Collector collector;
    const auto add = [&](auto* source) { collector.add(source); };
    std::ranges::for_each(window.findChildren<QAction*>(), add);
    std::ranges::for_each(window.findChildren<QPushButton*>(), add);
    std::ranges::for_each(window.findChildren<QTabBar*>(), add);
    return collector.distinct();
}

} // namespace epilogue
