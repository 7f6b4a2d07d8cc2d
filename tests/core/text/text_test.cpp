#include "core/text/sentences.h"
#include "core/text/tokenizer.h"
#include "core/text/word_vectors.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

TEST(Tokenizer, SplitsAsTheTreebankDoes) {
    EXPECT_EQ(tokenTexts(u"She DIDN’T like Zoë's cat, can't go!").join(u'|'),
              u"she|did|n't|like|zoë|'s|cat|,|ca|n't|go|!"_s);
    EXPECT_EQ(tokenTexts(u"我爱 cats😀").join(u'|'), u"我|爱|cats|😀"_s);
    EXPECT_THAT(tokenize(u" Ab."), ElementsAre(Token{u"ab"_s, 1, 2}, Token{u"."_s, 3, 1}));
}

WordVectors vectorsIn(const QByteArray& bytes, const QSet<QString>& wanted, int leading) {
    return readWordVectors(Folder().write("v.txt", bytes), wanted, leading);
}

TEST(WordVectors, KeepsTheWantedAndTheLeadingWords) {
    const WordVectors vectors = vectorsIn("4 2\nthe 1 2\r\nof 3 4\nCat 5 6\ncat 9.8e-2 -1\n", {u"cat"_s}, 1);
    EXPECT_THAT(vectors.words, ElementsAre(u"the"_s, u"cat"_s));
    EXPECT_THAT(vectors.values, ElementsAre(1, 2, 0.098F, -1));
}

TEST(WordVectors, ReadsZipGzipAndWordsWithSpaces) {
    const QByteArray text = "3 2\nthe 1 2 \n. . . 3 4 \ncat 5 6 \n";
    for (const QByteArray& bytes : {text, gzipped(text), zipOf({{"__MACOSX/._v.vec", "x"}, {"v.vec", text}}),
                                    zipOf({{"50d.txt", "x"}, {"300d.txt", text}})}) {
        const WordVectors vectors = vectorsIn(bytes, {u". . ."_s}, 1);
        EXPECT_THAT(vectors.words, ElementsAre(u"the"_s, u". . ."_s));
        EXPECT_THAT(vectors.values, ElementsAre(1, 2, 3, 4));
        EXPECT_THAT(vectors.warnings, IsEmpty());
    }
}

TEST(WordVectors, AnArchiveThatIsAmbiguousOrCutShortIsNamed) {
    const Folder folder;
    const QString two = folder.write("two.zip", zipOf({{"a.txt", "cat 1 2"}, {"b.txt", "dog 3 4"}}));
    EXPECT_THAT(errorOf([&] { std::ignore = readWordVectors(two, {}, 9); }), HasSubstr("a.txt, b.txt"));
    EXPECT_THAT(readWordVectors(two, {}, 9, {}, u"b.txt"_s).words, ElementsAre(u"dog"_s));
    EXPECT_THAT(
        errorOf([] { vectorsIn(gzipped(QByteArray("cat 1 2\n").repeated(9999)).chopped(40), {}, 9); }),
        HasSubstr("damaged or incomplete"));
}

TEST(WordVectors, NamesTheLineOfABadRow) {
    for (const char* row : {"b 1\n", "b 1 nan\n", "b 1.0 2.0 3.0\n", "b 1 x\n"}) {
        EXPECT_THAT(errorOf([&] { vectorsIn(QByteArray("a 1 2\n") + row, {}, 9); }), HasSubstr("line 2"));
    }
}

TEST(Sentences, EndAfterAnOrdinal) {
    EXPECT_THAT(splitSentences(u"She came in 1st. She was proud."_s),
                ElementsAre(u"She came in 1st."_s, u"She was proud."_s));
}

} // namespace
} // namespace epilogue::test
