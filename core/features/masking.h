// Takes out of English stories who they are about, so that their vectors say what happens.
#pragma once

#include "core/base/progress.h"
#include "core/data/item.h"
#include "core/text/tokenizer.h"

#include <QSet>

namespace epilogue {

/// Judged by a few hundred items from all over the list.
[[nodiscard]] bool areEnglish(std::span<const Item> items);

/// Turns personal pronouns and names into forms of "they". A name is told by its use and not by a list: it
/// is capitalised wherever it stands, and seldom follows a word such as "the" or "in".
class Mask {
public:
    /// Masks pronouns alone.
    Mask() = default;
    Mask(std::span<const Item> corpus, const Monitor& monitor);
    explicit Mask(const QByteArray& bytes);

    /// A capitalised word that the corpus lacked is taken for a name.
    [[nodiscard]] QString operator()(const QString& text) const;
    [[nodiscard]] QByteArray toBytes() const;

private:
    [[nodiscard]] bool isName(const QString& text, std::span<const Token> tokens, std::size_t index) const;
    QSet<QString> m_ordinary; ///< No names, even with a capital.
    QSet<QString>
        m_ambiguous; ///< Such as "will": names only with a capital within a sentence, or before a verb.
};

} // namespace epilogue
