// A project with items whose right answer is always the first, and scripted participants.
#pragma once

#include "core/study/design.h"
#include "core/study/results.h"
#include "tests/support/testing.h"

namespace epilogue::test {

class Studying : public WithProject {
public:
    Study create(StudyDesign design, const QString& name = u"study"_s) {
        design.dataset = design.dataset == DatasetId{} ? dataset : design.dataset;
        design.tags = standardTags();
        return createStudy(project, name, design);
    }

    /// Enrols someone who answers every trial with the side that `pick` gives.
    Participant script(const Study& study, const QString& name, const std::function<int(const Trial&)>& pick,
                       Response response = {}) {
        Participant participant = enrol(project, study, name);
        project.atomically([&] {
            for (int trial = 0; trial < std::ssize(participant.trials); ++trial) {
                response.side = pick(participant.trials[trial]);
                saveResponse(project, participant.id, trial, response);
            }
        });
        return participant;
    }

    static int sideOf(const Trial& trial, int ending) {
        return static_cast<int>(std::ranges::find(trial.order, ending) - trial.order.begin());
    }

    StudyResults results(const Study& study, bool afterReveal = false) {
        return resultsOf(loadStudyData(project, study.id), afterReveal);
    }

    std::vector<Item> items = withRightEndingFirst(plantedItems(40, 1));
    DatasetId dataset = add("items", items);
};

} // namespace epilogue::test
