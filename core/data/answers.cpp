#include "core/data/answers.h"

#include "core/base/error.h"
#include "core/data/tables/record.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace epilogue {
namespace {

std::optional<int> endingByText(const AnswerCell& cell) {
    return cell.endings.count(cell.text) == 1 ? std::optional<int>(cell.endings.indexOf(cell.text))
                                              : std::nullopt;
}

std::optional<int> endingAs(AnswerForm form, const AnswerCell& cell, int base) {
    std::optional<int> ending = form == AnswerForm::Letters ? letterIn(cell.text) : endingByText(cell);
    if (form == AnswerForm::Numbers) {
        ending = wholeNumberIn(cell.text).value_or(-1) - base;
    }
    return ending >= 0 && ending < cell.endings.size() ? ending : std::nullopt;
}

/// A list that is not itself the text of an ending. NumPy prints one without commas.
std::optional<QStringList> answerListIn(const AnswerCell& cell) {
    if (!cell.text.startsWith(u'[') || !cell.text.endsWith(u']') || cell.endings.contains(cell.text)) {
        return std::nullopt;
    }
    return listIn(cell.text).value_or(
        cell.text.sliced(1, cell.text.size() - 2).remove(u',').simplified().split(u' '));
}

/// Some benchmarks give even one answer as a list.
AnswerCell unwrapped(AnswerCell cell) {
    if (const std::optional<QStringList> list = answerListIn(cell); list && list->size() < 2) {
        cell.text = list->value(0);
    }
    return cell;
}

bool isMissing(const AnswerCell& cell) {
    return cell.text.isEmpty() || (marksMissing(cell.text) && !cell.endings.contains(cell.text));
}

/// The endings with the highest score, if the list has a score from 0 to 1 for each.
std::optional<std::vector<int>> endingsScoredHighest(const QStringList& list, qsizetype endings) {
    std::vector<double> scores;
    for (const QString& entry : list) {
        bool valid = false;
        const double score =
            entry.toLower().replace("true"_L1, "1"_L1).replace("false"_L1, "0"_L1).toDouble(&valid);
        if (!valid || !std::isfinite(score) || score < 0 || score > 1) {
            return std::nullopt;
        }
        scores.push_back(score);
    }
    if (list.size() < endings) {
        return std::nullopt;
    }
    std::vector<int> best;
    for (int ending = 0; ending < endings; ++ending) {
        if (scores[ending] > 0 && scores[ending] == std::ranges::max(scores)) {
            best.push_back(ending);
        }
    }
    return best;
}

AnswerForm formFrom(const AnswerEvidence& evidence, const AnswerConvention& known, FileReport& report) {
    const bool allTexts = evidence.texts == evidence.filled;
    if (evidence.letters == evidence.filled) {
        if (allTexts && evidence.twoFacedLetters > 0) {
            report.warn(
                Tr::tr("the answers were read as letters, with A for the first ending. If they are the "
                       "endings’ texts, import with --answer-form texts."));
        }
        return AnswerForm::Letters;
    }
    if (evidence.numbers == evidence.filled) {
        if (!allTexts || known.base || known.usualBase) {
            return AnswerForm::Numbers;
        }
        report.warn(Tr::tr("every answer is the text of an ending, and was read so. If they number the "
                           "endings, import with --answers-from."));
    }
    if (allTexts || evidence.texts > std::max(evidence.letters, evidence.numbers)) {
        return AnswerForm::Texts;
    }
    return evidence.letters >= evidence.numbers ? AnswerForm::Letters : AnswerForm::Numbers;
}

// A 0 speaks for counting from 0, the number of endings for counting from 1. The majority wins, so that
// the error falls on the odd row out.
int baseFrom(const AnswerEvidence& evidence, std::optional<int> usual, FileReport& report) {
    if (evidence.zeros + evidence.lasts == 0 && usual != 1) {
        const int guess = usual.value_or(1);
        report.warn(Tr::tr("the answers could count from 0 or from 1, and were read as counting from %1. "
                           "If %2 is the first ending, import with --answers-from %2.")
                        .arg(guess)
                        .arg(1 - guess));
        return guess;
    }
    const bool fromZero = evidence.zeros > evidence.lasts;
    if (fromZero && usual != 0) {
        report.warn(Tr::tr("answers were read as counting from 0, so 0 is the first ending."));
    } else if (!fromZero && usual == 0) {
        report.warn(Tr::tr("answers were read as counting from 1, so 1 is the first ending."));
    }
    return fromZero ? 0 : 1;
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

std::optional<int> letterIn(const QString& text) {
    static const QRegularExpression letter(uR"(\A(?|\(([A-Za-z])\)|([A-Za-z])[.)]?)\z)"_s);
    const auto match = text.size() <= 3 ? letter.match(text) : QRegularExpressionMatch();
    return match.hasMatch() ? std::optional(match.capturedView(1).front().toUpper().unicode() - u'A')
                            : std::nullopt;
}

bool marksMissing(const QString& text) {
    static const QStringList marks{u"-1"_s,   u"-1.0"_s, u"NA"_s,   u"N/A"_s,
                                   u"#N/A"_s, u"NaN"_s,  u"None"_s, u"null"_s};
    return text.isEmpty() || marks.contains(text, Qt::CaseInsensitive);
}

std::optional<AnswerForm> answerFormFromKey(const QString& key) {
    const qsizetype index = QStringList{u"numbers"_s, u"letters"_s, u"texts"_s}.indexOf(key);
    return index < 0 ? std::nullopt : std::optional(static_cast<AnswerForm>(index));
}

void AnswerEvidence::add(std::span<const AnswerCell> cells) {
    for (const AnswerCell& given : cells) {
        const AnswerCell cell = unwrapped(given);
        if (marksMissing(cell.text) || answerListIn(cell)) {
            continue;
        }
        const std::optional<int> number = wholeNumberIn(cell.text);
        const std::optional<int> letter = endingAs(AnswerForm::Letters, cell, 0);
        const std::optional<int> text = endingByText(cell);
        ++filled;
        numbers += static_cast<int>(number >= 0);
        letters += static_cast<int>(letter.has_value());
        texts += static_cast<int>(cell.endings.contains(cell.text));
        twoFacedLetters += static_cast<int>(letter && text && letter != text);
        zeros += static_cast<int>(number == 0);
        lasts += static_cast<int>(number == cell.endings.size());
    }
}

void AnswerConvention::settle(const AnswerEvidence& evidence, FileReport& report) {
    if (!form && evidence.filled > 0) {
        form = formFrom(evidence, *this, report);
    }
    const bool numbersAreTexts = form == AnswerForm::Texts && evidence.texts == evidence.filled;
    if (!base && evidence.numbers > 0 && !numbersAreTexts) {
        base = baseFrom(evidence, usualBase, report);
    }
}

std::optional<int> AnswerConvention::endingIn(const AnswerCell& cell, FileReport& report) const {
    const AnswerForm own = form.value_or(AnswerForm::Texts);
    const std::optional<int> ending = endingAs(own, cell, base.value_or(1));
    if (own == AnswerForm::Texts && cell.endings.count(cell.text) > 1) {
        report.warn(cell.line, Tr::tr("the answer’s text is that of two endings. The first was taken."));
        return cell.endings.indexOf(cell.text);
    }
    if (ending || (own == AnswerForm::Numbers && wholeNumberIn(cell.text))) {
        return ending;
    }
    for (const AnswerForm other : {AnswerForm::Numbers, AnswerForm::Letters, AnswerForm::Texts}) {
        if (const std::optional<int> found = endingAs(other, cell, base.value_or(1))) {
            report.warn(cell.line, Tr::tr("the answer is written in another form than the rest. Check it."));
            return found;
        }
    }
    return std::nullopt;
}

int AnswerConvention::requireEndingIn(const AnswerCell& cell, FileReport& report) const {
    const std::optional<int> ending = endingIn(cell, report);
    if (!ending) {
        const int first = base.value_or(1);
        report.fail(cell.line,
                    Tr::tr("the answer “%1” names no ending. Expected a number from %2 to %3 (--answers-from "
                           "sets the first), a letter or the ending’s text.")
                        .arg(cell.text.left(60), QString::number(first),
                             QString::number(first + cell.endings.size() - 1)));
    }
    return *ending;
}

std::optional<int> AnswerConvention::answerIn(const AnswerCell& cell, FileReport& report) const {
    const AnswerCell plain = unwrapped(cell);
    // Among numbers, -1 is a missing answer even if an ending reads "-1".
    if (isMissing(plain) || (form == AnswerForm::Numbers && marksMissing(plain.text))) {
        if (cell.endings.size() > 1) {
            report.warn(cell.line, Tr::tr("no answer; imported as unlabelled."));
        }
        return std::nullopt;
    }
    const std::optional<QStringList> list = answerListIn(plain);
    if (!list) {
        return requireEndingIn(plain, report);
    }
    const std::optional<std::vector<int>> best = endingsScoredHighest(*list, cell.endings.size());
    if (best && best->size() == 1) {
        return best->front();
    }
    report.warn(cell.line, Tr::tr("not exactly one ending is right; imported as unlabelled."));
    return std::nullopt;
}

} // namespace epilogue
