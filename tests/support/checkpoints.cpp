#include "tests/support/checkpoints.h"

#include "core/base/files.h"
#include "core/ml/check/made_up_transformer.h"
#include "core/pretrained/safetensors.h"
#include "core/text/byte_pairs.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace epilogue::test {
namespace {

void write(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, bytes);
}

int writeWordPieces(const QString& folder) {
    QStringList pieces = u"[PAD] [UNK] [CLS] [SEP] . ' never cat dog"_s.split(u' ');
    for (char16_t letter = u'a'; letter <= u'z'; ++letter) {
        pieces << QString(letter) << "##"_L1 + QChar(letter);
    }
    write(folder + "/vocab.txt"_L1, pieces.join(u'\n').toUtf8() + '\n');
    return static_cast<int>(pieces.size());
}

/// RoBERTa's in tokenizer.json with its merges as pairs, and GPT-2's in the older two files.
int writeBytePairs(const QString& folder, bool inOneFile,
                   const QString& specials = u"<s> <pad> </s> <|endoftext|>"_s) {
    const QStringList merges{u"e r"_s, u"Ġ n"_s, u"e v"_s, u"Ġn ev"_s, u"Ġnev er"_s, u"Ġ a"_s, u"a a"_s};
    QStringList pieces = specials.split(u' ');
    for (int byte = 0; byte < 256; ++byte) {
        pieces.append(BytePairs::symbolOf(byte));
    }
    QJsonArray pairs;
    for (const QString& merge : merges) {
        pieces.append(QString(merge).remove(u' '));
        pairs.append(QJsonArray::fromStringList(merge.split(u' ')));
    }
    QJsonObject ids;
    for (int id = 0; id < pieces.size(); ++id) {
        ids[pieces[id]] = id;
    }
    if (inOneFile) {
        editJson(folder + "/tokenizer.json"_L1,
                 {{u"model"_s, QJsonObject{{u"type"_s, u"BPE"_s}, {u"vocab"_s, ids}, {u"merges"_s, pairs}}}});
    } else {
        editJson(folder + "/vocab.json"_L1, ids);
        write(folder + "/merges.txt"_L1, "#version: 0.2\n" + merges.join(u'\n').toUtf8());
    }
    return static_cast<int>(pieces.size());
}

/// Its second layer sees two tokens each way. Its tokenizer composes accents, and takes two spaces as one
/// word.
QString writeModernBert(const QString& folder, double deviation) {
    const int pieces = writeBytePairs(folder, true, u"[UNK] [PAD] [CLS] [SEP]"_s);
    editJson(folder + "/tokenizer.json"_L1,
             {{u"normalizer"_s, QJsonObject{{u"type"_s, u"NFC"_s}}},
              {u"added_tokens"_s, QJsonArray{QJsonObject{{u"id"_s, pieces}, {u"content"_s, u"  "_s}}}}});
    const ml::TransformerShape shape{.family = ml::Family::ModernBert,
                                     .layers = 2,
                                     .hiddenSize = 16,
                                     .innerSize = 24,
                                     .vocabulary = pieces + 1};
    editJson(folder + "/config.json"_L1, {{u"model_type"_s, u"modernbert"_s},
                                          {u"num_hidden_layers"_s, shape.layers},
                                          {u"num_attention_heads"_s, 2},
                                          {u"hidden_size"_s, shape.hiddenSize},
                                          {u"intermediate_size"_s, shape.innerSize},
                                          {u"max_position_embeddings"_s, 200},
                                          {u"vocab_size"_s, shape.vocabulary},
                                          {u"pad_token_id"_s, 1},
                                          {u"local_attention"_s, 4},
                                          {u"local_rope_theta"_s, 10.0}});
    write(folder + "/model.safetensors"_L1, toSafetensors(ml::check::madeUpTransformer(shape, deviation)));
    return folder;
}

} // namespace

void editJson(const QString& path, const QJsonObject& changes) {
    QJsonObject json = QFile::exists(path) ? QJsonDocument::fromJson(readFile(path)).object() : QJsonObject();
    for (const QString& key : changes.keys()) {
        json[key] = changes[key];
    }
    write(path, QJsonDocument(json).toJson());
}

QString writeCheckpoint(const QString& folder, ml::Family family, double deviation) {
    using enum ml::Family;
    if (family == ModernBert) {
        return writeModernBert(folder, deviation);
    }
    const ml::TransformerShape shape{.family = family,
                                     .layers = 2,
                                     .heads = 2,
                                     .hiddenSize = 16,
                                     .innerSize = 24,
                                     .vocabulary = family == Roberta || family == Gpt2
                                                       ? writeBytePairs(folder, family == Roberta)
                                                       : writeWordPieces(folder),
                                     .positions = 200,
                                     .tokenTypes = family == Bert ? 2 : 1};
    // The type, then the names of the layers, heads, hidden size, inner size and positions.
    const QString usual =
        u" num_hidden_layers num_attention_heads hidden_size intermediate_size max_position_embeddings"_s;
    const QStringList keys =
        QStringList{"bert"_L1 + usual,
                    u"distilbert n_layers n_heads dim hidden_dim max_position_embeddings"_s,
                    "roberta"_L1 + usual, u"gpt2 n_layer n_head n_embd n_inner n_positions"_s}
            .at(static_cast<int>(family))
            .split(u' ');
    editJson(folder + "/config.json"_L1,
             {{u"model_type"_s, keys[0]},
              {keys[1], shape.layers},
              {keys[2], shape.heads},
              {keys[3], shape.hiddenSize},
              {keys[4], shape.innerSize},
              {keys[5], shape.positions},
              {u"vocab_size"_s, shape.vocabulary},
              {u"type_vocab_size"_s, shape.tokenTypes},
              {u"id2label"_s, QJsonObject{{u"0"_s, u"NEGATIVE"_s}, {u"1"_s, u"POSITIVE"_s}}}});
    write(folder + "/model.safetensors"_L1, toSafetensors(ml::check::madeUpTransformer(shape, deviation)));
    return folder;
}

Settings tinyTransformer(const QString& checkpoint, const Settings& changes) {
    Settings settings{{u"checkpoint"_s, checkpoint}, {u"learning_rate"_s, u"0.005"_s},
                      {u"batch_size"_s, u"8"_s},     {u"epochs"_s, u"8"_s},
                      {u"max_tokens"_s, u"64"_s},    {u"dropout"_s, u"0.02"_s},
                      {u"threads"_s, u"1"_s}};
    settings.insert(changes);
    return settings;
}

} // namespace epilogue::test
