#include "core/features/masking.h"

#include "core/text/english.h"
#include "core/text/tokenizer.h"

namespace epilogue {
namespace {

QSet<QString> setOfWords(const QString& spaced) {
    const QStringList words = spaced.split(u' ', Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

const QHash<QString, QString>& neutralPronouns() {
    static const QHash<QString, QString> pronouns = [] {
        QHash<QString, QString> all;
        for (const QString& line :
             {u"they he she i we"_s, u"them him me us"_s, u"their his her my our"_s, u"theirs hers ours"_s,
              u"themselves himself herself myself ourselves"_s, u"'re 'm"_s}) {
            for (const QString& form : line.split(u' ')) {
                all.insert(form, line.section(u' ', 0, 0));
            }
        }
        return all;
    }();
    return pronouns;
}

bool isTitle(const QString& word) {
    static const QSet<QString> titles = setOfWords(u"mr mrs ms"_s);
    return titles.contains(word);
}

bool opensSentence(std::span<const Token> tokens, std::size_t index) {
    const bool afterTitle = index > 1 && isTitle(tokens[index - 2].text);
    return index == 0 || (QStringView(u".!?\"“:").contains(tokens[index - 1].text) && !afterTitle);
}

/// Whether the next word is one that follows a subject: "Will was", and not "Will you".
bool actsAsSubject(std::span<const Token> tokens, std::size_t index) {
    static const QSet<QString> verbs =
        setOfWords(u"'s was is had has did went got felt saw took made found thought"_s);
    return index + 1 < tokens.size() &&
           (verbs.contains(tokens[index + 1].text) || tokens[index + 1].text.endsWith("ed"_L1));
}

struct WordUses {
    int small = 0;
    int opening = 0;  ///< First in a sentence, and before no comma, as "Luckily" is.
    int within = 0;   ///< With a capital, later in a sentence.
    int asAThing = 0; ///< Of those within, the uses after a word such as "the".
};

void countUses(const QString& sentence, QHash<QString, WordUses>& uses) {
    static const QSet<QString> beforeThings =
        setOfWords(u"the a an in on this last next every his my their our new"_s);
    const std::vector<Token> tokens = tokenize(sentence);
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        WordUses& counts = uses[tokens[index].text];
        if (!sentence[tokens[index].start].isUpper()) {
            ++counts.small;
        } else if (opensSentence(tokens, index)) {
            counts.opening += index + 1 < tokens.size() && tokens[index + 1].text == ","_L1 ? 0 : 1;
        } else {
            ++counts.within;
            counts.asAThing += beforeThings.contains(tokens[index - 1].text) ? 1 : 0;
        }
    }
}

} // namespace

bool areEnglish(std::span<const Item> items) {
    constexpr std::size_t sampled = 300;
    QStringList sentences;
    for (std::size_t index = 0; index < items.size(); index += 1 + (items.size() / sampled)) {
        sentences += items[index].plot + items[index].endings;
    }
    return looksEnglish(sentences);
}

Mask::Mask(std::span<const Item> corpus, const Monitor& monitor) {
    QHash<QString, WordUses> uses;
    for (std::size_t index = 0; index < corpus.size(); ++index) {
        monitor.report(fractionOf(index, corpus.size()), Tr::tr("Finding personal names"));
        for (const QString& sentence : corpus[index].plot + corpus[index].endings) {
            countUses(sentence, uses);
        }
    }
    for (const auto& [word, counts] : uses.asKeyValueRange()) {
        // People start sentences, which places and holidays seldom do.
        const bool person =
            4 * counts.opening >= counts.within && counts.opening > 0 && 5 * counts.asAThing <= counts.within;
        if (person && 4 * counts.within >= counts.small && !isEnglishFunctionWord(word)) {
            continue;
        }
        constexpr int leastUses = 10;
        const bool alsoAName = person && counts.within >= leastUses && counts.opening <= 5 * counts.within;
        (alsoAName ? m_ambiguous : m_ordinary).insert(word);
    }
}

Mask::Mask(const QByteArray& bytes)
    : m_ordinary(setOfWords(QString::fromUtf8(bytes).section(u'\n', 0, 0))),
      m_ambiguous(setOfWords(QString::fromUtf8(bytes).section(u'\n', 1))) {}

QByteArray Mask::toBytes() const {
    return (m_ordinary.values().join(u' ') + u'\n' + m_ambiguous.values().join(u' ')).toUtf8();
}

bool Mask::isName(const QString& text, std::span<const Token> tokens, std::size_t index) const {
    if (index >= tokens.size() || m_ordinary.isEmpty() || !text[tokens[index].start].isUpper()) {
        return false;
    }
    const QString& word = tokens[index].text;
    return m_ambiguous.contains(word) ? !opensSentence(tokens, index) || actsAsSubject(tokens, index)
                                      : !m_ordinary.contains(word) && !isEnglishFunctionWord(word);
}

QString Mask::operator()(const QString& text) const {
    const std::vector<Token> tokens = tokenize(text);
    const auto isAt = [&](std::size_t index, QLatin1StringView word) {
        return index < tokens.size() && tokens[index].text == word;
    };
    QString masked;
    qsizetype copied = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        QString neutral = neutralPronouns().value(token.text);
        if (neutral.isEmpty() && (isName(text, tokens, index) || isTitle(token.text))) {
            index += isTitle(token.text) && isAt(index + 1, "."_L1) ? 1 : 0;
            while (isName(text, tokens, index + 1)) {
                ++index;
            }
            const bool owns = isAt(index + 1, "'s"_L1);
            index += owns ? 1 : 0;
            neutral = owns ? u"their"_s : u"they"_s;
        }
        if (!neutral.isEmpty() && QStringView(text).sliced(token.start, token.length) != u"US") {
            masked += text.sliced(copied, token.start - copied) + neutral;
            copied = tokens[index].start + tokens[index].length;
        }
    }
    return masked + text.sliced(copied);
}

} // namespace epilogue
