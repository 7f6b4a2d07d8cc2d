#include "core/stats/wording.h"

#include "core/base/tr.h"

#include <cmath>

namespace epilogue {
namespace {

constexpr double leastShownP = 0.001;

int& fileNumberScopes() {
    thread_local int scopes = 0;
    return scopes;
}

} // namespace

FileNumbers::FileNumbers() {
    ++fileNumberScopes();
}

FileNumbers::~FileNumbers() {
    --fileNumberScopes();
}

QLocale numberLocale() {
    return fileNumberScopes() > 0 ? QLocale(QLocale::English) : QLocale{};
}

QString countText(qint64 count) {
    return numberLocale().toString(count);
}

QString pointsText(double fraction) {
    return numberLocale().toString(fraction * 100, 'f', 1);
}

QString percentText(double fraction) {
    return Tr::tr("%1%").arg(pointsText(fraction));
}

QString accuracyWithInterval(const Accuracy& accuracy) {
    const auto [low, high] = accuracy.interval();
    return Tr::tr("%1 (%2–%3)").arg(percentText(accuracy.value()), pointsText(low), pointsText(high));
}

QString accuracyWithCount(const Accuracy& accuracy) {
    return Tr::tr("%1 of %2").arg(accuracyWithInterval(accuracy), numberLocale().toString(accuracy.items));
}

QString accuracyInFull(const Accuracy& accuracy) {
    const auto [low, high] = accuracy.interval();
    return Tr::tr("%1 of %2 (95% interval %3–%4; chance %5)")
        .arg(percentText(accuracy.value()), numberLocale().toString(accuracy.items), pointsText(low),
             pointsText(high), percentText(accuracy.chance()));
}

QString unansweredText(int unanswered, bool countedWrong) {
    if (unanswered == 0) {
        return {};
    }
    return (countedWrong ? Tr::tr("%1 unanswered, counted wrong") : Tr::tr("%1 unanswered, left out"))
        .arg(countText(unanswered));
}

QString choiceText(const Judgement& judgement) {
    QString number = judgement.choice == noChoice ? u"–"_s : QString::number(judgement.choice + 1);
    if (!judgement.credit) {
        return number;
    }
    if (*judgement.credit > 0 && *judgement.credit < 1) {
        return Tr::tr("%1 tie").arg(number);
    }
    return number + (*judgement.credit > 0 ? u" ✓"_s : u" ✗"_s);
}

QString signedText(double value, int decimals) {
    QString digits = numberLocale().toString(std::abs(value), 'f', decimals);
    const bool roundsAway = std::abs(value) * std::pow(10, decimals) >= 0.5;
    return roundsAway ? digits.prepend(value < 0 ? u'−' : u'+') : digits;
}

QString oddsFactorText(double logOdds) {
    constexpr double largest = 9999;
    const double factor = std::exp(std::abs(logOdds));
    const QChar sign = logOdds < 0 && factor >= 1.05 ? u'÷' : u'×';
    return factor > largest ? sign + countText(static_cast<qint64>(largest)) + u'+'
                            : sign + numberLocale().toString(factor, 'f', factor < 9.95 ? 1 : 0);
}

QString durationText(std::chrono::seconds duration) {
    using namespace std::chrono_literals;
    const auto minutes = std::chrono::round<std::chrono::minutes>(duration);
    if (duration < 100s) {
        return Tr::tr("%1 s").arg(duration.count());
    }
    return minutes < 1h ? Tr::tr("%1 min").arg(minutes.count())
                        : Tr::tr("%1 h %2 min").arg(minutes / 1h).arg((minutes % 1h).count());
}

QString sizeText(qint64 bytes) {
    return numberLocale().formattedDataSize(bytes, bytes < 1'000'000'000 ? 0 : 1, QLocale::DataSizeSIFormat);
}

QString pValueText(double value) {
    return numberLocale().toString(value, 'g', value < 0.01 ? 1 : 2);
}

QString roughPValueText(double value) {
    return value < leastShownP ? "< "_L1 + pValueText(leastShownP) : pValueText(value);
}

QString pValueClause(double value) {
    return (value < leastShownP ? "p "_L1 : "p = "_L1) + roughPValueText(value);
}

} // namespace epilogue
