#include "core/explanations/attention_profile.h"
#include "core/pretrained/safetensors.h"
#include "core/runs/catalogue.h"
#include "core/runs/run_curves.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

QJsonObject resolved(const Settings& settings) {
    return resolveOptions(modelNamed(u"attention-lstm"_s).options, settings);
}

TEST(Catalogue, DefaultsAreThePapers) {
    const QJsonObject options = resolved({});
    EXPECT_EQ(options["hidden_size"_L1], 300);
    EXPECT_EQ(options["scorer_size"_L1], 512);
    EXPECT_EQ(options["batch_size"_L1], 50);
    EXPECT_EQ(options["learning_rate"_L1], 0.001);
    EXPECT_EQ(options["folds"_L1], 5);
    EXPECT_EQ(traitsOf({.model = u"attention-lstm"_s, .options = options}).label,
              u"HIER + ENCPLOTEND + ATT"_s);
}

TEST(Catalogue, ARunStoredBeforeAnOptionExistedGetsItsDefault) {
    const RunSpec old{.model = u"attention-lstm"_s, .options = {{u"encoder"_s, u"flat"_s}, {u"epochs"_s, 2}}};
    EXPECT_EQ(traitsOf(old).label, u"FLAT + ENCPLOTEND + ATT"_s);
    EXPECT_EQ(protocolOf(old).epochs, 2);
    EXPECT_EQ(protocolOf(old).folds, 5);
}

TEST(Catalogue, EveryModelHasWhatItsKindOfRunNeeds) {
    for (const ModelEntry& entry : catalogue()) {
        SCOPED_TRACE(qPrintable(entry.name));
        const bool runsItself = entry.kind == RunKind::Imported || entry.kind == RunKind::Clustering;
        EXPECT_EQ(entry.execute && entry.requireSuitable, runsItself);
        EXPECT_EQ(entry.load == nullptr, entry.kind == RunKind::Imported || entry.name == "atlas"_L1);
        EXPECT_TRUE(entry.prepare || entry.kind != RunKind::Trained);
        EXPECT_EQ(resolveOptions(entry.options, {}).size(), std::ssize(entry.options))
            << "A key is bound twice.";
    }
}

TEST(Catalogue, EveryDefaultSurvivesBeingTyped) {
    for (const ModelEntry& entry : catalogue()) {
        const QJsonObject defaults = resolveOptions(entry.options, {});
        EXPECT_EQ(resolveOptions(entry.options, settingsOf(defaults)), defaults);
    }
}

TEST(Catalogue, ABadOptionIsNamedWithWhatItTakes) {
    const auto error = [](const QString& key, const QString& value) {
        return errorOf([&] { resolved({{key, value}}); });
    };
    EXPECT_THAT(error(u"epochs"_s, u"1.5"_s), HasSubstr("epochs takes a whole number from 1"));
    EXPECT_THAT(error(u"epochs"_s, u"0"_s), HasSubstr("not “0”"));
    EXPECT_THAT(error(u"l2"_s, u"nan"_s), HasSubstr("l2 takes a number"));
    EXPECT_THAT(error(u"encoder"_s, u"deep"_s), HasSubstr("hier or flat"));
    EXPECT_THAT(error(u"attention"_s, u"maybe"_s), HasSubstr("true or false"));
    EXPECT_THAT(error(u"vectors"_s, u"missing.txt"_s), HasSubstr("no file “missing.txt”"));
    EXPECT_THAT(error(u"epoch"_s, u"3"_s), AllOf(HasSubstr("no option “epoch”"), HasSubstr("epochs")));
}

TEST(Catalogue, TheReferencePageIsUpToDate) {
    EXPECT_EQ(QString::fromUtf8(readFile(QString::fromUtf8(EPILOGUE_SOURCE "/docs/models.md"))),
              catalogueReference())
        << "run: ./run models > docs/models.md";
}

TEST(Safetensors, ReadsTheDocumentedLayoutAndItsOwnOutput) {
    const QByteArray header = R"({"w":{"dtype":"F32","shape":[1,2],"data_offsets":[0,8]},"__metadata__":{}})";
    const QByteArray file = QByteArray(1, static_cast<char>(header.size())) + QByteArray(7, '\0') + header +
                            QByteArray::fromHex("0000803f000020c0");
    const ml::Weights expected{{"w", {.shape = {1, 2}, .values = {1, -2.5}}}};
    EXPECT_EQ(fromSafetensors(file), expected);
    EXPECT_EQ(fromSafetensors(toSafetensors(expected)), expected);
    for (qsizetype size = 0; size < file.size(); ++size) {
        EXPECT_THAT(errorOf([&] { std::ignore = fromSafetensors(file.left(size)); }), HasSubstr("damaged"));
    }
}

TEST(AttentionByPosition, DividesWordsBetweenEighths) {
    const std::vector<SentenceAttention> firstOfThree{
        {.tokens = {{.weight = 1}, {.weight = 0}, {.weight = 0}}}};
    EXPECT_THAT(sharesByPosition(firstOfThree).value_or(PartShares()),
                Pointwise(DoubleNear(1e-12), PartShares{0.375, 0.375, 0.25}));
    const std::vector<SentenceAttention> uniform{
        {.tokens = std::vector<WeightedToken>(11, {.weight = 1.0 / 11})}};
    EXPECT_THAT(sharesByPosition(uniform).value_or(PartShares()), testing::Each(DoubleNear(0.125, 1e-12)));
    EXPECT_FALSE(sharesByPosition({}));
}

TEST(RunCurves, SeedsAreAveragedOnlyWithinOneExperiment) {
    const auto measured = [](const QString& model, std::uint32_t seed, double loss) {
        return MeasuredRun{.run = {.spec = {.model = model, .seed = seed}},
                           .curves = {.byMetricAndFold = {{Metric::Loss, {{0, {{.x = 1, .y = loss}}}}}}}};
    };
    const std::vector runs{measured(u"a"_s, 1, 1), measured(u"b"_s, 1, 9), measured(u"a"_s, 2, 3)};
    const std::vector<NamedCurve> curves = groupCurves(runs, Metric::Loss, Grouping::MeanOfSeeds);
    ASSERT_EQ(curves.size(), 2);
    EXPECT_THAT(curves[0].curve, ElementsAre(CurvePoint{.x = 1, .y = 2, .low = 1, .high = 3}));
    EXPECT_EQ(groupCurves(runs, Metric::HeldOutAccuracy, Grouping::EachFold).size(), 3);
}

} // namespace
} // namespace epilogue::test
