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
