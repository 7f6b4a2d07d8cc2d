#include "ui/attention/reading_marks.h"

#include "core/runs/scoring.h"
#include "core/stats/calibration.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

/// `value` is positive if the word favours the contest's first ending.
HeatMark oddsMark(const StoryReading& reading, const QString& sentence, const PlacedWord& word,
                  double value) {
    const double logOdds = reading.calibration * value;
    const QString spelling = sentence.mid(word.token.start, word.token.length);
    const int favoured = logOdds > 0 ? reading.contest.first : reading.contest.second;
    return {.word = word,
            .value = logOdds,
            .description = std::abs(logOdds) < leastNoticeableLogOdds
                               ? Tr::tr("“%1” hardly changes the odds.").arg(spelling)
                               : Tr::tr("“%1” favours %2: odds %3.")
                                     .arg(spelling, endingName(reading.explanation.item, favoured),
                                          oddsFactorText(std::abs(logOdds)))};
}

QString pointedText(const StoryReading& reading, const PointedWord& word) {
    return reading.explanation.item.endings[word.ending].mid(word.token.start, word.token.length);
}

} // namespace

QString endingName(const Item& item, int ending) {
    return (item.form == ItemForm::Question ? Tr::tr("Option %1") : Tr::tr("Ending %1")).arg(ending + 1);
}

HeatScale plotScaleOf(const StoryReading& reading) {
    if (reading.drawnOn) {
        return HeatScale::Size;
    }
    return reading.kind == MapKind::Attention ? HeatScale::Attention : HeatScale::Odds;
}

QString legendCaptionOf(const StoryReading& reading) {
    QString words = Tr::tr("Words: what each does to the odds of %1.")
                        .arg(endingName(reading.explanation.item, reading.contest.first));
    if (reading.drawnOn) {
        words = Tr::tr("Plot words: how far each changes what “%1” is worth, either way.")
                    .arg(pointedText(reading, reading.drawnOn->first));
    } else if (reading.kind == MapKind::Attention) {
        words = Tr::tr("Attention, in multiples of uniform. The endings’ words show removal.");
    }
    return words + u'\n' + Tr::tr("Grid: what each sentence does to the odds of each ending.");
}

QString plotCaptionOf(const StoryReading& reading) {
    const Item& item = reading.explanation.item;
    const QString first = endingName(item, reading.contest.first);
    if (reading.drawnOn) {
        return Tr::tr("The plot words that “%1” draws on").arg(pointedText(reading, reading.drawnOn->first));
    }
    if (!reading.plot) {
        return Tr::tr("Computing the map…");
    }
    if (reading.kind == MapKind::Attention) {
        return Tr::tr("Where %1 looks").arg(first);
    }
    if (item.endings.size() < 2) {
        return Tr::tr("Add a second ending to see which words favour which.");
    }
    return Tr::tr("Blue favours %1, orange %2").arg(first, endingName(item, reading.contest.second));
}

std::vector<HeatMark> plotMarksOf(const StoryReading& reading) {
    const QStringList& plot = reading.explanation.item.plot;

    std::vector<HeatMark> marks;
    for (const auto& [word, value] :
         reading.drawnOn ? reading.drawnOn->second : reading.plot.value_or(WordMap())) {
        const QString& sentence = plot[word.sentence];
        if (reading.drawnOn) {
            marks.push_back({.word = word, .value = std::abs(reading.calibration * value)});
        } else if (plotScaleOf(reading) == HeatScale::Odds) {
            marks.push_back(oddsMark(reading, sentence, word, value));
        } else {
            marks.push_back({.word = word,
                             .value = value,
                             .description = Tr::tr("“%1” gets %2 times the uniform weight.")
                                                .arg(sentence.mid(word.token.start, word.token.length),
                                                     numberLocale().toString(value, 'f', 2))});
        }
    }
    return marks;
}

std::vector<HeatMark> endingMarksOf(const StoryReading& reading, int ending) {
    const auto [first, second] = reading.contest;
    std::vector<HeatMark> marks;
    for (const auto& [word, value] : reading.endings.value_or(WordMap())) {
        if (first != second && ending == (word.sentence == 0 ? first : second)) {
            marks.push_back(
                oddsMark(reading, reading.explanation.item.endings[ending], {.token = word.token}, value));
        }
    }
    return marks;
}

std::vector<Scores> sentenceSupportOf(const StoryReading& reading) {
    const Scores whole = scoresOf(reading.explanation.reading);
    std::vector<Scores> support;
    for (Scores without : whole.size() > 1 ? reading.explanation.removalChanges : std::vector<Scores>()) {
        std::ranges::transform(without, whole, without.begin(), std::plus());
        Scores& row = support.emplace_back();
        for (int ending = 0; ending < std::ssize(whole); ++ending) {
            row.push_back(logOddsOf(whole, ending, reading.calibration) -
                          logOddsOf(without, ending, reading.calibration));
        }
    }
    return support;
}

QString cautionsOn(const StoryReading& reading) {
    const Explanation& explanation = reading.explanation;
    const ItemForm form = explanation.item.form;
    QStringList cautions;
    if (reading.calibration == 0) {
        cautions += guessingCaution();
    }
    if (explanation.layout.layers > 0 && reading.kind != MapKind::Removal &&
        (form == ItemForm::Blank || form == ItemForm::Middle)) {
        cautions +=
            Tr::tr("The text after the ending’s place is read with the ending, and has no weight here.");
    }
    if (explanation.trainedOn) {
        cautions += Tr::tr("No fold held this item out, so the model has trained on it.");
    }
    return cautions.join(u' ');
}

} // namespace epilogue
