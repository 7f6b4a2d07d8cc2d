#include "core/text/tokenizer.h"

#include "core/base/tr.h"

#include <algorithm>

namespace epilogue {
namespace {

constexpr char16_t curlyApostrophe = u'\u2019';

struct CodePoint {
    char32_t value = 0;
    qsizetype units = 0;
};

CodePoint codePointAt(QStringView text, qsizetype index) {
    if (index >= text.size()) {
        return {};
    }
    if (text[index].isHighSurrogate() && index + 1 < text.size() && text[index + 1].isLowSurrogate()) {
        return {.value = QChar::surrogateToUcs4(text[index], text[index + 1]), .units = 2};
    }
    return {.value = text[index].unicode(), .units = 1};
}

bool standsAlone(char32_t character) {
    constexpr char32_t firstEastAsian = 0x2E80;
    if (character < firstEastAsian) {
        return false;
    }
    const QChar::Script script = QChar::script(character);
    return script == QChar::Script_Han || script == QChar::Script_Hiragana ||
           script == QChar::Script_Katakana;
}

bool isWordCharacter(char32_t character) {
    return (QChar::isLetterOrNumber(character) || QChar::isMark(character)) && !standsAlone(character);
}

bool isApostrophe(char32_t character) {
    return character == U'\'' || character == curlyApostrophe;
}

qsizetype endOfRun(QStringView text, qsizetype index, bool (*belongs)(char32_t)) {
    for (CodePoint next = codePointAt(text, index); belongs(next.value); next = codePointAt(text, index)) {
        index += next.units;
    }
    return index;
}

QString normalised(QStringView token) {
    QString text = token.toString().toLower();
    if (std::ranges::any_of(token, [](QChar character) { return character.unicode() > 0x7F; })) {
        text = text.normalized(QString::NormalizationForm_C).replace(QChar(curlyApostrophe), u'\'');
    }
    return text;
}

} // namespace

std::vector<Token> tokenize(QStringView text) {
    std::vector<Token> tokens;
    qsizetype start = 0;
    const auto cutAt = [&](qsizetype end) {
        if (end > start) {
            tokens.push_back({.text = normalised(text.sliced(start, end - start)),
                              .start = static_cast<int>(start),
                              .length = static_cast<int>(end - start)});
        }
        start = end;
    };
    while (start < text.size()) {
        const auto [character, units] = codePointAt(text, start);
        if (QChar::isSpace(character) || QChar::category(character) == QChar::Other_Format) {
            start += units;
        } else if (!isWordCharacter(character)) {
            cutAt(endOfRun(text, start + units, &QChar::isMark));
        } else {
            qsizetype end = endOfRun(text, start, isWordCharacter);
            while (isApostrophe(codePointAt(text, end).value) &&
                   QChar::isLetter(codePointAt(text, end + 1).value) &&
                   isWordCharacter(codePointAt(text, end + 1).value)) {
                const qsizetype cliticEnd = endOfRun(text, end + 1, isWordCharacter);
                const bool negation = normalised(text.sliced(end - 1, cliticEnd - end + 1)) == "n't"_L1;
                cutAt(negation ? end - 1 : end);
                end = cliticEnd;
            }
            cutAt(end);
        }
    }
    return tokens;
}

QStringList tokenTexts(QStringView text) {
    QStringList texts;
    for (Token& token : tokenize(text)) {
        texts.append(std::move(token.text));
    }
    return texts;
}

QString comparisonKey(QStringView text) {
    QString key = normalised(text);
    key.removeIf(
        [](QChar unit) { return !unit.isLetterOrNumber() && !unit.isMark() && !unit.isSurrogate(); });
    return key;
}

QString withWordBreaks(const QString& text) {
    QString spaced;
    qsizetype copied = 0;
    for (qsizetype index = 0; index < text.size();) {
        const auto [character, units] = codePointAt(text, index);
        if (standsAlone(character)) {
            spaced.append(QStringView(text).sliced(copied, index - copied)).append(u' ');
            spaced.append(QStringView(text).sliced(index, units)).append(u' ');
            copied = index + units;
        }
        index += units;
    }
    return copied == 0 ? text : spaced.append(QStringView(text).sliced(copied));
}

} // namespace epilogue
