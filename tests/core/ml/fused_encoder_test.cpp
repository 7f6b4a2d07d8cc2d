#include "core/ml/check/made_up_transformer.h"
#include "core/ml/cpu.h"
#include "core/ml/fused_encoder.h"
#include "tests/support/testing.h"

#include <numeric>

namespace epilogue::test {
namespace {

using namespace ml;

class FusedEncoders : public testing::TestWithParam<Family> {
public:
    FusedEncoders() {
        // Of lengths around the kernels' blocks, and one that is longer than a chunk.
        for (const int length : {1, 2, 3, 15, 16, 17, 33, 5, 8, 64, 9, 290, 4}) {
            TokenSequence& text = texts.emplace_back(WordIds(length));
            std::ranges::generate(text.ids, [next = length]() mutable { return (++next * 31) % 100; });
        }
    }

    [[nodiscard]] double leastCosineWithPlain(Factors factors) const {
        const Array exact =
            TransformerEncoder(shape, source, {.kernels = Kernels::Reference}).embed(texts, Summary::Mean);
        const Array rounded = FusedEncoder(shape, source, factors).embed(texts, Summary::Mean);
        const auto dot = [&](const Array& left, const Array& right, std::ptrdiff_t row) {
            const auto first = left.values.begin() + (row * shape.hiddenSize);
            return std::inner_product(first, first + shape.hiddenSize,
                                      right.values.begin() + (row * shape.hiddenSize), 0.0);
        };
        double least = 1;
        for (std::ptrdiff_t row = 0; row < std::ssize(texts); ++row) {
            least = std::min(least, dot(exact, rounded, row) /
                                        std::sqrt(dot(exact, exact, row) * dot(rounded, rounded, row)));
        }
        return least;
    }

    TransformerShape shape{.family = GetParam(),
                           .layers = 2,
                           .heads = 3,
                           .hiddenSize = 60,
                           .innerSize = 100,
                           .vocabulary = 100,
                           .positions = 300,
                           .firstPosition = GetParam() == Family::Roberta ? 2 : 0,
                           .tokenTypes = GetParam() == Family::DistilBert ? 0 : 2};
    Weights weights = check::madeUpTransformer(shape, 0.15);
    WeightSource source = check::sourceOf(weights);
    std::vector<TokenSequence> texts;
};

TEST_P(FusedEncoders, InFp32GiveThePlainPathsVectors) {
    for (const Summary summary : {Summary::Mean, Summary::FirstToken}) {
        EXPECT_THAT(FusedEncoder(shape, source, Factors::Fp32).embed(texts, summary).values,
                    Pointwise(testing::FloatNear(3e-5F),
                              TransformerEncoder(shape, source, {.kernels = Kernels::Reference})
                                  .embed(texts, summary)
                                  .values));
    }
}

TEST_P(FusedEncoders, InFewerBitsRoundButStayClose) {
    EXPECT_THAT(leastCosineWithPlain(Factors::Bf16), AllOf(testing::Gt(0.9999), testing::Lt(1 - 1e-7)));
    EXPECT_THAT(leastCosineWithPlain(Factors::Int8), AllOf(testing::Gt(0.998), testing::Lt(1 - 1e-6)));
}

TEST_P(FusedEncoders, InInt8GiveATextOneVectorWhateverItsCompanyAndThreads) {
    const FusedEncoder encoder(shape, source, Factors::Int8);
    useThreads(2);
    const Array together = encoder.embed(texts, Summary::Mean);
    useThreads(1);
    std::vector<float> alone;
    for (const TokenSequence& text : texts) {
        std::ranges::copy(encoder.embed({&text, 1}, Summary::Mean).values, std::back_inserter(alone));
    }
    EXPECT_EQ(together.values, alone);
}

TEST_P(FusedEncoders, RefuseATokenThatTheyHaveNoRowFor) {
    useThreads(2);
    texts.back().ids.back() = shape.vocabulary;
    EXPECT_THAT(errorOf([&] {
                    std::ignore = FusedEncoder(shape, source, Factors::Int8).embed(texts, Summary::Mean);
                }),
                HasSubstr("vocabulary"));
}

INSTANTIATE_TEST_SUITE_P(All, FusedEncoders,
                         testing::Values(Family::Bert, Family::DistilBert, Family::Roberta));

} // namespace
} // namespace epilogue::test
