#include "core/features/pretrained_sentiment.h"
#include "core/features/similar_stories.h"
#include "core/features/vector_cache.h"
#include "core/pretrained/sentence_encoder.h"
#include "core/systems/system_set.h"
#include "tests/support/checkpoints.h"
#include "tests/support/fake_hub.h"
#include "tests/support/testing.h"

#include <QDir>

#include <numeric>

namespace epilogue::test {
namespace {

class SentenceVectors : public WithProject {
public:
    QString bert = writeCheckpoint(folder.path("bert"), ml::Family::Bert);
};

TEST_F(SentenceVectors, AreMeanStatesOfUnitLengthInTheirOwnOrder) {
    const QStringList sentences{u"cat"_s, u"a much longer sentence"_s, {}};
    const ml::Array vectors = SentenceEncoder(bert, {}).encode(sentences);
    const Checkpoint checkpoint(bert);
    const std::vector<float> states =
        checkpoint.encoder({})->states(checkpoint.text.single(sentences[0], 99)).values;
    std::vector<double> sum(16);
    for (std::size_t index = 0; index < states.size(); ++index) {
        sum[index % 16] += states[index];
    }
    const double length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0));
    std::ranges::for_each(sum, [&](double& value) { value /= length; });
    EXPECT_THAT(std::vector(vectors.values.begin(), vectors.values.begin() + 16),
                Pointwise(DoubleNear(1e-5), sum));
}

TEST_F(SentenceVectors, ResumeAfterAStopAndThenNeedNoCheckpoint) {
    FakeHub hub;
    hub.addFolder(u"org/tiny"_s, bert);
    std::vector<Item> items = plantedItems(1100, 1);
    items[1050].plot = items[3].plot;
    items[1050].endings = items[3].endings;
    const DatasetId dataset = add("many", items);
    const VectorKey key{
        .encoder = "org/tiny@"_L1 + FakeHub::commit, .dataset = dataset, .precision = u"int8"_s};
    std::stop_source stop;
    const auto stopAfterABlock = [&](double, const QString&) {
        if (missingVectorBlocks(project, key).size() == 2) {
            stop.request_stop();
        }
    };
    EXPECT_THROW(
        encodeDataset(project, dataset, u"org/tiny"_s, {.sink = stopAfterABlock, .stop = stop.get_token()}),
        Stopped);
    EXPECT_THAT(missingVectorBlocks(project, key), ElementsAre(1, 2));
    encodeDataset(project, dataset, u"org/tiny"_s);

    QDir(hub.cache()).removeRecursively();
    hub.setFaults({.status = 500});
    const std::vector<Neighbour> ranking =
        rankBySimilarity(project, encodeDataset(project, dataset, u"org/tiny"_s), 3);
    ASSERT_EQ(ranking.size(), 1099);
    EXPECT_EQ(ranking.front().position, 1050);
    EXPECT_NEAR(ranking.front().cosine, 1, 1e-4);
}

TEST_F(SentenceVectors, RecordTheirPrecisionAndServeARunOnlyInItsOwn) {
    const DatasetId dataset = add("items", plantedItems(5, 1));
    const auto precisionFor = [&](const std::optional<EncoderCompute>& ofRun) {
        return encodeDataset(project, dataset, bert, {}, ofRun).precision;
    };
    EXPECT_EQ(precisionFor(std::nullopt), u"int8"_s);
    EXPECT_EQ(precisionFor(EncoderCompute()), u"fp32"_s);
    EXPECT_EQ(precisionFor(std::nullopt), u"fp32"_s);
    EXPECT_EQ(precisionFor(EncoderCompute{.factors = ml::Factors::Int8}), u"int8"_s);
    const std::vector<VectorKey> keys = vectorKeysOf(project, dataset);
    ASSERT_EQ(keys.size(), 2);
    EXPECT_NE(loadVectorBlock(project, keys[0], 0).values, loadVectorBlock(project, keys[1], 0).values);
}

TEST_F(SentenceVectors, OfAnUnrecordedPrecisionStillServeTheRunsThatMadeThem) {
    const DatasetId dataset = add("items", plantedItems(1, 1));
    saveVectorBlock(project, vectorKeyOf(dataset, bert), 0,
                    {.size = 1, .plots = {1}, .endings = {1}, .values = {1, 2}});
    EXPECT_THAT(
        loadVectorBlock(project, encodeDataset(project, dataset, bert, {}, EncoderCompute()), 0).values,
        ElementsAre(1, 2));
    EXPECT_EQ(
        encodeDataset(project, dataset, bert, {}, EncoderCompute{.factors = ml::Factors::Int8}).precision,
        u"int8"_s);
}

TEST_F(SentenceVectors, OfAModelWithoutAFusedPathAreCalledWhatTheyAre) {
    const QString modern = writeCheckpoint(folder.path("modern"), ml::Family::ModernBert);
    EXPECT_EQ(encodeDataset(project, add("items", plantedItems(2, 1)), modern).precision, u"fp32"_s);
}

TEST(PretrainedSentiment, HasTheTreebanksFiveClasses) {
    for (const auto& [positivity, expected] :
         {std::pair(0.0, 1), {0.2, 1}, {0.21, 2}, {0.5, 3}, {0.8, 4}, {1.0, 5}}) {
        EXPECT_EQ(sentimentClass(positivity), expected);
    }
}

TEST_F(SentenceVectors, ThePretrainedAnalyserScoresTheSentimentRuleOnce) {
    writeCheckpoint(bert, ml::Family::Bert, 0.4);
    std::vector<Item> items = plantedItems(26, 1);
    for (char16_t letter = u'a'; Item& item : items) {
        item.endings[1] = QString(letter++);
    }
    const DatasetId dataset = add("items", items);
    const AnalyserId analyser = addPretrainedAnalyser(project, bert).id;
    EXPECT_EQ(addPretrainedAnalyser(project, bert).id, analyser);
    chooseRuleAnalyser(project, analyser);
    const auto sentiments = [&] {
        const SystemSet set = systemsOn(project, {.dataset = dataset});
        std::vector<Scores> all;
        for (const auto& [position, choice] : set.systems.front().choices) {
            all.push_back(choice.scores);
        }
        return all;
    };
    const std::vector<Scores> scores = sentiments();

    const Checkpoint checkpoint(bert);
    const auto classifier = checkpoint.encoder({}, 2);
    std::set<double> classes;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const ml::TokenSequence text = checkpoint.text.single(items[index].endings[1], 200);
        EXPECT_EQ(scores[index][1], sentimentClass(classifier->classify({&text, 1}).values[1]));
        classes.insert(scores[index][1]);
    }
    EXPECT_GT(classes.size(), 1);
    editJson(bert + "/config.json"_L1,
             {{u"id2label"_s, QJsonObject{{u"0"_s, u"cat"_s}, {u"1"_s, u"dog"_s}}}});
    EXPECT_THAT(errorOf([&] { addPretrainedAnalyser(project, bert); }),
                HasSubstr("not a classifier whose labels"));
    EXPECT_EQ(sentiments(), scores);
}

} // namespace
} // namespace epilogue::test
