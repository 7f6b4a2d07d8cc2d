#include "core/atlas/shapes.h"

namespace epilogue {

Arc arcOf(std::span<const float> sentences) {
    Arc arc{};
    std::ranges::copy(storyVector(sentences, 1), arc.begin());
    return arc;
}

ArcShape shapeOf(const Arc& arc) {
    constexpr float smallestMove = 0.3F;
    const auto [lowest, highest] = std::ranges::minmax(arc);
    const float least = std::max(smallestMove, (highest - lowest) / 2);
    int moves = 0;
    bool rising = false;
    bool roseFirst = false;
    float low = arc.front(); // The extremes since the last move.
    float high = low;
    for (const float value : arc) {
        const bool rises = (moves == 0 || !rising) && value - low >= least;
        if (rises || ((moves == 0 || rising) && high - value >= least)) {
            roseFirst = moves++ == 0 ? rises : roseFirst;
            rising = rises;
            low = high = value;
        }
        low = std::min(low, value);
        high = std::max(high, value);
    }
    using enum ArcShape;
    return (roseFirst ? std::array{Flat, Rise, RiseFall, RiseFallRise, Zigzag}
                      : std::array{Flat, Fall, FallRise, FallRiseFall, Zigzag})
        .at(moves);
}

ShapeShares shuffledShapes(std::vector<float> sentences, Random& random) {
    constexpr int shuffles = 16;
    ShapeShares shares{};
    for (int round = 0; round < shuffles; ++round) {
        random.shuffle(sentences);
        shares.at(static_cast<int>(shapeOf(arcOf(sentences)))) += 1.0F / shuffles;
    }
    return shares;
}

QString keyOf(ArcShape shape) {
    return u"rise;fall;fall then rise;rise then fall;rise, fall, rise;fall, rise, fall;zigzag;flat"_s
        .split(u';')
        .at(static_cast<int>(shape));
}

QString nameOf(ArcShape shape) {
    return QStringList{Tr::tr("rise"),
                       Tr::tr("fall"),
                       Tr::tr("fall then rise"),
                       Tr::tr("rise then fall"),
                       Tr::tr("rise, fall, rise"),
                       Tr::tr("fall, rise, fall"),
                       Tr::tr("zigzag"),
                       Tr::tr("flat")}
        .at(static_cast<int>(shape));
}

} // namespace epilogue
