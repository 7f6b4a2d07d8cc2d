#include "core/base/indices.h"
#include "core/stats/random.h"
#include "core/systems/groups.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

/// A system that guesses, but for the items of group 0, where it is right with the given chance.
GroupedAccuracy guessedGroups(int groups, int size, int endings, double inFirstGroup, Random& random,
                              System::Kind kind = System::Kind::Rule) {
    LabelledItems labelled{.positions = allIndices(static_cast<std::size_t>(groups) * size)};
    std::vector<Scores> scores;
    for (const int position : labelled.positions) {
        labelled.items.push_back({.endings = QStringList(endings),
                                  .answer = 0,
                                  .fields = {{u"by"_s, QString::number(position / size)}}});
        scores.emplace_back(
            endings)[random.fraction() < (position < size ? inFirstGroup : 1.0 / endings) ? 0 : 1] = 1;
    }
    labelled.kinship.stories.assign(scores.size(), unrelated);
    System system{.kind = kind};
    system.setScores(labelled, scores);
    return accuracyByField(system, labelled, u"by"_s);
}

int biasedGroups(const GroupedAccuracy& grouped) {
    return static_cast<int>(std::ranges::count_if(grouped.groups, [&](const FieldGroup& group) {
        return grouped.findingOf(group, {}).biased() == true;
    }));
}

TEST(FieldGroups, IntervalsAreClopperAndPearsonsWithBonferronisCorrection) {
    // From scipy.stats.beta.ppf, with 0.025 / 57 in each tail.
    const Interval interval = Accuracy{.credit = 40, .items = 100}.intervalAmong(57);
    EXPECT_NEAR(interval.low, 0.2448125, 1e-6);
    EXPECT_NEAR(interval.high, 0.5706724, 1e-6);
}

TEST(FieldGroups, GuessingIsRarelyCalledBiasInAnyOfManyGroups) {
    Random random(1);
    for (const auto& [groups, size, endings] : {std::tuple(20, 30, 2), {100, 3, 10}}) {
        int alarms = 0;
        for (int trial = 0; trial < 100; ++trial) {
            alarms += biasedGroups(guessedGroups(groups, size, endings, 1.0 / endings, random)) > 0 ? 1 : 0;
        }
        EXPECT_LE(alarms, 5) << groups;
    }
}

TEST(FieldGroups, ACrossValidatedProbeNeedsMoreEvidenceThanARule) {
    const auto firstGroupOf = [](System::Kind kind) {
        Random random(1);
        const GroupedAccuracy grouped = guessedGroups(2, 400, 2, 0.6, random, kind);
        return grouped.findingOf(grouped.groups.front(), {});
    };
    const Finding rule = firstGroupOf(System::Kind::Rule);
    const Finding probe = firstGroupOf(System::Kind::Probe);
    EXPECT_GT(probe.p, 2 * rule.p);
    EXPECT_LT(probe.interval().low, rule.interval().low - 0.01);
}

TEST(FieldGroups, ValuesThatDifferOnlyInCaseAreNamedButNotJoined) {
    const auto groupedBy = [](const QStringList& values) {
        LabelledItems labelled{.positions = allIndices(values.size())};
        for (const QString& value : values) {
            labelled.items.push_back({.fields = {{u"by"_s, value}}});
        }
        return accuracyByField({}, labelled, u"by"_s);
    };
    const GroupedAccuracy mixed = groupedBy({u"ok"_s, u"OK "_s, u"wrong"_s});
    EXPECT_EQ(mixed.groups.size(), 3);
    EXPECT_THAT(mixed.conclusion().toStdString(), HasSubstr("such as “OK ”/“ok”."));
    EXPECT_THAT(groupedBy({u"ok"_s, u"wrong"_s}).conclusion().toStdString(), Not(HasSubstr("case")));
}

TEST(FieldGroups, TheOneGroupWithACueComesFirstAndIsNamed) {
    Random random(1);
    const GroupedAccuracy grouped = guessedGroups(20, 60, 2, 0.9, random);
    EXPECT_EQ(grouped.groups.front().value, u"0"_s);
    EXPECT_EQ(biasedGroups(grouped), 1);
    EXPECT_THAT(grouped.conclusion().toStdString(), HasSubstr("above chance in 1 of 20 groups"));
    EXPECT_THAT(errorOf([] {
                    std::ignore =
                        accuracyByField({}, {.items = {{.fields = {{u"by"_s, u"x"_s}}}}}, u"topic"_s);
                }),
                HasSubstr("They have: by"));
}

} // namespace
} // namespace epilogue::test
