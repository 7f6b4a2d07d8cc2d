#include "core/ml/lstm_model.h"
#include "tests/core/ml/paper_equations.h"
#include "tests/support/testing.h"

#include <cmath>
#include <numeric>

namespace epilogue::test {
namespace {

using namespace ml;

std::vector<LstmArchitecture> allArchitectures() {
    std::vector<LstmArchitecture> all{
        {.representation = Representation::EndingOnly, .hiddenSize = 3, .scorerSize = 5}};
    for (const Encoder encoder : {Encoder::Flat, Encoder::Hierarchical}) {
        for (const Representation representation : {Representation::Story, Representation::PlotAndEnding}) {
            for (const bool attention : {false, true}) {
                all.push_back({.encoder = encoder,
                               .representation = representation,
                               .attention = attention,
                               .hiddenSize = 3,
                               .scorerSize = 5});
            }
        }
    }
    all.push_back({.hiddenSize = 3, .scorerSize = 5, .interaction = Interaction::Cosine});
    return all;
}

class Lstm : public testing::TestWithParam<LstmArchitecture> {
public:
    /// Large, so that attention is far from uniform and a wrong equation cannot pass for a right one.
    static Weights largeWeights() {
        Weights weights = LstmModel(GetParam(), randomVectors(10, 4, 1, 1), 1).weights();
        for (auto& [name, array] : weights) {
            std::ranges::for_each(array.values, [&](float& value) { value *= name == "attention" ? 8 : 2; });
        }
        return weights;
    }

    Weights weights = largeWeights();
    LstmModel model{GetParam(), weights};
    EncodedItem item{
        .plot = {{2, 3, 4}, {5}, {6, 0, 7, 2}}, .endings = {{8, 9}, {3, 9, 5}, {4}}, .answer = 1};
};

TEST_P(Lstm, FollowsThePapersEquations) {
    const ItemReading reading = model.read({&item, 1}).front();
    for (std::size_t ending = 0; ending < item.endings.size(); ++ending) {
        const PaperResult expected = scoreAsInPaper(GetParam(), weights, item.plot, item.endings[ending]);
        EXPECT_NEAR(reading[ending].score, expected.score, 1e-5);
        ASSERT_EQ(reading[ending].attention.size(), GetParam().attends() ? item.plot.size() : 0);
        auto weight = expected.attention.begin();
        for (const std::vector<float>& sentence : reading[ending].attention) {
            EXPECT_THAT(sentence,
                        Pointwise(DoubleNear(1e-5), std::vector(weight, weight + std::ssize(sentence))));
            const bool boundaryFollows =
                !GetParam().hierarchical() && weight + std::ssize(sentence) != expected.attention.end();
            weight += std::ssize(sentence) + (boundaryFollows ? 1 : 0);
        }
    }
}

TEST_P(Lstm, WordsSharesAddUpToWhatThePlotDoesToTheLead) {
    // The plot gets words of its own, so that their vectors can be zeroed alone.
    item = {.plot = {{2, 3, 4}, {5, 2}}, .endings = {{8, 9}, {7, 9, 6}}};
    const auto leadUnder = [&](const Weights& chosen) {
        return scoreAsInPaper(GetParam(), chosen, item.plot, item.endings[0]).score -
               scoreAsInPaper(GetParam(), chosen, item.plot, item.endings[1]).score;
    };
    Weights zeroed = weights;
    std::ranges::fill(std::span(zeroed[vectorsName].values).subspan(8, 16), 0);
    const std::vector<float> shares = model.leadShares(item, 400);
    ASSERT_EQ(shares.size(), 5);
    EXPECT_NEAR(std::reduce(shares.begin(), shares.end()), leadUnder(weights) - leadUnder(zeroed), 2e-5);
}

TEST(LstmOptions, GlorotFillsItsWiderRangeAndLeavesBiasesAtZero) {
    const Weights weights =
        LstmModel({.hiddenSize = 50, .scorerSize = 20, .initialisation = Initialisation::Glorot},
                  randomVectors(10, 4, 1, 1), 1)
            .weights();
    EXPECT_NEAR(std::ranges::max(weights.at("scorer.hidden.weight").values), std::sqrt(6.0 / 120), 0.002);
    EXPECT_THAT(weights.at("words.forward.bias").values, testing::Each(0));
}

TEST_P(Lstm, ScoresDoNotDependOnTheRestOfTheBatch) {
    const EncodedItem longer{.plot = std::vector(6, WordIds(40, 7)), .endings = {WordIds(30, 2), {3}}};
    const EncodedItem plotless{.endings = {{2}, {3}}};
    const ItemReading alone = model.read({&item, 1}).front();
    const ItemReading inCompany = model.read(std::vector{longer, plotless, item, longer})[2];
    for (std::size_t ending = 0; ending < alone.size(); ++ending) {
        EXPECT_NEAR(inCompany[ending].score, alone[ending].score, 1e-6);
    }
}

TEST_P(Lstm, ScoresFollowEndingsWhenTheyAreSwapped) {
    const ItemReading before = model.read({&item, 1}).front();
    std::swap(item.endings[0], item.endings[2]);
    EXPECT_NEAR(model.read({&item, 1}).front()[2].score, before[0].score, 1e-6);
}

TEST_P(Lstm, LossIsTheHingeAveragedOverWrongEndings) {
    const auto score = [&](int ending) {
        return scoreAsInPaper(GetParam(), weights, item.plot, item.endings[ending]).score;
    };
    const double expected =
        (std::max(0.0, 1 - score(1) + score(0)) + std::max(0.0, 1 - score(1) + score(2))) / 2;
    std::vector<double> losses;
    LstmTrainer(model, {}).trainEpoch({&item, 1}, [&](double loss) { losses.push_back(loss); }, {});
    EXPECT_THAT(losses, ElementsAre(DoubleNear(expected, 1e-5)));
}

TEST_P(Lstm, TrainingMovesEveryWeightButFrozenVectors) {
    LstmTrainer(model, {.margin = 100, .l2 = 0}).trainEpoch({&item, 1}, [](double) {}, {});
    for (const auto& [name, array] : model.weights()) {
        EXPECT_EQ(array == weights[name], name == vectorsName) << name;
    }
}

/// The largest difference of any gradient, relative to that gradient's largest value.
double gradientError(const Weights& actual, const Weights& expected) {
    EXPECT_EQ(actual.size(), expected.size());
    double worst = 0;
    for (const auto& [name, array] : expected) {
        const float scale =
            std::abs(std::ranges::max(array.values, {}, [](float value) { return std::abs(value); }));
        for (std::size_t index = 0; index < array.values.size(); ++index) {
            const double error = std::abs(actual.at(name).values.at(index) - array.values[index]) / scale;
            worst = std::isnan(error) ? INFINITY : std::max(worst, error);
        }
    }
    return worst;
}

/// The length of the difference of all gradients together, relative to theirs. A bias's gradient nearly
/// cancels between right and wrong endings, so on its own it would show only bf16's rounding.
double overallError(const Weights& actual, const Weights& expected) {
    double difference = 0;
    double length = 0;
    for (const auto& [name, array] : expected) {
        for (std::size_t index = 0; index < array.values.size(); ++index) {
            difference += std::pow(actual.at(name).values.at(index) - array.values[index], 2);
            length += std::pow(array.values[index], 2);
        }
    }
    return std::sqrt(difference / length);
}

TEST_P(Lstm, EveryKernelHasTheReferencesScoresAndGradients) {
    // Sizes that fill no whole vector register, and enough rows to be cut into several products.
    LstmArchitecture architecture = GetParam();
    architecture.hiddenSize = 37;
    Weights start = LstmModel(architecture, randomVectors(400, 19, 1, 1), 1).weights();
    if (architecture.attends()) {
        std::ranges::for_each(start["attention"].values, [](float& value) { value *= 30; });
    }
    std::vector<EncodedItem> items{item, {.endings = {{2}, {3}}, .answer = 0}};
    for (std::int64_t index = 0; index < 70; ++index) {
        items.push_back(
            {.plot = {{index, 2, index + 100}, {index + 200}, WordIds(1 + (index % 9), index + 300)},
             .endings = {{5, index}, {index + 1, 6, 7}},
             .answer = 0});
    }
    for (const double dropout : {0.0, 0.3}) {
        const auto outcome = [&](const Compute& compute) {
            LstmModel tried(architecture, start, compute);
            return std::pair(tried.read(items)[0][1].score,
                             LstmTrainer(tried, {.dropout = dropout, .learnVectors = true}).gradients(items));
        };
        const auto [score, gradients] = outcome({.kernels = Kernels::Reference});
        EXPECT_EQ(gradients.size(), start.size());
        for (const Kernels kernels : {Kernels::Fastest, Kernels::Library}) {
            const auto [itsScore, itsGradients] = outcome({.kernels = kernels});
            EXPECT_NEAR(itsScore, score, 1e-5);
            EXPECT_LT(gradientError(itsGradients, gradients), 5e-4);
        }
        EXPECT_THAT(overallError(outcome({.precision = Precision::Bf16}).second, gradients),
                    AllOf(testing::Gt(1e-4), testing::Lt(0.02)));
    }
}

TEST_P(Lstm, ANanWeightReachesTheLossAndSaturatedGatesDoNot) {
    const auto lossWith = [&](float bias) {
        weights["words.forward.bias"].values.front() = bias;
        LstmModel changed(GetParam(), weights);
        double loss = 0;
        LstmTrainer(changed, {}).trainEpoch({&item, 1}, [&](double value) { loss = value; }, {});
        return loss;
    };
    EXPECT_TRUE(std::isnan(lossWith(NAN)));
    EXPECT_TRUE(std::isfinite(lossWith(1e30F)));
    EXPECT_TRUE(std::isfinite(lossWith(-1e30F)));
}

TEST_P(Lstm, AveragingScoresWithTheMeanAndTrainsOnFromTheLast) {
    LstmModel averaged(GetParam(), weights);
    LstmTrainer plain(model, {.learningRate = 0.1, .margin = 100});
    LstmTrainer averaging(averaged, {.learningRate = 0.1, .margin = 100, .averagedSteps = 10});
    double sum = 0;
    for (int epoch = 0; epoch < 3; ++epoch) {
        plain.trainEpoch({&item, 1}, [](double) {}, {});
        averaging.trainEpoch({&item, 1}, [](double) {}, {});
        sum += model.weights()["scorer.output.weight"].values.front();
    }
    EXPECT_NEAR(averaged.weights()["scorer.output.weight"].values.front(), sum / 3, 1e-6);
}

TEST_P(Lstm, RefusesWeightsOfAnotherShape) {
    weights["scorer.hidden.bias"] = {.shape = {1}, .values = {0}};
    EXPECT_THAT(errorOf([&] { LstmModel(GetParam(), weights); }), HasSubstr("scorer.hidden.bias"));
}

INSTANTIATE_TEST_SUITE_P(All, Lstm, testing::ValuesIn(allArchitectures()), [](const auto& tested) {
    const LstmArchitecture& chosen = tested.param;
    return !chosen.readsPlot() ? std::string("EndingOnly")
                               : std::string(chosen.hierarchical() ? "Hier" : "Flat") +
                                     (chosen.representation == Representation::Story ? "Story" : "PlotEnd") +
                                     (chosen.attention ? "Att" : "") + (chosen.interacts() ? "Cos" : "");
});

TEST(Seeds, ThatDifferOnlyInTheirHighBitsDrawDifferently) {
    EXPECT_NE(ml::randomVectors(2, 2, 1, 1).values, ml::randomVectors(2, 2, 1, 1 + (1ULL << 32U)).values);
}

} // namespace
} // namespace epilogue::test
