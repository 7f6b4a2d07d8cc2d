#include "core/explanations/attention_profile.h"
#include "core/explanations/explanation.h"
#include "core/ml/choice_model.h"
#include "core/models/transformer/checkpoint_scorer.h"
#include "core/project/runs.h"
#include "core/runs/prediction.h"
#include "core/runs/run_execution.h"
#include "core/runs/scoring.h"
#include "tests/support/checkpoints.h"
#include "tests/support/fake_hub.h"
#include "tests/support/testing.h"

#include <QDir>

namespace epilogue::test {
namespace {

class PretrainedRuns : public WithProject {
public:
    epilogue::Run train(const char* model, const Settings& settings) {
        return executeRun(project, queueRun(project, {.model = QString::fromLatin1(model),
                                                      .settings = settings,
                                                      .train = trainSet,
                                                      .test = testSet})
                                       .id);
    }

    [[nodiscard]] double testAccuracy(const epilogue::Run& run) const {
        return run.accuracyOn(testSet).value_or(Accuracy()).value();
    }

    Explanation explained(const epilogue::Run& run, const Item& item,
                          const ExplanationRequest& request = {}) {
        TrainedRun trained(project, run.id);
        return explain(trained, item, std::nullopt, request);
    }

    static std::string notesOf(const epilogue::Run& run) {
        return (run.notes.join(u' ') + run.message).toStdString();
    }

    DatasetId trainSet = add("train", plantedItems(120, 1));
    DatasetId testSet = add("test", plantedItems(40, 2));
    QString bert = writeCheckpoint(folder.path("bert"), ml::Family::Bert);
    Item story{.plot = {u"The cat didn't go."_s, u"Dogs ran."_s},
               .endings = {u"A dog."_s, u"A never dog."_s}};
};

TEST_F(PretrainedRuns, FineTuningLearnsAPlantedCueInOneFoldAndRecordsTheCommit) {
    trainSet = add("more", plantedItems(400, 1));
    FakeHub hub;
    hub.addFolder(u"org/tiny"_s, bert);
    for (const QString& input : {u"story"_s, u"ending"_s}) {
        const auto run = train("transformer", tinyTransformer(u"org/tiny"_s, {{u"input"_s, input}}));
        EXPECT_GE(testAccuracy(run), 0.95) << notesOf(run);
        EXPECT_EQ(run.folds.size(), 1);
        EXPECT_EQ(run.spec.options["checkpoint"_L1].toString(), "org/tiny@"_L1 + FakeHub::commit);
        EXPECT_EQ(explained(run, story).reading[0].attention.empty(), input == "ending"_L1);
    }
    QDir(hub.cache()).removeRecursively();
    std::ignore = hub.takeRequests();
    EXPECT_THAT(errorOf([&] { explained(listRuns(project).back(), story); }),
                HasSubstr("epilogue fetch org/tiny@0123"));
    EXPECT_THAT(hub.takeRequests(), IsEmpty());
}

TEST_F(PretrainedRuns, AnUnsupportedModelIsRefusedByNameBeforeItsWeightsAreFetched) {
    editJson(bert + "/config.json"_L1, {{u"model_type"_s, u"t5"_s}});
    FakeHub hub;
    hub.addFolder(u"org/tiny"_s, bert);
    const auto run = train("transformer", tinyTransformer(u"org/tiny"_s));
    EXPECT_EQ(run.status, RunStatus::Failed);
    EXPECT_THAT(notesOf(run), HasSubstr("org/tiny has the architecture “t5”"));
    EXPECT_FALSE(hub.takeRequests().join().contains("safetensors"));
}

TEST_F(PretrainedRuns, ABadFolderIsNamed) {
    const auto failure = [&] { return notesOf(train("transformer", tinyTransformer(bert))); };
    EXPECT_THAT(notesOf(train("zero-shot", {{u"checkpoint"_s, bert}})), HasSubstr("needs a gpt2 model"));
    editJson(bert + "/config.json"_L1, {{u"num_hidden_layers"_s, 3}});
    EXPECT_THAT(failure(), HasSubstr("'encoder.layer.2.attention.self.query.weight' is missing"));
    ASSERT_TRUE(QFile::resize(bert + "/model.safetensors"_L1, 100));
    EXPECT_THAT(failure(), HasSubstr("model.safetensors is damaged"));
    editJson(bert + "/tokenizer.json"_L1, {{u"model"_s, QJsonObject{{u"type"_s, u"Unigram"_s}}}});
    EXPECT_THAT(failure(), HasSubstr("it uses Unigram"));
    ASSERT_TRUE(QFile::remove(bert + "/config.json"_L1));
    EXPECT_THAT(failure(), HasSubstr("has no config.json"));
}

TEST_F(PretrainedRuns, ReplacedWeightsAreNoticed) {
    const auto run = train("transformer", tinyTransformer(bert, {{u"epochs"_s, u"1"_s}}));
    writeCheckpoint(bert, ml::Family::Bert, 0.1);
    EXPECT_THAT(errorOf([&] { explained(run, story); }), HasSubstr("no longer those"));
}

TEST_F(PretrainedRuns, DroppingWeightsKeepsTheResults) {
    const auto run = train("transformer", tinyTransformer(bert, {{u"epochs"_s, u"1"_s}}));
    ASSERT_TRUE(run.canScore());
    dropWeights(project, run.id);
    EXPECT_FALSE(runWithId(project, run.id).canScore());
    EXPECT_EQ(runWithId(project, run.id).evaluations, run.evaluations);
    EXPECT_EQ(predictDataset(project, run.id, testSet).size(), 40);
    EXPECT_THAT(errorOf([&] { explained(run, story); }), HasSubstr("were dropped"));
}

TEST_F(PretrainedRuns, ZeroShotScoresAreLikelihoodsWithAndWithoutThePlot) {
    const QString gpt2 = writeCheckpoint(folder.path("gpt2"), ml::Family::Gpt2);
    const auto scoreWith = [&](const QString& plot, const QString& score) {
        const auto run =
            train("zero-shot",
                  {{u"checkpoint"_s, gpt2}, {u"plot"_s, plot}, {u"score"_s, score}, {u"threads"_s, u"1"_s}});
        EXPECT_EQ(run.accuracyOn(trainSet).value_or(Accuracy()).items, 120) << notesOf(run);
        return explained(run, story).reading[0].score;
    };
    const Checkpoint checkpoint(gpt2);
    const ml::Continuations expected =
        checkpoint.text.continuations(story.plot.join(u' '), {story.endings[0]}, 256);
    const double sum = ml::LanguageModel(checkpoint.shape, checkpoint.weights.source())
                           .logLikelihoods({&expected, 1})
                           .front();
    EXPECT_NEAR(scoreWith(u"true"_s, u"sum"_s), sum, 1e-4);
    EXPECT_NEAR(scoreWith(u"true"_s, u"mean"_s), sum / 7, 1e-4);
    EXPECT_NEAR(scoreWith(u"true"_s, u"gain"_s), sum - scoreWith(u"false"_s, u"sum"_s), 1e-4);
}

TEST_F(PretrainedRuns, AnEndingInABlankIsScoredInItsPlace) {
    const QString gpt2 = writeCheckpoint(folder.path("gpt2"), ml::Family::Gpt2);
    const auto run = train("zero-shot", {{u"checkpoint"_s, gpt2}, {u"score"_s, u"sum"_s}});
    Item blank{.plot = {u"the _ ran."_s}, .endings = {u"dog"_s, u"cat"_s}, .form = ItemForm::Blank};
    const double inPlace = explained(run, blank).reading[0].score;
    EXPECT_NEAR(
        inPlace,
        explained(run, {.plot = {u"the"_s}, .endings = {u"dog ran."_s, u"cat ran."_s}}).reading[0].score,
        1e-4);
    blank.form = ItemForm::Story;
    EXPECT_GT(std::abs(inPlace - explained(run, blank).reading[0].score), 0.1);
}

TEST(MergingIntoWords, SumsPiecesAndSharesOneThatSpansTwoWords) {
    const std::vector<Piece> pieces{
        {.start = 0, .end = 4}, {.start = 4, .end = 6}, {.start = 7, .end = 8}, {.start = 8, .end = 9}};
    const auto merged = mergeIntoWords({u"didn't"_s, u"go"_s}, pieces, std::vector{0.2, 0.1, 0.15, 0.05});
    EXPECT_NEAR(merged[0].tokens.at(0).weight, 0.3, 1e-9);
    EXPECT_NEAR(merged[0].tokens.at(1).weight, 0.3, 1e-9);
    EXPECT_NEAR(merged[1].tokens.at(0).weight, 0.4, 1e-9);
    EXPECT_NEAR(merged[1].uniform, 1.0 / 3, 1e-9);
}

TEST_F(PretrainedRuns, AttentionIsByLayerAndHead) {
    const auto run =
        train("transformer", tinyTransformer(bert, {{u"epochs"_s, u"1"_s}, {u"learning_rate"_s, u"0"_s}}));
    const Item words{.plot = {u"cat dog"_s}, .endings = {u"never"_s}};
    const Checkpoint checkpoint(bert);
    const ml::Array maps = ml::ChoiceModel(checkpoint.shape, checkpoint.weights.source(), 1)
                               .attention(checkpoint.text.pair(words.plot[0], words.endings[0], 64).tokens);
    const auto secondLayersFirstHead = maps.values.begin() + (2 * maps.shape[2]);
    EXPECT_NEAR(
        explained(run, words, {.focus = {.layer = 1, .head = 0}}).reading[0].attention[0].tokens[0].weight,
        secondLayersFirstHead[1] / (secondLayersFirstHead[1] + secondLayersFirstHead[2]), 1e-5);
    EXPECT_EQ(computeAttentionProfile(project, {.run = run.id, .dataset = testSet}, {}).items, 40);
}

TEST_F(PretrainedRuns, WordRemovalFindsTheCueForEveryModel) {
    for (const auto& [model, settings] : {std::pair("attention-lstm", tinyLstm()),
                                          {"ending-lstm", tinyLstm()},
                                          {"style", {}},
                                          {"transformer", tinyTransformer(bert)}}) {
        const auto run = train(model, settings);
        const Explanation explanation = explained(run, story, {.removesWords = true});
        const WordChanges& changes = explanation.wordChanges.at(1);
        EXPECT_EQ(std::ranges::max(changes.ending.tokens, {}, &WeightedToken::weight).token.text, u"never"_s)
            << model;
        Item shorter = story;
        shorter.plot[0] = u"The didn't go."_s;
        EXPECT_NEAR(changes.plot[0].tokens[1].weight,
                    explained(run, shorter).reading[1].score - explanation.reading[1].score, 1e-4)
            << model;
    }
}

TEST_F(PretrainedRuns, GloveIsTheDefaultAndItsAbsenceIsSaid) {
    Settings settings = tinyLstm();
    settings.remove(u"vectors"_s);
    const auto offline = train("ending-lstm", settings);
    EXPECT_EQ(offline.spec.options["vectors"_L1], "learned"_L1);
    EXPECT_THAT(notesOf(offline), AllOf(HasSubstr("vectors=learned"), HasSubstr("glove.6B.zip")));
    EXPECT_EQ(train("ending-lstm", tinyLstm({{u"vectors"_s, u"glove"_s}})).status, RunStatus::Failed);

    FakeHub hub;
    const QString table = u"sentence-transformers/average_word_embeddings_glove.6B.300d"_s;
    hub.add(table, u"0_WordEmbeddings/whitespacetokenizer_config.json"_s,
            R"({"vocab": ["PADDING_TOKEN", "never"]})");
    hub.add(table, u"0_WordEmbeddings/model.safetensors"_s,
            toSafetensors({{"emb_layer.weight", {.shape = {2, 2}, .values = {0, 0, 1, 2}}}}));
    EXPECT_THAT(notesOf(train("ending-lstm", settings)), HasSubstr("300d has vectors for 1 of"));

    QDir(hub.cache()).removeRecursively();
    hub.add(u"stanfordnlp/glove"_s, u"glove.6B.zip"_s,
            zipOf({{"glove.6B.50d.txt", "cat 1 2\n"}, {"glove.6B.300d.txt", "never 1 0 0\ncat 0 1 0\n"}}));
    const auto run = train("ending-lstm", settings);
    EXPECT_EQ(run.spec.options["vectors"_L1].toString(), "stanfordnlp/glove@"_L1 + FakeHub::commit);
    EXPECT_THAT(notesOf(run), HasSubstr("glove has vectors for 2 of"));
}

TEST_F(PretrainedRuns, VectorsDrawnFromATransformerCoverEveryWordAndOutliveIt) {
    const auto run = train("ending-lstm", tinyLstm({{u"vectors"_s, bert}, {u"epochs"_s, u"8"_s}}));
    EXPECT_THAT(notesOf(run), HasSubstr("100.0% of its tokens"));
    EXPECT_GE(testAccuracy(run), 0.9);
    QDir(bert).removeRecursively();
    const Scores scores = scoresOf(explained(run, story).reading);
    EXPECT_GT(scores[0], scores[1]);
}

} // namespace
} // namespace epilogue::test
