#include "core/clusters/check_wording.h"

#include "core/stats/wording.h"

#include <numeric>

namespace epilogue {
namespace {

QString number(double value) {
    return numberLocale().toString(value, 'f', 2);
}

QString rangeOf(const std::vector<int>& sizes) {
    const double all = std::accumulate(sizes.begin(), sizes.end(), 0.0);
    return sizes.empty() ? QString()
                         : Tr::tr("%1 to %2")
                               .arg(percentText(fractionOf(std::ranges::min(sizes), all)),
                                    percentText(fractionOf(std::ranges::max(sizes), all)));
}

} // namespace

QString checksConclusion(const ClusterChecks& checks) {
    // The bounds are conventions, and only choose the words. The sentence gives the figure.
    constexpr double good = 0.8;
    constexpr double poor = 0.65;
    const std::vector<double>& agreements = checks.agreementWithOtherSeeds;
    if (agreements.empty()) {
        return {};
    }
    const double mean =
        fractionOf(std::accumulate(agreements.begin(), agreements.end(), 0.0), agreements.size());
    QString verdict = Tr::tr("Other seeds find much the same clusters (adjusted Rand %1).");
    if (mean < poor) {
        verdict =
            Tr::tr("Other seeds find other clusters (adjusted Rand %1), so these are one split among many.");
    } else if (mean < good) {
        verdict = Tr::tr("Other seeds find these clusters only in part (adjusted Rand %1).");
    }
    return verdict.arg(number(mean));
}

std::vector<QStringList> checkRows(std::span<const ClusterCard> cards, const ClusterChecks& checks) {
    const QString none = u"–"_s;
    std::vector<int> sizes(cards.size());
    std::ranges::transform(cards, sizes.begin(), &ClusterCard::size);
    QStringList seeds;
    std::ranges::transform(checks.agreementWithOtherSeeds, std::back_inserter(seeds), number);
    return {{{}, Tr::tr("Deep clustering"), Tr::tr("Plain k-means")},
            {Tr::tr("Share of the stories in a cluster"), rangeOf(sizes), rangeOf(checks.plainSizes)},
            {Tr::tr("Silhouette in the principal components"), number(checks.silhouette),
             number(checks.plainSilhouette)},
            {Tr::tr("Silhouette in its own embedding"), number(checks.ownSilhouette), none},
            {Tr::tr("Adjusted Rand with other seeds"), seeds.isEmpty() ? none : seeds.join(u' '),
             number(checks.plainAgreementBetweenSeeds)},
            {Tr::tr("Adjusted Rand with plain k-means"), number(checks.agreementWithPlain), none}};
}

} // namespace epilogue
