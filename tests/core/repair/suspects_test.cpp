// Suspect answers, on labels that were flipped on purpose.
#include "core/base/indices.h"
#include "core/repair/suspects.h"
#include "core/stats/random.h"
#include "core/study/design.h"
#include "tests/support/runs.h"

namespace epilogue::test {
namespace {

class SuspectAnswers : public WithRuns {
public:
    /// Returns the positions of the flipped labels.
    std::vector<int> flip(int items, int flips) {
        truth = withRandomAnswers(plantedItems(items, 1), 2);
        std::vector<Item> labelled = truth;
        std::vector<int> flipped = Random(3).sample(allIndices(items), flips);
        std::ranges::for_each(
            flipped, [&](int position) { labelled[position].answer = 1 - answerOf(truth[position]); });
        dataset = add("items", labelled);
        return flipped;
    }

    void addModel(double accuracy, std::uint64_t seed, bool readsPlot = true) {
        Random random(seed);
        QByteArray table = "id,choice\n";
        for (const Item& item : truth) {
            table +=
                item.id.toUtf8() + ',' +
                QByteArray::number(random.fraction() < accuracy ? 1 + answerOf(item) : 2 - answerOf(item)) +
                '\n';
        }
        executeRun(project, queueImportedRuns(project, {.file = folder.write("p.csv", table),
                                                        .dataset = dataset,
                                                        .readsPlot = readsPlot})
                                .at(0)
                                .id);
    }

    Suspects suspects() { return suspectsIn(project, systemsOn(project, {.dataset = dataset})); }

    std::vector<Item> truth;
    DatasetId dataset{};
};

TEST_F(SuspectAnswers, EightModelsOfEightyPerCentFindMostFlippedLabels) {
    const std::vector<int> flipped = flip(1871, 60);
    for (int model = 0; model < 8; ++model) {
        addModel(0.8, 10 + model);
    }
    const Suspects found = suspects();
    ASSERT_EQ(found.ranked.size(), 1871);
    EXPECT_GE(std::ranges::count_if(std::span(found.ranked).first(60),
                                    [&](const Suspect& suspect) {
                                        return std::ranges::binary_search(flipped, suspect.position);
                                    }),
              45);
    EXPECT_THAT(found.ranked.front().reasons.front().toStdString(), HasSubstr("8 of 8 choose ending"));
    EXPECT_THAT(found.ranked.back().reasons, IsEmpty());
}

TEST_F(SuspectAnswers, CopiesOfOneModelCountAsOneAndBlindOrWeakOnesNotAtAll) {
    flip(300, 0);
    addModel(0.5, 1);
    addModel(0.9, 2, false);
    EXPECT_THAT(suspects().ranked, IsEmpty());
    for (int copy = 0; copy < 5; ++copy) {
        addModel(0.8, 3);
    }
    const Suspects found = suspects();
    EXPECT_EQ(found.systems, 5);
    EXPECT_NEAR(found.independentSystems, 1, 1e-9);
    EXPECT_LT(found.ranked.front().score, 0.25);
}

TEST_F(SuspectAnswers, PeopleCountOnlyIfTheySawThePlot) {
    const std::vector<int> flipped = flip(20, 2);
    for (const Condition condition : {Condition::EndingsOnly, Condition::WholeStory}) {
        EXPECT_THAT(suspects().ranked, IsEmpty());
        const Study study =
            createStudy(project, keyOf(condition), {.dataset = dataset, .items = 20, .condition = condition});
        const Participant script = enrol(project, study, u"script"_s);
        for (int number = 0; const Trial& trial : script.trials) {
            saveResponse(project, script.id, number++,
                         {.side = trial.order.front() == truth[trial.position.value_or(0)].answer ? 0 : 1});
        }
    }
    const Suspects found = suspects();
    EXPECT_EQ((std::vector{found.ranked.at(0).position, found.ranked.at(1).position}), flipped);
    EXPECT_EQ(std::ranges::count_if(found.ranked, &Suspect::opposed), 2);
}

} // namespace
} // namespace epilogue::test
