#include "ui/study/debrief_view.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QScrollArea>

namespace epilogue {

QWidget* makeDebriefView(const Briefing& briefing, const QStringList& tags,
                         const std::function<void(const Debrief&)>& finish) {
    auto* comment = named(new QLineEdit, "debriefComment", briefing.text("comment"));
    comment->setPlaceholderText(comment->accessibleName());
    QBoxLayout* cues = column({});
    QList<QCheckBox*> boxes;
    for (QString tag : tags) {
        cues->addWidget(
            boxes.emplace_back(named(new QCheckBox(tag.replace(u'&', "&&"_L1)), "debriefTag", {})));
    }
    QPushButton* done = makeButton("finishStudy", briefing.text("finish"), Role::Primary);
    QWidget* view = makeScrollArea(column({Stretch{}, makeParagraph(briefing.text("debrief"), Role::Verdict),
                                           comment, cues, row({done, Stretch{}}), Stretch{}},
                                          space::wide));
    view->setFocusProxy(comment);
    QObject::connect(done, &QPushButton::clicked, view, [=] {
        Debrief debrief{.comment = comment->text().trimmed()};
        for (qsizetype index = 0; index < tags.size(); ++index) {
            if (boxes[index]->isChecked()) {
                debrief.tags += tags[index];
            }
        }
        finish(debrief);
    });
    return view;
}

} // namespace epilogue
