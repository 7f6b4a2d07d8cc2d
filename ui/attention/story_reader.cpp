#include "ui/attention/story_reader.h"

#include "core/runs/catalogue.h"
#include "core/runs/run_summary.h"
#include "core/runs/scoring.h"

namespace epilogue {
namespace {

StoryReading firstReading(TrainedRun& run, const ReadingRequest& request, const Monitor& monitor) {
    Explanation explanation = explain(run, request.item, request.origin, {}, monitor);
    const Scores scores = scoresOf(explanation.reading);
    const bool hasKind = std::ranges::count(mapKindsOf(traitsOf(run.run().spec)), request.kind) > 0;
    return {.run = titleOf(run.run()),
            .explanation = std::move(explanation),
            .calibration = run.calibration(),
            .contest = request.contest.value_or(
                contestFor(scores, request.item.answer.value_or(bestEndings(scores).front()))),
            .kind = hasKind ? request.kind : MapKind::Removal};
}

} // namespace

StoryReader::StoryReader(const QString& projectPath) : m_scoring(projectPath) {
    connect(m_scoring.worker(), &SerialWorker::failed, this, [this](const QString& message) {
        m_progress.reset();
        Q_EMIT failed(message);
    });
}

StoryReader::~StoryReader() {
    m_outdated.request_stop();
}

std::optional<double> StoryReader::progress() const {
    return m_progress ? std::optional(m_progress->load()) : std::nullopt;
}

void StoryReader::dropStage() {
    m_channel.cancel();
    m_outdated.request_stop();
    m_outdated = {};
    m_progress.reset();
}

void StoryReader::clear() {
    dropStage();
    m_reading.reset();
    m_pointed.reset();
}

template <class Task, class Then>
void StoryReader::startStage(const Task& task, const Then& then) {
    dropStage();
    m_progress = std::make_shared<std::atomic<double>>(0);
    const Monitor monitor{.sink = [progress = m_progress](double done, const QString&) { *progress = done; },
                          .stop = m_outdated.get_token()};
    m_scoring.request(
        m_channel,
        [this, task, monitor, version = m_request.run](Project& project) {
            if (!m_loaded || m_loaded->first != version) {
                m_loaded.emplace(version, TrainedRun(project, version.first));
            }
            return task(m_loaded->second, monitor);
        },
        [this, then](auto value) {
            m_progress.reset();
            then(std::move(value));
            startNextMap();
            Q_EMIT changed();
        });
}

void StoryReader::read(const ReadingRequest& request) {
    clear();
    m_request = request;
    startStage(
        [request](TrainedRun& run, const Monitor& monitor) { return firstReading(run, request, monitor); },
        [this](StoryReading reading) { m_reading = std::move(reading); });
}

void StoryReader::pointAt(const std::optional<PointedWord>& word) {
    m_pointed = word;
    if (m_reading && m_reading->endings) {
        m_reading->drawnOn.reset();
        dropStage();
        startNextMap();
        Q_EMIT changed();
    }
}

void StoryReader::startNextMap() {
    if (!m_reading) {
        return;
    }
    StoryReading& reading = *m_reading;
    const Item pair = reading.contest.narrowed(m_request.item);
    const auto withScorer = [fold = reading.explanation.fold](const auto& compute) {
        return [=](TrainedRun& run, const Monitor& monitor) {
            return compute(scorerForExplaining(run, fold), monitor);
        };
    };
    if (!reading.plot) {
        startStage(withScorer([pair, kind = reading.kind, focus = m_request.focus](const Scorer& scorer,
                                                                                   const Monitor& monitor) {
                       return plotMap(scorer, pair, kind, focus, monitor);
                   }),
                   [&reading](WordMap map) { reading.plot = std::move(map); });
    } else if (!reading.endings) {
        startStage(withScorer([pair](const Scorer& scorer, const Monitor& monitor) {
                       return endingsMap(scorer, pair, monitor);
                   }),
                   [this, &reading](WordMap map) {
                       reading.endings = std::move(map);
                       Q_EMIT finished();
                   });
    } else if (m_pointed && !reading.drawnOn) {
        const PointedWord word = *m_pointed;
        startStage(withScorer([item = m_request.item, word](const Scorer& scorer, const Monitor& monitor) {
                       return plotWordsDrawnOn(scorer, item, word.ending, word.token, monitor);
                   }),
                   [&reading, word](WordMap map) { reading.drawnOn.emplace(word, std::move(map)); });
    }
}

} // namespace epilogue
