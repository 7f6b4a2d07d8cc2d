#include "core/data/answers.h"

#include "core/base/error.h"

#include <cmath>

namespace epilogue {
namespace {

/// A 0 speaks for counting from 0, the number of endings for counting from 1. The majority wins, so that
/// the error falls on the odd row out.
int inferBase(std::span<const Item> items, std::span<const AnswerCell> cells, bool official,
              FileReport& report) {
    int numbers = 0;
    int zeros = 0;
    int lasts = 0;
    for (std::size_t row = 0; row < items.size(); ++row) {
        const auto number = wholeNumberIn(cells[row].text);
        numbers += number ? 1 : 0;
        zeros += number == 0 ? 1 : 0;
        lasts += number == items[row].endings.size() ? 1 : 0;
    }
    if (zeros > lasts) {
        report.warn(Tr::tr("answers were read as counting from 0 (0/1), so 0 is the first ending."));
        return 0;
    }
    if (numbers > 0 && lasts == 0 && !official) {
        report.warn(Tr::tr("the answers could count from 0 or from 1, and were read as counting from 1. "
                           "If 0 is the first ending, import with --answers-from 0."));
    }
    return 1;
}

qsizetype endingNamedBy(const QString& cell, const Item& item, int base) {
    if (const auto number = wholeNumberIn(cell)) {
        return *number - base;
    }
    if (item.endings.count(cell) == 1) {
        return item.endings.indexOf(cell);
    }
    return cell.size() == 1 ? cell.front().toUpper().unicode() - u'A' : -1;
}

} // namespace

std::optional<int> wholeNumberIn(QString text) {
    constexpr double largest = 1e6;
    bool valid = false;
    const double value = text.replace(u',', u'.').toDouble(&valid);
    return valid && std::abs(value) < largest && value == std::floor(value)
               ? std::optional(static_cast<int>(value))
               : std::nullopt;
}

void applyAnswers(std::span<Item> items, std::span<const AnswerCell> cells, std::optional<int> base,
                  bool official, FileReport& report) {
    const int first = base ? *base : inferBase(items, cells, official, report);
    for (std::size_t row = 0; row < items.size(); ++row) {
        const auto& [line, text] = cells[row];
        Item& item = items[row];
        if (text.isEmpty()) {
            report.warn(line, Tr::tr("no answer; imported as unlabelled."));
            continue;
        }
        const qsizetype ending = endingNamedBy(text, item, first);
        if (ending < 0 || ending >= item.endings.size()) {
            report.fail(line, Tr::tr("the answer “%1” names no ending. Expected a number from %2 to %3, a "
                                     "letter or the ending’s text.")
                                  .arg(text.left(60), QString::number(first),
                                       QString::number(first + item.endings.size() - 1)));
        }
        item.answer = static_cast<int>(ending);
    }
}

} // namespace epilogue
