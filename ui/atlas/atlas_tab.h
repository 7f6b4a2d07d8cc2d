// The base of an atlas's tabs, which bring themselves up to date only while they are visible.
#pragma once

#include "ui/atlas/atlas_session.h"

#include <QEvent>

namespace epilogue {

class AtlasTab : public QWidget {
public:
    explicit AtlasTab(AtlasSession& session) : m_session(session) {
        connect(&session, &AtlasSession::themeChanged, this, &AtlasTab::displayIfVisible);
        connect(&session, &AtlasSession::systemsChanged, this, &AtlasTab::displayIfVisible);
    }

protected:
    virtual void display() = 0;

    void displayIfVisible() {
        if (isVisible() && m_session.contents().stories) {
            display();
        }
    }

    [[nodiscard]] AtlasSession& session() const { return m_session; }

    void showEvent(QShowEvent* /*event*/) override { displayIfVisible(); }

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::StyleChange) {
            displayIfVisible();
        }
    }

private:
    AtlasSession& m_session;
};

} // namespace epilogue
