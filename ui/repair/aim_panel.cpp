#include "ui/repair/aim_panel.h"

#include "core/runs/catalogue.h"
#include "core/runs/run_summary.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"

#include <QScrollArea>

namespace epilogue {
namespace {

void showAim(QLabel* heading, const QString& aim, std::optional<bool> met) {
    const QColor colour = met == true ? colours().right : colours().wrong;
    heading->setText(
        strongHtml(met ? colouredHtml((*met ? u"✓ "_s : u"✗ "_s) + aim, colour) : aim.toHtmlEscaped()));
}

} // namespace

AimPanel::AimPanel(RepairSession& session)
    : m_session(session), m_endingsAim(named(makeRichParagraph(), "endingsAim", {})),
      m_endingsText(named(makeParagraph(), "endingsAimText", {})),
      m_opinions(named(makeRichParagraph(), "opinions", {})),
      m_storyAim(named(makeRichParagraph(), "storyAim", {})),
      m_storyText(named(makeParagraph(), "storyAimText", {})),
      m_reader(named(new Picker<RunId>, "storyReader", tr("The run that reads the story"))),
      m_train(makeButton("trainReader", tr("Train a Reader"))), m_small(session.workspace().path()),
      m_slow(session.workspace().path()) {
    using namespace std::chrono_literals;
    const int margin = space::normal + space::tight;
    setLayout(column(
        {{makeFrame(Role::Card,
                    column({m_endingsAim,
                            m_endingsText,
                            {makeReadingArea(column({m_opinions, Stretch{}}),
                                             tr("What each system makes of the endings")),
                             1}},
                           space::tight),
                    margin),
          2},
         {makeFrame(Role::Card, column({m_storyAim, m_storyText, Stretch{}, m_reader, m_train}, space::tight),
                    margin),
          1}}));
    m_pause.setSingleShot(true);
    m_pause.setInterval(300ms);
    m_pause.callOnTimeout(this, [this] { askRuns(true); });
    m_reader->onPicked(this, [this](auto) {
        m_readerChosenFor = m_session.draft().dataset();
        refresh();
    });
    connect(m_train, &QPushButton::clicked, this,
            [this] { Q_EMIT m_session.workspace().trainingRequested(u"reader"_s); });
    for (const SerialWorker* worker :
         {static_cast<const SerialWorker*>(&m_quick), m_small.thread.worker(), m_slow.thread.worker()}) {
        connect(worker, &SerialWorker::failed, &session.workspace(), &Workspace::failed);
    }
}

void AimPanel::refresh() {
    const Overview& overview = m_session.workspace().overview();
    const DatasetId dataset = m_session.draft().dataset();
    std::vector<Picker<RunId>::Entry> readers;
    for (const Run& run : storyJudges(overview, dataset)) {
        readers.emplace_back(run.id, titleOf(run));
    }
    m_reader->setEntries(readers);
    if (m_readerChosenFor != dataset) {
        m_reader->setValue(std::nullopt);
    }
    m_reader->setVisible(!readers.empty());
    m_train->setVisible(readers.empty());
    std::vector<Run> runs = endingOnlyJudges(overview, dataset);
    if (const Run* reader = overview.run(m_reader->value())) {
        runs.push_back(*reader);
    }
    if (runs != m_runs) {
        m_runs = std::move(runs);
        m_answers.clear();
        judge(m_origin && m_origin->dataset == dataset ? std::optional(m_origin->position) : std::nullopt);
    }
    display();
}

void AimPanel::judge(std::optional<int> position) {
    const std::optional<ItemRef> origin =
        position ? std::optional(ItemRef{.dataset = m_session.draft().dataset(), .position = *position})
                 : std::nullopt;
    if (origin != m_origin) {
        m_quickOpinions.clear();
        m_answers.clear();
    }
    m_origin = origin;
    m_items = position ? m_session.draft().sheetAt(*position).items() : std::vector<Item>();
    m_reading.cancel();
    for (auto& [run, answer] : m_answers) {
        answer.outdated = true;
        answer.channel.cancel();
    }
    if (const auto judge = m_session.judge(); judge && position && m_session.isOpen()) {
        m_quick.request(
            m_reading, [judge, at = *position, item = m_items.front()] { return judge->read(at, item); },
            [this](const EndingReading& reading) {
                m_quickOpinions = reading.opinions;
                display();
                Q_EMIT marked(reading.marks);
            });
    }
    askRuns(false);
    m_pause.start();
    display();
}

void AimPanel::askRuns(bool large) {
    std::vector<RunId> wanted(m_runs.size());
    std::ranges::transform(m_runs, wanted.begin(), &Run::id);
    for (const Run& run : m_runs) {
        const ModelTraits traits = traitsOf(run.spec);
        if (!m_origin || traits.large != large || m_items.front().endings.size() < 2) {
            continue;
        }
        Bench& bench = large || traits.readsPlot ? m_slow : m_small;
        bench.thread.request(
            m_answers[run.id].channel,
            [&bench, run, wanted, origin = *m_origin,
             items = traits.readsPlot ? m_items : std::vector{m_items.front()}](Project& project) {
                bench.judge.keepOnly(wanted);
                return bench.judge.judge(project, run, origin, items);
            },
            [this, id = run.id](std::vector<Opinion> opinions) {
                m_answers[id].opinions = std::move(opinions);
                m_answers[id].outdated = false;
                display();
            });
    }
}

namespace {

/// Passes or fails the item only if the run is known to solve such items.
Aim aimOfReader(const std::vector<Opinion>& opinions, const std::vector<Item>& items, const QString& pending,
                const QString& doubt) {
    const Aim story = storyAim(opinions, items);
    return {.met = doubt.isEmpty() ? story.met : std::nullopt,
            .text = QString(story.text + pending + u' ' + doubt).trimmed()};
}

} // namespace

void AimPanel::display() {
    const Item item = m_items.empty() ? Item() : m_items.front();
    std::vector<Opinion> opinions = m_quickOpinions;
    QString modelRows;
    QString ruleRows;
    const auto rowOf = [](const QString& name, const QString& text) {
        return "<tr><td>%1</td><td align='right'>%2</td></tr>"_L1.arg(name.left(60).toHtmlEscaped(),
                                                                      text.toHtmlEscaped());
    };
    for (const Opinion& opinion : item.answer ? m_quickOpinions : std::vector<Opinion>()) {
        (opinion.isProbability ? modelRows : ruleRows) +=
            rowOf(opinion.system, opinion.textFor(answerOf(item)));
    }
    Aim story{.text = tr("No run that reads the plot can score new text, so only you can tell.")};
    for (const Run& run : m_runs) {
        const RunAnswer& answer = m_answers[run.id];
        const QString pending = answer.outdated || answer.opinions.empty() ? u" …"_s : QString();
        if (traitsOf(run.spec).readsPlot) {
            story = aimOfReader(
                answer.opinions, m_items, item.answer ? pending : QString(),
                doubtAboutReader(m_session.workspace().overview(), run, m_session.draft().dataset()));
        } else if (item.answer) {
            modelRows += rowOf(
                titleOf(run), (answer.opinions.empty()
                                   ? QString()
                                   : opinions.emplace_back(answer.opinions.front()).textFor(answerOf(item))) +
                                  pending);
        }
    }
    const Aim endings =
        m_items.empty() ? Aim()
                        : endingsAim(opinions, item, m_items.size() > 1 && !m_items.back().plot.isEmpty());
    showAim(m_endingsAim, tr("Aim: endings alone cannot tell"), endings.met);
    m_endingsText->setText(m_items.empty() || item.answer ? endings.text : tr("The item has no answer."));
    m_opinions->setText("<table width='100%' cellspacing='2'>"_L1 + modelRows + ruleRows + "</table>"_L1);
    showAim(m_storyAim, tr("Aim: the story can"), story.met);
    m_storyText->setText(story.text);
}

} // namespace epilogue
