#include "ui/shell/welcome_page.h"

#include "ui/shell/opening_quiz.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>

namespace epilogue {

WelcomePage::WelcomePage() {
    constexpr int logoSize = 56;
    constexpr int contentWidth = 440;
    constexpr int widest = 1160;
    constexpr int recentShown = 4;
    QLabel* logo = makeLabel();
    logo->setPixmap(themedIcon(u"epilogue"_s).pixmap(logoSize));
    QPushButton* sample = makeButton("openSample", tr("Open the &Sample"), Role::Primary);
    QPushButton* create = makeButton("createProject", tr("&New Project…"));
    QPushButton* open = makeButton("chooseProject", tr("&Open Project…"));
    QPushButton* benchmark = makeButton("getBenchmark", tr("Get a Real &Benchmark…"));
    connect(benchmark, &QPushButton::clicked, this, &WelcomePage::benchmarkRequested);
    connect(sample, &QPushButton::clicked, this, &WelcomePage::sampleRequested);
    connect(create, &QPushButton::clicked, this, &WelcomePage::newRequested);
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);

    const auto card = [](const QString& heading, const QString& text, QLayout* buttons) {
        return makeFrame(Role::Card,
                         column({makeLabel(heading, Role::Heading), makeParagraph(text), buttons}),
                         space::wide);
    };
    QBoxLayout* contents =
        column({card(tr("Look around first"),
                     tr("The sample has model-written stories and items. Audit them, read a model’s "
                        "attention, and repair them. Nothing is downloaded."),
                     row({sample, Stretch{}})),
                card(tr("Work on real data"),
                     tr("Fetch HellaSwag, ARC or another benchmark from Hugging Face, or drop your own files "
                        "here. A project is one file that holds all of your work."),
                     column({row({benchmark, Stretch{}}), row({create, open, Stretch{}})}))},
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

    contents->addStretch();

    auto* centre = new QWidget;
    centre->setMaximumWidth(widest);
    centre->setLayout(column(
        {row({logo,
              {column({makeLabel(tr("Epilogue"), Role::Title),
                       makeParagraph(
                           tr("Is a story benchmark solved by understanding, or by its endings alone?"),
                           Role::Muted)},
                      0),
               1}},
             space::wide),
         row({{makeFrame(Role::Card, column({new OpeningQuiz}), space::section), 3}, {contents, 2}},
             space::wide)},
        space::wide));
    constexpr int stretchOfContents = 20;
    setLayout(column({makeScrollArea(withMargin(
        column({Stretch{}, {row({Stretch{}, {centre, stretchOfContents}, Stretch{}}), 4}, Stretch{}}),
        space::wide))}));
}

} // namespace epilogue
