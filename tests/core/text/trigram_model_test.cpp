#include "core/text/english.h"
#include "core/text/tokenizer.h"
#include "core/text/trigram_model.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

TEST(TrigramModel, MatchesKneserNeyWorkedOutOnATinyCorpus) {
    // With discounts of 0.5 and 1: P(a) = P(b) = 0.2, P(end) = 0.3, P(b | a) = 0.35, P(end | b) = 0.65.
    const TrigramModel model({u"a b"_s, u"A c"_s}, {});
    EXPECT_TRUE(model.usedFixedDiscounts());
    EXPECT_THAT(model.probabilities({u"a"_s, u"b"_s}), Pointwise(DoubleNear(1e-6), {0.6, 0.425, 0.825}));
    EXPECT_THAT(model.probabilities({u"zebra"_s}), Pointwise(DoubleNear(1e-6), {0.05, 0.3}));
}

TEST(TrigramModel, SumsToOneInEveryContextAndSurvivesStorage) {
    const QStringList sentences = sentencesOf(plantedItems(300, 1), true);
    QStringList words = tokenTexts(sentences.join(u' ')) << u"unknown"_s;
    words.removeDuplicates();
    const TrigramModel model(TrigramModel(sentences, {}).toBytes());
    for (const QStringList& context :
         {QStringList(), {u"cat"_s}, {u"cat"_s, u"dog"_s}, {u"zebra"_s, u"dog"_s}}) {
        double total = model.probabilities(context).back();
        for (const QString& word : words) {
            total += model.probabilities(context + QStringList(word)).at(context.size());
        }
        EXPECT_NEAR(total, 1, 1e-5);
    }
    EXPECT_THAT(errorOf([&] { TrigramModel(model.toBytes().chopped(1)); }), HasSubstr("damaged"));
}

TEST(English, IsToldFromOtherLanguages) {
    EXPECT_TRUE(looksEnglish({u"She went to the shop, but it had closed."_s}));
    EXPECT_FALSE(looksEnglish({u"Ella fue a la tienda, pero ya estaba cerrada."_s}));
    EXPECT_FALSE(looksEnglish({u"她去了商店。"_s}));
}

} // namespace
} // namespace epilogue::test
