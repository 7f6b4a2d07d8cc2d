#include "ui/study/preview_tab.h"

#include "core/study/design.h"
#include "ui/study/annotation_screen.h"
#include "ui/widgets/controls.h"

namespace epilogue {

PreviewTab::PreviewTab(Workspace& workspace)
    : m_workspace(workspace), m_frame(makeFrame(Role::Card, column({}), 0)) {
    QPushButton* again = makeButton("restartPreview", tr("Start Again"));
    m_frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column(
        {row({{makeParagraph(tr("This is what a participant sees. Nothing that you answer here is stored.")),
               1},
              again}),
         {m_frame, 1}},
        space::tight));
    connect(again, &QPushButton::clicked, this, &PreviewTab::restart);
}

void PreviewTab::setStudy(const Study& study) {
    const bool another = study.id != m_study.id;
    m_study = study;
    if (another) {
        delete m_screen;
        m_loading.cancel();
    }
    if (another && isVisible()) {
        restart();
    }
}

void PreviewTab::showEvent(QShowEvent* /*event*/) {
    if (!m_screen) {
        restart();
    }
}

void PreviewTab::restart() {
    if (!m_study.design.importedFrom.isEmpty()) {
        return;
    }
    m_workspace.reader().request(
        m_loading,
        [study = m_study](Project& project) {
            return questionnaireFor(project, study, {.trials = trialsForNewcomer(project, study)});
        },
        [this](const Questionnaire& questionnaire) {
            delete m_screen;
            m_screen = new AnnotationScreen(m_workspace.path(), std::nullopt, questionnaire);
            m_frame->layout()->addWidget(m_screen);
        });
}

} // namespace epilogue
