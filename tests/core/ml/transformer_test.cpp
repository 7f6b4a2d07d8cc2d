// The expected values are those of the transformers library 5.27 and PyTorch's AdamW on the same checkpoints.
#include "core/ml/check/made_up_transformer.h"
#include "core/ml/choice_model.h"
#include "core/pretrained/checkpoint.h"
#include "tests/support/checkpoints.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

using namespace ml;

struct Expected {
    const char* name;
    Family family;
    std::vector<double> lastState; ///< Its first values.
    double attention;              ///< Of the last layer's last head, on the second token.
    double headOutput;             ///< The probability of the second label, or the ending's log-likelihood.
    std::vector<double> losses;
};

std::ostream& operator<<(std::ostream& stream, const Expected& expected) {
    return stream << expected.name;
}

class Transformers : public testing::TestWithParam<Expected> {
public:
    Folder folder;
    Checkpoint checkpoint{writeCheckpoint(folder.path("model"), GetParam().family)};
    WeightSource source = checkpoint.weights.source();
    TokenSequence text{.ids = {2, 11, 12, 13, 3, 20, 21, 3}, .secondStart = 5};
    TokenSequence longer{.ids = {2, 30, 31, 32, 33, 34, 3, 40, 41, 42, 43, 3}, .secondStart = 7};
    TokenSequence shorter{.ids = {2, 9, 3}};
};

TEST_P(Transformers, GiveTheReferencesStatesAttentionAndOutput) {
    const bool causal = checkpoint.shape.causal();
    for (const Kernels kernels : {Kernels::Fastest, Kernels::Reference, Kernels::Library}) {
        const TransformerEncoder encoder(checkpoint.shape, source, {.kernels = kernels}, causal ? 0 : 2);
        const std::vector<float> states = encoder.states(text).values;
        EXPECT_THAT(std::vector(states.end() - 16, states.end() - 13),
                    Pointwise(DoubleNear(1e-5), GetParam().lastState));
        const std::vector<Continuations> stories{
            {.context = {2, 30}, .endings = {{5}}},
            {.context = {2, 11, 12, 13, 3}, .endings = {{7, 8, 9, 10}, {20, 21, 3}}}};
        EXPECT_NEAR(
            causal
                ? LanguageModel(checkpoint.shape, source, {.kernels = kernels}).logLikelihoods(stories).back()
                : encoder.classify(std::vector{longer, shorter, text}).values.back(),
            GetParam().headOutput, 2e-5);
    }
    const Array attention = ChoiceModel(checkpoint.shape, source, 1).attention(text);
    ASSERT_THAT(attention.shape, ElementsAre(2, 2, 8));
    EXPECT_NEAR(attention.values[25], GetParam().attention, 1e-5);
}

TEST_P(Transformers, FineTuneAsPyTorchDoes) {
    const std::vector<ChoiceItem> items{{.endings = {text, longer}, .answer = 1},
                                        {.endings = {shorter, text, longer}, .answer = 0}};
    ChoiceModel model(checkpoint.shape, source, 1);
    ChoiceTrainer trainer(
        model, {.learningRate = 0.01, .warmUp = 0.4, .weightDecay = 0.5, .dropout = 0, .epochs = 5});
    std::vector<double> losses;
    for (int epoch = 0; epoch < 5; ++epoch) {
        trainer.trainEpoch(items, [&](double loss) { losses.push_back(loss); }, {});
    }
    EXPECT_THAT(losses, Pointwise(DoubleNear(2e-4), GetParam().losses));

    const QByteArray stored = toSafetensors(model.changes(source), Storage::MatricesAsBytes);
    const Safetensors changes{QByteArrayView(stored)};
    EXPECT_THAT(ChoiceModel(checkpoint.shape, source, changes.source()).score(items[1].endings),
                Pointwise(testing::FloatNear(2e-3F), model.score(items[1].endings)));
    EXPECT_LT(stored.size(), toSafetensors(model.changes(source)).size() * 2 / 3);
}

TEST_P(Transformers, RefuseWhatTheyHaveNoRowFor) {
    const auto encoder = checkpoint.encoder({});
    EXPECT_THAT(errorOf([&] { std::ignore = encoder->states({.ids = {9999}}); }), HasSubstr("vocabulary"));
    EXPECT_THAT(errorOf([&] { std::ignore = encoder->states({.ids = WordIds(201, 5)}); }),
                HasSubstr("longer"));
}

/// The tuned path spares the last layer the first text's tokens.
TEST_P(Transformers, FineTuneWithTheSameDropoutAsThePlainPath) {
    const std::vector<ChoiceItem> items{{.endings = {text, longer}, .answer = 1},
                                        {.endings = {longer, shorter}}};
    std::map<Kernels, std::vector<double>> losses;
    for (const Kernels kernels : {Kernels::Fastest, Kernels::Reference}) {
        ChoiceModel model(checkpoint.shape, source, 1, {.kernels = kernels});
        ChoiceTrainer trainer(model, {.learningRate = 0.01, .dropout = 0.3, .epochs = 4});
        for (int epoch = 0; epoch < 4; ++epoch) {
            trainer.trainEpoch(items, [&](double loss) { losses[kernels].push_back(loss); }, {});
        }
    }
    EXPECT_THAT(losses[Kernels::Fastest], Pointwise(DoubleNear(2e-4), losses[Kernels::Reference]));
}

TEST(ModernBert, GivesTheReferencesStatesAndLocalAttention) {
    const Folder folder;
    const Checkpoint checkpoint(writeCheckpoint(folder.path("model"), Family::ModernBert));
    const TokenSequence text{.ids = {2, 11, 12, 13, 3, 20, 21, 3}, .secondStart = 5};
    for (const Kernels kernels : {Kernels::Fastest, Kernels::Reference, Kernels::Library}) {
        const std::vector<float> states = checkpoint.encoder({.kernels = kernels})->states(text).values;
        EXPECT_THAT(std::vector(states.end() - 16, states.end() - 13),
                    Pointwise(DoubleNear(1e-5), {0.405005, 0.739598, -0.636896}));
    }
    const std::vector<float> attention =
        ChoiceModel(checkpoint.shape, checkpoint.weights.source(), 1).attention(text).values;
    EXPECT_THAT(
        std::vector(attention.end() - 8, attention.end()),
        Pointwise(DoubleNear(1e-5), {0.0, 0.0, 0.0, 0.061402, 0.223171, 0.350147, 0.146200, 0.219080}));
}

TEST(ModernBert, ItsTokenizerComposesAccentsAndTakesAddedWordsWhole) {
    const Folder folder;
    const Checkpoint checkpoint(writeCheckpoint(folder.path("model"), Family::ModernBert));
    EXPECT_EQ(checkpoint.text.single(u"e\u0301"_s, 20), checkpoint.text.single(u"\u00e9"_s, 20));
    const std::vector<Piece> pieces = checkpoint.text.tokenizer().split(u"e\u0301   never"_s);
    ASSERT_EQ(pieces.size(), 4);
    EXPECT_EQ(pieces[2], (Piece{.id = checkpoint.shape.vocabulary - 1, .start = 2, .end = 4}));
    EXPECT_EQ(std::pair(pieces[3].start, pieces[3].end), std::pair(4, 10));
}

/// The reference masks the plot's attention to the ending, and reads each ending apart.
TEST(ChoiceModel, SharesAPlotAndIntegratesGradientsAsPyTorchDoes) {
    const Folder folder;
    const Checkpoint checkpoint(writeCheckpoint(folder.path("model"), Family::Bert));
    const WeightSource source = checkpoint.weights.source();
    Weights changes = ChoiceModel(checkpoint.shape, source, 1).changes(source);
    std::ranges::generate(changes["scorer.weight"].values,
                          [next = -8.0F]() mutable { return 0.1F * next++; });
    const TokenSequence first{.ids = {2, 11, 12, 13, 3, 20, 21, 3}, .secondStart = 5};
    const TokenSequence second{.ids = {2, 11, 12, 13, 3, 30, 31, 32, 3}, .secondStart = 5};
    const TokenSequence other{.ids = {2, 40, 3, 41, 3}, .secondStart = 3};
    for (const auto& [shared, scores, shares] :
         {std::tuple(false, std::vector{3.615349, 2.273640}, std::vector{-0.040692, -0.083369, -0.154779}),
          {true, {3.632696, 2.216563}, {-0.032372, -0.069037, -0.151188}}}) {
        TransformerShape shape = checkpoint.shape;
        shape.sharesFirstText = shared;
        const ChoiceModel model(shape, source, check::sourceOf(changes));
        const std::vector<float> all = model.score(std::vector{other, first, second});
        EXPECT_THAT(std::vector(all.begin() + 1, all.end()), Pointwise(DoubleNear(2e-5), scores));
        EXPECT_THAT(model.leadShares(first, second, 8, [](double) {}), Pointwise(DoubleNear(2e-5), shares));
    }
}

INSTANTIATE_TEST_SUITE_P(All, Transformers,
                         testing::Values(Expected{"Bert",
                                                  Family::Bert,
                                                  {0.342984, -1.292206, -1.080795},
                                                  0.118346,
                                                  0.596644,
                                                  {0.903468, 0.853532, 0.754787, 0.652945, 0.584165}},
                                         Expected{"DistilBert",
                                                  Family::DistilBert,
                                                  {-0.402288, 1.512326, -0.117198},
                                                  0.111117,
                                                  0.578312,
                                                  {0.877478, 0.843585, 0.755436, 0.655841, 0.583647}},
                                         Expected{"Roberta",
                                                  Family::Roberta,
                                                  {-1.411427, -1.560152, 1.734071},
                                                  0.189928,
                                                  0.670032,
                                                  {0.902877, 0.883881, 0.861384, 0.813958, 0.761563}},
                                         Expected{"Gpt2",
                                                  Family::Gpt2,
                                                  {-1.271801, 0.069627, -0.003756},
                                                  0.105073,
                                                  -17.682283,
                                                  {0.905542, 0.866625, 0.811365, 0.706743, 0.606483}}),
                         testing::PrintToStringParamName());

} // namespace
} // namespace epilogue::test
