#include "core/base/files.h"
#include "core/models/language/endpoint_model.h"
#include "core/runs/catalogue.h"
#include "core/runs/conditions.h"
#include "core/runs/prediction.h"
#include "tests/support/fake_endpoint.h"
#include "tests/support/runs.h"
#include "tests/support/topics.h"
#include "tests/support/variable.h"

#include <QSettings>

#include <set>

namespace epilogue::test {
namespace {

using Answer = FakeEndpoint::Answer;
using Asked = FakeEndpoint::Request;

class Endpoints : public WithRuns {
public:
    [[nodiscard]] RunRequest requestTo(const FakeEndpoint& server, Settings settings = {}) const {
        settings.insert(u"endpoint"_s, server.address());
        return {.model = u"language-model"_s, .settings = settings, .train = items};
    }

    [[nodiscard]] double accuracyOf(const epilogue::Run& run) const {
        EXPECT_EQ(run.status, RunStatus::Finished) << run.message.toStdString();
        return run.accuracyOn(items).value_or(Accuracy()).value();
    }

    DatasetId items = add("items", echoingItems(30));
};

TEST(Letters, AreReadOnlyWhereOneIsPlainlyChosen) {
    for (const char* answer : {"B", " B.", "**B**", "(B) the dog", "B. A dog came.", "The answer is B.",
                               "Answer: B\nBecause…", "<think>A. No.</think>\nB"}) {
        EXPECT_EQ(letterIn(QString::fromUtf8(answer), 2), 1) << answer;
    }
    for (const char* answer : {"", "A dog came.", "C", "Both", "A. Or the answer is B.", "<think>A",
                               "The answer is a dog.", "A or B", "A, B"}) {
        EXPECT_EQ(letterIn(QString::fromUtf8(answer), 2), std::nullopt) << answer;
    }
}

TEST(PromptPreview, ShowsTheItemsOwnPlotOnlyWhereTheRunWouldSendIt) {
    const Item item{.plot = {u"Its own plot."_s}, .endings = {u"One."_s, u"Two."_s}};
    for (const RunRequest& request : conditionsOf({.model = u"language-model"_s})) {
        const RunSpec spec = specOf(request);
        const ModelTraits traits = traitsOf(spec);
        EXPECT_EQ(modelNamed(spec.model).preview(spec.options, item).contains(item.plot.front()),
                  traits.readsPlot && traits.variant != otherPlotVariant)
            << qPrintable(traits.label);
    }
}

TEST_F(Endpoints, GiveTheLikelihoodOfTheEndingAlone) {
    FakeEndpoint server([](const Asked& request) { return FakeEndpoint::echoing(request.text()); });
    const RunRequest request = requestTo(server, {{u"score"_s, u"sum"_s}});
    EXPECT_THAT(outboundNotice(project, {&request, 1}).toStdString(), HasSubstr("up to 91 requests"));
    EXPECT_THAT(server.takeRequests(), IsEmpty());
    EXPECT_THAT(predictDataset(project, carryOut(request).id, items).at(1).prediction.scores,
                ElementsAre(-3, -1));
    EXPECT_EQ(server.takeRequests().size(), 91);
    EXPECT_THAT(predictDataset(project, carryOut(requestTo(server, {{u"score"_s, u"gain"_s}})).id, items)
                    .at(1)
                    .prediction.scores,
                ElementsAre(0, 2));
}

TEST_F(Endpoints, ShowWhetherAModelNeedsThePlot) {
    FakeEndpoint server(FakeEndpoint::readingLetters);
    std::vector<RunId> ids;
    for (const RunRequest& request : conditionsOf(requestTo(server))) {
        ids.push_back(carryOut(request).id);
    }
    const epilogue::Run first = runWithId(project, ids.front());
    EXPECT_TRUE(first.plotSwap.value_or(PlotSwap()).usesPlot);
    EXPECT_THAT(first.notes.join(u' ').toStdString(), HasSubstr("gives no likelihoods"));
    std::vector<double> figures;
    for (const ConditionResult& result : compareConditions(project, first)) {
        figures.insert(figures.end(), {result.against.accuracy.value(), result.unchangedShare()});
    }
    EXPECT_THAT(figures, ElementsAre(1, 1, 0.5, 0, 0.5, 0, 0.5, 0)) << "Always A must cancel to a tie.";
    EXPECT_EQ(std::ranges::count_if(server.takeRequests(), &Asked::isChat), 3 * 60)
        << "The last condition repeats the second.";
}

TEST_F(Endpoints, ThatEchoNothingAreAskedForLetters) {
    const FakeEndpoint server([](const Asked& request) {
        Answer generatedOnly = FakeEndpoint::echoing(u"one"_s);
        generatedOnly.body[u"usage"_s] = QJsonObject{{u"prompt_tokens"_s, 9}};
        return request.isChat() ? FakeEndpoint::readingLetters(request) : generatedOnly;
    });
    EXPECT_EQ(accuracyOf(carryOut(requestTo(server))), 1);
    EXPECT_THAT(carryOut(requestTo(server, {{u"ask"_s, u"likelihood"_s}})).message.toStdString(),
                HasSubstr("Use ask=letter"));
}

TEST_F(Endpoints, CountUnreadableAnswersAsWrong) {
    const FakeEndpoint server([](const Asked& request) {
        return request.text().contains("A. tan7x"_L1) ? FakeEndpoint::saying(u"I cannot say."_s)
                                                      : FakeEndpoint::readingLetters(request);
    });
    const epilogue::Run run = carryOut(requestTo(server));
    EXPECT_EQ(accuracyOf(run), 29.0 / 30);
    EXPECT_EQ(run.evaluations.at(0).unanswered, 1);
}

TEST_F(Endpoints, RefusalsGiveNoVerdictOnThePlot) {
    const FakeEndpoint server([](const Asked& request) {
        return request.isChat() && request.text().startsWith("Which"_L1)
                   ? FakeEndpoint::saying(u"Neither fits."_s)
                   : FakeEndpoint::readingLetters(request);
    });
    std::ranges::for_each(conditionsOf(requestTo(server)),
                          [&](const RunRequest& request) { carryOut(request); });
    const std::vector<epilogue::Run> runs = listRuns(project);
    EXPECT_FALSE(runs.front().plotSwap);
    EXPECT_THAT(conditionsTable(compareConditions(project, runs.front())).rows.at(1).mid(3),
                ElementsAre(u"–"_s, u"30"_s));
    EXPECT_THAT([&] { computeControls(project, {.run = runs[0].id, .dataset = items}); },
                ThrowsMessage<Error>(HasSubstr("nothing to compare")));
    EXPECT_THAT([&] { computeControls(project, {.run = runs[2].id, .dataset = items}); },
                ThrowsMessage<Error>(HasSubstr("is a control")));
}

TEST_F(Endpoints, RetryAndNeverPayTwiceForAnAnswerOrShowTheKey) {
    const ScopedVariable key("EPILOGUE_API_KEY", "sk-secret");
    std::set<QString> answered;
    FakeEndpoint server([&, count = 0](const Asked& request) mutable {
        if (++count % 7 == 0) {
            return Answer{.status = 429, .headers = "Retry-After: 0\r\n"};
        }
        if (count == 20) {
            return Answer{.status = 401, .body = {{u"error"_s, u"Bad key sk-secret"_s}}};
        }
        EXPECT_TRUE(answered.insert(request.text()).second);
        EXPECT_TRUE(request.head.contains("Bearer sk-secret"));
        return FakeEndpoint::readingLetters(request);
    });
    const epilogue::Run failed = carryOut(requestTo(server, {{u"ask"_s, u"letter"_s}}));
    EXPECT_THAT(failed.message.toStdString(), AllOf(HasSubstr("401"), HasSubstr("Bad key [key]")));
    requeueRun(project, failed.id);
    EXPECT_EQ(accuracyOf(executeRun(project, failed.id)), 1);
    std::ignore = server.takeRequests();
    EXPECT_EQ(answered.size(), 60);
    EXPECT_FALSE(readFile(project.path()).contains("sk-secret") ||
                 readFile(project.path() + "-wal"_L1).contains("sk-secret"));
}

TEST_F(Endpoints, AreNotFollowedElsewhere) {
    FakeEndpoint other(FakeEndpoint::readingLetters);
    const FakeEndpoint server([&](const Asked&) {
        return Answer{.status = 307,
                      .headers = "Location: " + other.address().toUtf8() + "/chat/completions\r\n"};
    });
    EXPECT_THAT(carryOut(requestTo(server)).message.toStdString(), HasSubstr("307"));
    EXPECT_THAT(other.takeRequests(), IsEmpty());
}

TEST_F(Endpoints, OfSomeoneElsesProjectAreNotContacted) {
    FakeEndpoint server(FakeEndpoint::readingLetters);
    const epilogue::Run run = carryOut(requestTo(server));
    std::ignore = server.takeRequests();
    QSettings().remove("allowedEndpoints");
    const DatasetId more = add("more", echoingItems(31));
    EXPECT_THAT([&] { scoreDataset(project, run.id, more); },
                ThrowsMessage<Error>(HasSubstr("which you have not chosen")));
    EXPECT_THAT(server.takeRequests(), IsEmpty());
    const ScopedVariable leave("EPILOGUE_ENDPOINT", server.address().toUtf8());
    scoreDataset(project, run.id, more);
    EXPECT_EQ(server.takeRequests().size(), 2);
}

TEST_F(Endpoints, AndPromptsAreCheckedBeforeAnythingIsStored) {
    for (const auto& [key, value, cause] : std::initializer_list<std::array<const char*, 3>>{
             {"endpoint", "http://me:secret@127.0.0.1/v1", "no password"},
             {"endpoint", "127.0.0.1:8080", "an address such as"},
             {"prompt", "{plot} {story}", "has {story}"},
             {"letter_prompt", "{plot}", "needs {options}"}}) {
        const Settings settings{{QString::fromUtf8(key), QString::fromUtf8(value)}};
        EXPECT_THAT(
            [&] { queueRun(project, {.model = u"language-model"_s, .settings = settings, .train = items}); },
            ThrowsMessage<Error>(AllOf(HasSubstr(cause), Not(HasSubstr("secret")))));
    }
    EXPECT_THAT(listRuns(project), IsEmpty());
}

} // namespace
} // namespace epilogue::test
