#include "core/pretrained/tokenizer_files.h"

#include "core/base/files.h"
#include "core/pretrained/checkpoint_config.h"
#include "core/pretrained/pre_tokenizers.h"
#include "core/text/added_words.h"
#include "core/text/byte_pairs.h"
#include "core/text/word_piece.h"

#include <QJsonArray>

namespace epilogue {
namespace {

constexpr QLatin1StringView wholeFile("tokenizer.json");
constexpr QLatin1StringView settingsFile("tokenizer_config.json");
constexpr QLatin1StringView piecesFile("vocab.txt");
constexpr QLatin1StringView idsFile("vocab.json");
constexpr QLatin1StringView mergesFile("merges.txt");

bool usesBytePairs(ml::Family family) {
    return family == ml::Family::Roberta || family == ml::Family::Gpt2 || family == ml::Family::ModernBert;
}

struct SubwordTable {
    PieceIds ids;
    std::vector<BytePairs::Merge> merges;
    PieceIds addedWords;
    PieceIds specials;
    bool composes = false;
    BytePairs::Options cutting;
    ml::WordIds opening;
    QJsonObject settings; ///< Under the names that tokenizer_config.json uses.

    void addIds(const QJsonObject& json) {
        for (auto entry = json.begin(); entry != json.end(); ++entry) {
            ids.insert(entry.key(), entry.value().toInt(-1));
        }
    }

    void addMerge(const QString& line) {
        merges.emplace_back(line.section(u' ', 0, 0), line.section(u' ', 1));
    }

    [[nodiscard]] std::shared_ptr<const SubwordTokenizer> bytePairs() const {
        BytePairs::Options options = cutting;
        if (settings["add_prefix_space"_L1].toBool() && !options.spellsCharacters) {
            options.leadingSpace = BytePairs::LeadingSpace::IfMissing;
        }
        const std::shared_ptr<const SubwordTokenizer> plain =
            std::make_shared<BytePairs>(ids, merges, options);
        return composes || !addedWords.isEmpty()
                   ? std::make_shared<WithAddedWords>(plain, addedWords, composes)
                   : plain;
    }

    void requireIdsBelow(int vocabulary) const {
        if (std::ranges::any_of(ids, [&](int id) { return id < 0 || id >= vocabulary; })) {
            throw Error(Tr::tr("it has ids outside the model’s %1").arg(vocabulary));
        }
    }

    /// A special token is given as text, or as an object that holds it.
    [[nodiscard]] int special(const char* key, const QString& usual) const {
        const QJsonValue given = settings[QLatin1StringView(key)];
        const QString piece = given.toString(given["content"_L1].toString(usual));
        if (!ids.contains(piece)) {
            throw Error(Tr::tr("its vocabulary lacks the piece “%1”").arg(piece));
        }
        return ids[piece];
    }
};

enum class TableKind : std::uint8_t { WordPieces, BytePairs, Language };

SubwordTable fromWholeFile(const QJsonObject& json, TableKind kind) {
    const bool bytePairs = kind != TableKind::WordPieces;
    const QJsonValue model = json["model"_L1];
    const QJsonValue normaliser = json["normalizer"_L1];
    const auto require = [](const QJsonValue& part, const QString& expected) {
        if (const QString type = part["type"_L1].toString(expected); type != expected) {
            throw Error(Tr::tr("it uses %1, which Epilogue does not support").arg(type));
        }
    };
    require(model, bytePairs ? u"BPE"_s : u"WordPiece"_s);
    if (kind != TableKind::Language) {
        require(normaliser, bytePairs ? u"NFC"_s : u"BertNormalizer"_s);
        require(json["pre_tokenizer"_L1], bytePairs ? u"ByteLevel"_s : u"BertPreTokenizer"_s);
    }

    SubwordTable vocabulary{
        .composes = bytePairs && normaliser.isObject(),
        .settings = {{u"do_lower_case"_s, normaliser["lowercase"_L1]},
                     {u"strip_accents"_s, normaliser["strip_accents"_L1]},
                     {u"tokenize_chinese_chars"_s, normaliser["handle_chinese_chars"_L1]},
                     {u"add_prefix_space"_s, json["pre_tokenizer"_L1]["add_prefix_space"_L1]}}};
    if (kind == TableKind::Language) {
        const PreTokenizers steps = preTokenizersOf(json);
        vocabulary.composes = steps.composes;
        vocabulary.cutting = steps.options;
        vocabulary.opening = steps.opening;
    }
    vocabulary.addIds(model["vocab"_L1].toObject());
    for (const QJsonValue added : json["added_tokens"_L1].toArray()) {
        const QString content = added["content"_L1].toString();
        vocabulary.ids.insert(content, added["id"_L1].toInt(-1));
        if (added["special"_L1].toBool()) {
            vocabulary.specials.insert(content, vocabulary.ids[content]);
            continue;
        }
        if (!bytePairs || added["lstrip"_L1].toBool() || added["rstrip"_L1].toBool() ||
            added["single_word"_L1].toBool()) {
            throw Error(Tr::tr("it adds words such as “%1”, which Epilogue does not support").arg(content));
        }
        vocabulary.addedWords.insert(content, vocabulary.ids[content]);
    }
    for (const QJsonValue merge : model["merges"_L1].toArray()) {
        vocabulary.addMerge(merge.toString(merge[0].toString() + u' ' + merge[1].toString()));
    }
    return vocabulary;
}

QStringList linesOf(const QString& path) {
    QStringList lines = QString::fromUtf8(readFile(path)).replace("\r\n"_L1, "\n"_L1).split(u'\n');
    if (lines.back().isEmpty()) {
        lines.removeLast();
    }
    return lines;
}

SubwordTable vocabularyIn(hub::Repository& repository, const QStringList& files, TableKind kind) {
    SubwordTable vocabulary;
    if (files.contains(wholeFile)) {
        vocabulary = fromWholeFile(readJsonFile(repository.fetch(wholeFile)), kind);
    } else if (kind != TableKind::WordPieces) {
        vocabulary.addIds(readJsonFile(repository.fetch(idsFile)));
        for (const QString& line : linesOf(repository.fetch(mergesFile))) {
            if (!line.startsWith("#version"_L1)) {
                vocabulary.addMerge(line);
            }
        }
    } else {
        for (int id = 0; const QString& piece : linesOf(repository.fetch(piecesFile))) {
            vocabulary.ids.insert(piece, id++);
        }
    }
    if (files.contains(settingsFile)) {
        const QJsonObject settings = readJsonFile(repository.fetch(settingsFile));
        for (const QString& key : settings.keys()) {
            vocabulary.settings[key] = settings[key];
        }
    }
    return vocabulary;
}

LoadedTokenizer build(const SubwordTable& vocabulary, const ml::TransformerShape& shape) {
    const QJsonObject& settings = vocabulary.settings;
    vocabulary.requireIdsBelow(shape.vocabulary);
    const auto framedAsBert = [&](std::shared_ptr<const SubwordTokenizer> tokenizer) {
        return LoadedTokenizer{.tokenizer = std::move(tokenizer),
                               .opening = vocabulary.special("cls_token", u"[CLS]"_s),
                               .closing = vocabulary.special("sep_token", u"[SEP]"_s)};
    };
    if (usesBytePairs(shape.family)) {
        const std::shared_ptr<const SubwordTokenizer> tokenizer = vocabulary.bytePairs();
        if (shape.family == ml::Family::ModernBert) {
            return framedAsBert(tokenizer);
        }
        const QString divider = u"<|endoftext|>"_s;
        return {.tokenizer = tokenizer,
                .opening = vocabulary.special("bos_token", shape.causal() ? divider : u"<s>"_s),
                .closing = vocabulary.special("eos_token", shape.causal() ? divider : u"</s>"_s)};
    }
    const bool lowerCases = settings["do_lower_case"_L1].toBool(true);
    return framedAsBert(std::make_shared<WordPiece>(
        vocabulary.ids,
        WordPieceOptions{.lowerCases = lowerCases,
                         .stripsAccents = settings["strip_accents"_L1].toBool(lowerCases),
                         .separatesChinese = settings["tokenize_chinese_chars"_L1].toBool(true),
                         .unknown = vocabulary.special("unk_token", u"[UNK]"_s)}));
}

template <class Load>
auto namingTheTokenizer(const hub::Repository& repository, const Load& load) {
    try {
        return load();
    } catch (const Error& error) {
        const QString cause = messageOf(error);
        throw Error(Tr::tr("The tokenizer of %1 cannot be used: %2.")
                        .arg(repository.name(), cause.endsWith(u'.') ? cause.chopped(1) : cause));
    }
}

} // namespace

QStringList tokenizerFilesIn(hub::Repository& repository, ml::Family family) {
    QStringList files{repository.firstOf({wholeFile, usesBytePairs(family) ? idsFile : piecesFile})};
    if (files.contains(idsFile)) {
        files.append(mergesFile);
    }
    if (repository.has(settingsFile)) {
        files.append(settingsFile);
    }
    return files;
}

LoadedTokenizer loadTokenizer(hub::Repository& repository, const ml::TransformerShape& shape) {
    const QStringList files = tokenizerFilesIn(repository, shape.family);
    return namingTheTokenizer(repository, [&] {
        return build(vocabularyIn(repository, files,
                                  usesBytePairs(shape.family) ? TableKind::BytePairs : TableKind::WordPieces),
                     shape);
    });
}

LanguageTokenizer loadLanguageTokenizer(hub::Repository& repository, int vocabulary) {
    const QStringList files = tokenizerFilesIn(repository, ml::Family::Gpt2);
    return namingTheTokenizer(repository, [&] {
        const SubwordTable table = vocabularyIn(repository, files, TableKind::Language);
        table.requireIdsBelow(vocabulary);
        const QJsonValue start = table.settings["bos_token"_L1];
        return LanguageTokenizer{
            .tokenizer = table.bytePairs(),
            .specials = table.specials,
            .opening = table.opening,
            .documentStart =
                table.opening.empty()
                    ? table.special(start.isString() || start.isObject() ? "bos_token" : "eos_token",
                                    u"<|endoftext|>"_s)
                    : static_cast<int>(table.opening.back()),
            .chatTemplate = table.settings["chat_template"_L1].toString()};
    });
}

} // namespace epilogue
