// The words and pairs of words that tell some stories from others.
#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <span>

namespace epilogue {

struct TellingPhrase {
    QString text;
    double share = 0; ///< Of the stories that have it.
    double rivalShare = 0;
};

class PhraseIndex {
public:
    /// For each phrase, how many of some stories have it.
    struct Tally {
        int stories = 0;
        std::vector<int> counts;

        [[nodiscard]] Tally without(const Tally& part) const;
    };
    enum class Evidence : std::uint8_t {
        Descriptive, ///< For groups that were formed from these words, where a test would mean nothing.
        Tested,      ///< Beyond chance at 5%, corrected for the number of phrases.
    };

    PhraseIndex(const QStringList& texts, const Monitor& monitor = {});

    [[nodiscard]] Tally tally(std::span<const int> stories) const;
    /// Phrases that are commoner in the group than in each of its rivals, the most telling first, and no two
    /// with forms of one word. `families` is how many kinds of test, this one included, share the 5%.
    [[nodiscard]] std::vector<TellingPhrase> telling(const Tally& group, std::span<const Tally> rivals,
                                                     Evidence evidence, int most, int families = 1) const;

private:
    std::vector<QStringList> m_phrases;
    std::vector<std::vector<int>> m_ofStory;
};

} // namespace epilogue
