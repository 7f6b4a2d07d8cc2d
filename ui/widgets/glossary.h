// The terms that a newcomer may not know, explained wherever they appear.
#pragma once

#include <QStringList>

#include <vector>

class QObject;

namespace epilogue {

struct Term {
    QString name; ///< As it is found in a text, as a whole word or its plural.
    QString meaning;
};

[[nodiscard]] std::vector<Term> glossary();
/// A line for each term that the text has.
[[nodiscard]] QString explainTermsIn(const QString& text);

/// For as long as `owner` lives, a label or a button with no tooltip of its own explains its terms.
void explainTermsOnHover(QObject* owner);

} // namespace epilogue
