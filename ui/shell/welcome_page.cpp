#include "ui/shell/welcome_page.h"

#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>

namespace epilogue {

WelcomePage::WelcomePage() {
    constexpr int logoSize = 56;
    constexpr int contentWidth = 600;
    constexpr int recentShown = 4;
    QLabel* logo = makeLabel();
    logo->setPixmap(themedIcon(u"epilogue"_s).pixmap(logoSize));
    QPushButton* sample = makeButton("openSample", tr("Open the &Sample"), Role::Primary);
    QPushButton* create = makeButton("createProject", tr("&New Project…"));
    QPushButton* open = makeButton("chooseProject", tr("&Open Project…"));
    connect(sample, &QPushButton::clicked, this, &WelcomePage::sampleRequested);
    connect(create, &QPushButton::clicked, this, &WelcomePage::newRequested);
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);

    const auto card = [](const QString& heading, const QString& text, QLayout* buttons) {
        return makeFrame(Role::Card,
                         column({makeLabel(heading, Role::Heading), makeParagraph(text), buttons}),
                         space::wide);
    };
    QBoxLayout* contents = column(
        {row({logo,
              {column({makeLabel(tr("Epilogue"), Role::Title),
                       makeLabel(tr("Is a story benchmark solved by understanding, or by its endings alone?"),
                                 Role::Muted)},
                      0),
               1}},
             space::wide),
         card(tr("Look around first"),
              tr("The sample project has 400 model-written items. Train a model on them, then read its "
                 "attention. "
                 "Nothing is downloaded."),
              row({sample, Stretch{}})),
         card(tr("Work on your own data"),
              tr("A project is one file that holds your datasets, runs and predictions. You can also drop "
                 "Story "
                 "Cloze or ROCStories files here."),
              row({create, open, Stretch{}}))},
        space::wide);

    QBoxLayout* recent = column({}, space::tight);
    for (const QString& path : preferences::recentProjects().mid(0, recentShown)) {
        QPushButton* button =
            makeButton("recentProject", QFileInfo(path).completeBaseName().replace(u'&', "&&"_L1));
        connect(button, &QPushButton::clicked, this, [this, path] { Q_EMIT recentRequested(path); });
        recent->addLayout(row(
            {button,
             {makeLabel(fontMetrics().elidedText(QFileInfo(path).path(), Qt::ElideMiddle, contentWidth / 2),
                        Role::Muted),
              1}}));
    }
    if (recent->count() > 0) {
        recent->insertWidget(0, makeLabel(tr("Recent projects"), Role::Heading));
    }
    contents->addLayout(recent);

    auto* centre = new QWidget;
    centre->setLayout(contents);
    centre->setFixedWidth(contentWidth);
    setLayout(column({Stretch{}, row({Stretch{}, centre, Stretch{}}), Stretch{}}));
}

} // namespace epilogue
