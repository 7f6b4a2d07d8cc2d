// The two aims of a repair, and what each system makes of the item as it is typed.
#pragma once

#include "core/repair/run_judge.h"
#include "ui/repair/repair_session.h"
#include "ui/widgets/picker.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace epilogue {

class AimPanel : public QWidget {
    Q_OBJECT

public:
    explicit AimPanel(RepairSession& session);

    /// Has every system judge the item as the draft now has it.
    void judge(std::optional<int> position);
    /// Takes in the runs that have come or gone.
    void refresh();

Q_SIGNALS:
    void marked(const std::vector<std::vector<epilogue::Mark>>& marks);

private:
    /// A thread with the models that it has loaded.
    struct Bench {
        explicit Bench(const QString& path) : thread(path) {}

        RunJudge judge;
        ProjectThread thread; // Last, so that its tasks end before the models go.
    };
    struct RunAnswer {
        std::vector<Opinion> opinions; ///< Of the item, and of its mirror if the run reads the plot.
        bool outdated = false;
        Channel channel;
    };

    void askRuns(bool large);
    void display();

    RepairSession& m_session;
    std::optional<ItemRef> m_origin;
    std::optional<DatasetId> m_readerChosenFor; ///< Any other dataset gets its best reader.
    std::vector<Item> m_items;
    std::vector<Run> m_runs; ///< Those that see only the endings, and then the chosen reader.
    std::vector<Opinion> m_quickOpinions;
    std::map<RunId, RunAnswer> m_answers;
    QLabel* m_endingsAim;
    QLabel* m_endingsText;
    QLabel* m_opinions;
    QLabel* m_storyAim;
    QLabel* m_storyText;
    Picker<RunId>* m_reader;
    QPushButton* m_train;
    QTimer m_pause; ///< A large model is asked only once the typing pauses.
    Channel m_reading;
    SerialWorker m_quick;
    Bench m_small;
    Bench m_slow;
};

} // namespace epilogue
