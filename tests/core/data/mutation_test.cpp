// The fuzz targets on seeded changes to their seeds, without a fuzzer or a sanitizer.
#include "core/stats/random.h"
#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

QByteArray mutated(QByteArray bytes, Random& random) {
    const auto place = [&] { return static_cast<qsizetype>(random.below(bytes.size() + 1)); };
    for (std::size_t changes = 1 + random.below(3); changes > 0; --changes) {
        const qsizetype at = place();
        const std::array<QByteArray, 3> replacements{
            QByteArray(), QByteArray(1, static_cast<char>(random.below(256))), bytes.mid(place(), 8)};
        bytes = bytes.left(at) + replacements.at(random.below(3)) +
                bytes.mid(at + static_cast<qsizetype>(random.below(3)));
    }
    return bytes;
}

TEST(Parsers, AnswerDamageWithAnErrorThatNamesItsCause) {
    for (const auto& [name, parse, seeds] : fuzzTargets()) {
        SCOPED_TRACE(name);
        Random random(1);
        for (const QByteArray& seed : seeds) {
            EXPECT_EQ(errorOf([&] { parse(seed); }), "");
            for (int round = 0; round < 150; ++round) {
                try {
                    parse(mutated(seed, random));
                } catch (const Error& error) {
                    EXPECT_GT(messageOf(error).size(), 10);
                }
            }
        }
    }
}

} // namespace
} // namespace epilogue::test
