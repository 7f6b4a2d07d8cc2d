// Has one run read a story on a thread of its own, in stages, so that what is quick shows first.
#pragma once

#include "ui/attention/story_reading.h"
#include "ui/workspace/project_thread.h"

#include <atomic>

namespace epilogue {

/// A run as far as it has trained.
using RunVersion = std::pair<RunId, std::vector<FoldSummary>>;

struct ReadingRequest {
    RunVersion run;
    Item item;
    std::optional<ItemRef> origin;
    std::optional<Contest>
        contest; ///< If absent, the right or the chosen ending against its strongest rival.
    MapKind kind = MapKind::Removal; ///< Word removal stands in for a kind that the run lacks.
    AttentionFocus focus;
};

class StoryReader : public QObject {
    Q_OBJECT

public:
    explicit StoryReader(const QString& projectPath);
    ~StoryReader() override;

    /// In place of any earlier request.
    void read(const ReadingRequest& request);
    void clear();
    void pointAt(const std::optional<PointedWord>& word);

    [[nodiscard]] const std::optional<StoryReading>& reading() const { return m_reading; }
    /// Of the stage under way, from 0 to 1. Nothing if there is none.
    [[nodiscard]] std::optional<double> progress() const;

Q_SIGNALS:
    void changed();
    void finished();
    void failed(const QString& message);

private:
    void dropStage();
    /// Runs `task` with the run and a monitor, and gives its value to `then`.
    template <class Task, class Then>
    void startStage(const Task& task, const Then& then);
    void startNextMap();

    ReadingRequest m_request;
    std::optional<StoryReading> m_reading;
    std::optional<PointedWord> m_pointed;
    std::shared_ptr<std::atomic<double>> m_progress;
    std::optional<std::pair<RunVersion, TrainedRun>> m_loaded; ///< Belongs to the scoring thread.
    std::stop_source m_outdated; ///< Ends a long stage that nobody waits for any more.
    ProjectThread m_scoring;
    Channel m_channel; // After the thread, so that waiting work is dropped before the thread is joined.
};

} // namespace epilogue
