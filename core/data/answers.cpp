#include "core/data/answers.h"

#include "core/base/error.h"

#include <cmath>

namespace epilogue {

std::optional<int> wholeNumberIn(QString text) {
    constexpr double largest = 1e6;
    bool valid = false;
    const double value = text.replace(u',', u'.').toDouble(&valid);
    return valid && std::abs(value) < largest && value == std::floor(value)
               ? std::optional(static_cast<int>(value))
               : std::nullopt;
}

// A 0 speaks for counting from 0, the number of endings for counting from 1. The majority wins, so that
// the error falls on the odd row out.
std::optional<int> inferBase(std::span<const Item> items, std::span<const AnswerCell> cells,
                             std::optional<int> usual, FileReport& report) {
    int numbers = 0;
    int zeros = 0;
    int lasts = 0;
    int texts = 0;
    for (std::size_t row = 0; row < items.size(); ++row) {
        const auto number = wholeNumberIn(cells[row].text);
        numbers += number >= 0 ? 1 : 0;
        texts += number >= 0 && items[row].endings.count(cells[row].text) == 1 ? 1 : 0;
        zeros += number == 0 ? 1 : 0;
        lasts += number == items[row].endings.size() ? 1 : 0;
    }
    if (numbers == 0) {
        return std::nullopt;
    }
    if (texts == numbers && !usual) {
        report.warn(Tr::tr("every answer is the text of an ending, and was read so. If they number the "
                           "endings, import with --answers-from."));
        return answersAreTexts;
    }
    if (zeros + lasts == 0 && usual != 1) {
        const int guess = usual.value_or(1);
        report.warn(Tr::tr("the answers could count from 0 or from 1, and were read as counting from %1. "
                           "If %2 is the first ending, import with --answers-from %2.")
                        .arg(guess)
                        .arg(1 - guess));
        return guess;
    }
    if (zeros > lasts && usual != 0) {
        report.warn(Tr::tr("answers were read as counting from 0 (0/1), so 0 is the first ending."));
    } else if (zeros <= lasts && usual == 0) {
        report.warn(Tr::tr("answers were read as counting from 1, so 1 is the first ending."));
    }
    return zeros > lasts ? 0 : 1;
}

int endingNamedBy(const AnswerCell& cell, const Item& item, int base, const FileReport& report) {
    const auto& [line, text] = cell;
    qsizetype ending = text.size() == 1 ? text.front().toUpper().unicode() - u'A' : -1;
    if (const auto number = base == answersAreTexts ? std::nullopt : wholeNumberIn(text)) {
        ending = *number - base;
    } else if (item.endings.count(text) == 1) {
        ending = item.endings.indexOf(text);
    }
    if (ending < 0 || ending >= item.endings.size()) {
        report.fail(
            line,
            Tr::tr("the answer “%1” names no ending. Expected a number from %2 to %3 (--answers-from "
                   "sets the first), a letter or the ending’s text.")
                .arg(text.left(60), QString::number(base), QString::number(base + item.endings.size() - 1)));
    }
    return static_cast<int>(ending);
}

void applyAnswers(std::span<Item> items, std::span<const AnswerCell> cells, int base, FileReport& report) {
    for (std::size_t row = 0; row < items.size(); ++row) {
        // As Hugging Face, R, pandas and Python write an answer that is missing.
        static const QStringList missing{u"-1"_s,  u"-1.0"_s, u"NA"_s,   u"N/A"_s,
                                         u"NaN"_s, u"None"_s, u"null"_s, QString()};
        if (!missing.contains(cells[row].text, Qt::CaseInsensitive) ||
            items[row].endings.contains(cells[row].text)) {
            items[row].answer = endingNamedBy(cells[row], items[row], base, report);
        } else if (items[row].endings.size() > 1) {
            report.warn(cells[row].line, Tr::tr("no answer; imported as unlabelled."));
        }
    }
}

} // namespace epilogue
