// Figures in words, the same in the window and on the command line.
#pragma once

#include "core/stats/accuracy.h"

#include <QLocale>
#include <QString>

#include <chrono>

namespace epilogue {

/// While it lives, this thread writes figures with a decimal point, as files have them in every language.
class FileNumbers {
public:
    FileNumbers();
    ~FileNumbers();
    Q_DISABLE_COPY_MOVE(FileNumbers)
};

/// How this thread writes figures.
[[nodiscard]] QLocale numberLocale();

/// "1,871"
[[nodiscard]] QString countText(qint64 count);
/// "74.7"
[[nodiscard]] QString pointsText(double fraction);
/// "74.7%"
[[nodiscard]] QString percentText(double fraction);
/// "74.7% (72.7–76.6)"
[[nodiscard]] QString accuracyWithInterval(const Accuracy& accuracy);
/// "74.7% (72.7–76.6) of 1,871"
[[nodiscard]] QString accuracyWithCount(const Accuracy& accuracy);
/// "74.7% of 1,871 (95% interval 72.7–76.6; chance 50.0%)"
[[nodiscard]] QString accuracyInFull(const Accuracy& accuracy);
/// "12 unanswered, left out", or nothing for none
[[nodiscard]] QString unansweredText(int unanswered, bool countedWrong);
/// "2 ✓", "1 ✗", "2 tie" or, without an answer, "2"
[[nodiscard]] QString choiceText(const Judgement& judgement);
/// "+0.25" or "−0.25"
[[nodiscard]] QString signedText(double value, int decimals = 2);
/// "×2.5", "÷1.3" or "×1.0", for a change in the natural logarithm of some odds
[[nodiscard]] QString oddsFactorText(double logOdds);
/// "40 s", "12 min" or "2 h 5 min"
[[nodiscard]] QString durationText(std::chrono::seconds duration);
/// "86 MB"
[[nodiscard]] QString sizeText(qint64 bytes);

/// "0.03", "0.0004" or "2e-12", for tables that programs read
[[nodiscard]] QString pValueText(double value);
/// "0.03" or "< 0.001", for pages and reports
[[nodiscard]] QString roughPValueText(double value);
/// "p = 0.03" or "p < 0.001"
[[nodiscard]] QString pValueClause(double value);

} // namespace epilogue
