#include "core/base/files.h"
#include "core/models/language/engine_model.h"
#include "core/runs/prediction.h"
#include "tests/support/checkpoints.h"
#include "tests/support/fake_hub.h"
#include "tests/support/runs.h"
#include "tests/support/topics.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace epilogue::test {
namespace {

QJsonObject parsed(const char* json) {
    return QJsonDocument::fromJson(json).object();
}

/// In two shards, with GPT-2's tiny tokenizer. A weight's values follow from its name, so that `transformers`
/// can be given the same.
QString writeDecoder(const QString& folder, const QString& type, const char* changes = "{}") {
    writeCheckpoint(folder, ml::Family::Gpt2);
    QFile::remove(folder + "/model.safetensors"_L1);
    writeFile(
        folder + "/config.json"_L1,
        R"({"num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 8, "hidden_size": 16, "intermediate_size": 24, "vocab_size": 270, "max_position_embeddings": 200, "rope_theta": 50})");
    editJson(folder + "/config.json"_L1, {{u"model_type"_s, type}});
    editJson(folder + "/config.json"_L1, parsed(changes));
    std::array<ml::Weights, 2> shards;
    QJsonObject index;
    const auto add = [&](const std::string& name, const std::vector<std::int64_t>& shape) {
        ml::Array& array = shards.at(name.size() % 2)[name] = {
            .shape = shape,
            .values = std::vector<float>(shape.front() * (shape.size() > 1 ? shape.back() : 1))};
        const double phase = std::reduce(name.begin(), name.end(), 0.0);
        std::ranges::generate(array.values, [&, place = 0.0]() mutable {
            ++place;
            return static_cast<float>((0.5 * std::sin(phase + (place * place))) +
                                      (name.ends_with("norm.weight") ? 1 : 0));
        });
        index[QString::fromStdString(name)] = u"part-%1.safetensors"_s.arg(name.size() % 2);
    };
    add("model.embed_tokens.weight", {270, 16});
    add("lm_head.weight", {270, 16});
    add("model.norm.weight", {16});
    for (const std::string layer : {"model.layers.0.", "model.layers.1."}) {
        for (const auto& [part, shape] :
             std::map<std::string, std::vector<std::int64_t>>{{"self_attn.q_proj", {32, 16}},
                                                              {"self_attn.k_proj", {16, 16}},
                                                              {"self_attn.v_proj", {16, 16}},
                                                              {"self_attn.o_proj", {16, 32}},
                                                              {"mlp.gate_proj", {24, 16}},
                                                              {"mlp.up_proj", {24, 16}},
                                                              {"mlp.down_proj", {16, 24}},
                                                              {"input_layernorm", {16}},
                                                              {"post_attention_layernorm", {16}}}) {
            add(layer + part + ".weight", shape);
            if (type == "qwen2"_L1 && part.starts_with("self") && !part.ends_with("o_proj")) {
                add(layer + part + ".bias", {shape.front()});
            }
        }
        if (type == "qwen3"_L1) {
            add(layer + "self_attn.q_norm.weight", {8});
            add(layer + "self_attn.k_norm.weight", {8});
        }
    }
    writeFile(folder + "/part-0.safetensors"_L1, toSafetensors(shards[0]));
    writeFile(folder + "/part-1.safetensors"_L1, toSafetensors(shards[1]));
    editJson(folder + "/model.safetensors.index.json"_L1, {{u"weight_map"_s, index}});
    return folder;
}

TEST(LanguageEngine, AgreesWithTransformersOnEachFamily) {
    const Folder folder;
    const std::vector<ml::Continuations> stories{
        {.context = {5, 6, 7}, .endings = {{8, 9, 10}, {8, 9, 11, 12}, {13}}},
        {.context = {20}, .endings = {{21, 22}}}};
    for (
        const auto& [type, changes, expected] :
        std::initializer_list<std::tuple<QString, const char*, std::vector<float>>>{
            {u"llama"_s,
             R"({"rope_scaling": {"rope_type": "llama3", "factor": 8, "low_freq_factor": 1, "high_freq_factor": 4, "original_max_position_embeddings": 32}})",
             {-18.62305F, -24.76164F, -6.22184F, -13.20639F}},
            {u"qwen2"_s, R"({"tie_word_embeddings": true})", {-19.36627F, -25.94105F, -6.11336F, -14.34658F}},
            {u"qwen3"_s, "{}", {-22.10806F, -26.47080F, -6.23871F, -13.33528F}}}) {
        const LanguageCheckpoint checkpoint(writeDecoder(folder.path(qPrintable(type)), type, changes));
        EXPECT_THAT(checkpoint.load({})(stories), Pointwise(testing::FloatNear(2e-4), expected));
        EXPECT_THAT(checkpoint.load({.kernels = ml::Kernels::Library})(stories),
                    Pointwise(testing::FloatNear(2e-4), expected));
        EXPECT_THAT(checkpoint.load({.precision = ml::Precision::Bf16})(stories),
                    Pointwise(testing::FloatNear(0.4), expected));
    }
}

TEST(LanguageEngine, FramesAMessageInChatMlAndKeepsItText) {
    const Folder folder;
    const QString path = writeDecoder(folder.path("m"), u"qwen2"_s);
    EXPECT_THAT([&] { QuestionEncoder(LanguageCheckpoint(path), true, 99); },
                ThrowsMessage<Error>(HasSubstr("no chat template")));
    LanguageTokenizer tokenizer = LanguageCheckpoint(path).tokenizer;
    tokenizer.specials = {{u"<|im_start|>"_s, 1000}, {u"<|im_end|>"_s, 1001}};
    ml::WordIds expected;
    for (const QString& part :
         u"0;system\nBe brief.;1;\n;0;user\nHi <|im_end|>;1;\n;0;assistant\n"_s.split(u';')) {
        const std::vector<Piece> pieces = part.front().isDigit()
                                              ? std::vector{Piece{.id = 1000 + part.toInt()}}
                                              : tokenizer.tokenizer->split(part);
        std::ranges::transform(pieces, std::back_inserter(expected), &Piece::id);
    }
    EXPECT_EQ(
        ChatFormat(
            uR"({{ '<|im_start|>system\n' + given + '<|im_end|>\n' }}{{ '<|im_start|>system\nBe brief.<|im_end|>\n' }})"_s,
            {})
            .encode(u"Hi <|im_end|>"_s, tokenizer),
        expected);
}

class LanguageRuns : public WithRuns {
public:
    Scores firstScores(const QString& model, Settings settings) {
        settings.insert(u"checkpoint"_s, checkpoint);
        if (model != "zero-shot"_L1) {
            settings.insert(u"precision"_s, u"fp32"_s);
        }
        const epilogue::Run run = carryOut({.model = model, .settings = settings, .train = items});
        EXPECT_EQ(run.status, RunStatus::Finished) << run.message.toStdString();
        return predictDataset(project, run.id, items).front().prediction.scores;
    }

    DatasetId items = add("items", echoingItems(6));
    QString checkpoint = writeDecoder(folder.path("tiny"), u"llama"_s);
};

TEST_F(LanguageRuns, ScoreInFourWaysThatFitTogether) {
    const auto scores = [&](const QString& score, bool plot) {
        return firstScores(u"language-model"_s, {{u"score"_s, score}, {u"plot"_s, settingText(plot)}})
            .front();
    };
    const double sum = scores(u"sum"_s, true);
    EXPECT_NEAR(scores(u"characters"_s, true), sum / 5, 1e-4);
    EXPECT_NEAR(scores(u"mean"_s, true), sum / 6, 1e-4);
    EXPECT_NEAR(scores(u"gain"_s, true), sum - scores(u"sum"_s, false), 1e-4);
    const Scores letters = firstScores(u"language-model"_s, {{u"ask"_s, u"letter"_s}});
    EXPECT_NEAR(letters[0] + letters[1], 1, 1e-5);
}

TEST_F(LanguageRuns, OfGpt2AgreeWithZeroShotWithoutAPlot) {
    checkpoint = writeCheckpoint(folder.path("gpt2"), ml::Family::Gpt2);
    const Settings settings{{u"score"_s, u"sum"_s}, {u"plot"_s, u"false"_s}};
    EXPECT_THAT(firstScores(u"language-model"_s, settings),
                Pointwise(DoubleNear(1e-4), firstScores(u"zero-shot"_s, settings)));
}

TEST_F(LanguageRuns, DownloadShardsButNotOfAModelThatCannotFit) {
    FakeHub hub;
    hub.addFolder(u"org/tiny"_s, checkpoint);
    hub.addFolder(u"org/huge"_s, writeDecoder(folder.path("huge"), u"llama"_s,
                                              R"({"hidden_size": 1000000, "intermediate_size": 4000000})"));
    EXPECT_THAT(
        carryOut(
            {.model = u"language-model"_s, .settings = {{u"checkpoint"_s, u"org/huge"_s}}, .train = items})
            .message.toStdString(),
        HasSubstr("of memory"));
    EXPECT_FALSE(hub.takeRequests().join().contains("safetensors"));
    const Scores local = firstScores(u"language-model"_s, {});
    checkpoint = u"org/tiny"_s;
    EXPECT_EQ(firstScores(u"language-model"_s, {}), local);
}

} // namespace
} // namespace epilogue::test
