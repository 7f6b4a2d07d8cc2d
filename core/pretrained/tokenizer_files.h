// Builds a checkpoint's tokenizer from tokenizer.json, or from the older vocabulary files.
#pragma once

#include "core/hub/repository.h"
#include "core/ml/transformer_shape.h"
#include "core/text/subwords.h"

namespace epilogue {

struct LoadedTokenizer {
    std::shared_ptr<const SubwordTokenizer> tokenizer;
    int opening = 0; ///< For GPT-2, both are the token that divides documents.
    int closing = 0;
};

struct LanguageTokenizer {
    std::shared_ptr<const SubwordTokenizer> tokenizer;
    PieceIds specials;     ///< Which no text spells.
    ml::WordIds opening;   ///< What the tokenizer puts before every text, if anything.
    int documentStart = 0; ///< Stands for a context where there is none.
    QString chatTemplate;
};

/// The repository's files that its tokenizer needs.
[[nodiscard]] QStringList tokenizerFilesIn(hub::Repository& repository, ml::Family family);
/// Refuses, by name, a kind of tokenizer that is not supported.
[[nodiscard]] LoadedTokenizer loadTokenizer(hub::Repository& repository, const ml::TransformerShape& shape);

/// The same for a language model. Its files are those of GPT-2.
[[nodiscard]] LanguageTokenizer loadLanguageTokenizer(hub::Repository& repository, int vocabulary);

} // namespace epilogue
