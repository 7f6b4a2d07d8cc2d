// Where the sentiment of an arc comes from: the lexicon, or a pretrained classifier.
#pragma once

#include "core/features/vectoriser.h"
#include "core/options/option_binder.h"

namespace epilogue {

struct SentimentSource {
    static constexpr QLatin1StringView key{"sentiment"};
    static constexpr QLatin1StringView lexicon{"lexicon"};
    static constexpr QLatin1StringView pretrained{"pretrained"};

    QString name; ///< One of those two words, a folder or a Hub name.

    [[nodiscard]] bool isLexicon() const { return name == lexicon; }
    [[nodiscard]] QString checkpoint() const;
    [[nodiscard]] std::optional<DownloadNeed> need() const;
    /// Gives a value from -1 to 1 for each sentence.
    [[nodiscard]] Vectoriser load(const ml::Compute& compute) const;

    void describe(OptionBinder& bind);
};

[[nodiscard]] QString foreignLexiconNote();

} // namespace epilogue
