#include "core/repair/opinion.h"

#include "core/base/progress.h"
#include "core/stats/wording.h"

#include <cmath>

namespace epilogue {
namespace {

QString wholePercent(double probability) {
    return Tr::tr("%1%").arg(qRound(100 * probability));
}

} // namespace

QString Opinion::textFor(int answer) const {
    if (scores.empty()) {
        return obstacle;
    }
    if (isProbability) {
        return wholePercent(scores.at(answer));
    }
    if (bestEndings(scores).size() == scores.size()) {
        return Tr::tr("tie");
    }
    return creditFor(scores, answer) > 0 ? Tr::tr("right") : Tr::tr("wrong");
}

double leanOf(double probability, qsizetype endings) {
    const double bounded = std::clamp(probability, 1e-6, 1 - 1e-6);
    return std::log(bounded / (1 - bounded) * static_cast<double>(endings - 1));
}

Aim endingsAim(std::span<const Opinion> opinions, const Item& item, bool mirrored) {
    if (mirrored && item.endings.size() == 2) {
        return {.met = true, .text = Tr::tr("Each ending is right once in the pair, so no cue can help.")};
    }
    // A mean would let a model that has learned nothing hide what another one can tell.
    const Opinion* surest = nullptr;
    double lean = 0;
    for (const Opinion& opinion : opinions) {
        if (item.answer && opinion.isProbability && !opinion.scores.empty()) {
            const double own = leanOf(opinion.scores.at(answerOf(item)), item.endings.size());
            if (surest == nullptr || std::abs(own) > std::abs(lean)) {
                surest = &opinion;
                lean = own;
            }
        }
    }
    if (surest == nullptr) {
        return {};
    }
    const bool met = std::abs(lean) <= std::log(toleratedOdds);
    const QString figure =
        Tr::tr("The surest model gives the right ending %1. Chance is %2.")
            .arg(surest->textFor(answerOf(item)), wholePercent(fractionOf(1, item.endings.size())));
    return {.met = met,
            .text = met || lean > 0 ? figure : figure + u' ' + Tr::tr("The cues point the wrong way.")};
}

Aim storyAim(std::span<const Opinion> opinions, std::span<const Item> items) {
    Aim aim;
    QStringList sentences;
    for (std::size_t index = 0; index < std::min(opinions.size(), items.size()); ++index) {
        const Opinion& opinion = opinions[index];
        if (opinion.scores.empty() || !items[index].answer) {
            return {.text = opinion.obstacle};
        }
        const int answer = answerOf(items[index]);
        aim.met = aim.met.value_or(true) && creditFor(opinion.scores, answer) == 1;
        sentences += (index == 0 ? Tr::tr("With the plot, the right ending gets %1.")
                                 : Tr::tr("With the mirror’s plot, the other gets %1."))
                         .arg(opinion.textFor(answer));
    }
    aim.text = sentences.join(u' ');
    return aim;
}

} // namespace epilogue
