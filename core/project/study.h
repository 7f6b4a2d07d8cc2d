// What a human study consists of.
#pragma once

#include "core/project/ids.h"

#include <QStringList>

#include <array>
#include <optional>
#include <vector>

namespace epilogue {

enum class Condition : std::uint8_t {
    EndingsOnly,
    WholeStory,
    Reveal, ///< Each item is answered from its endings, and then again with its plot.
};

struct StudyDesign {
    DatasetId dataset{};
    QString slice; ///< The name of the one that was sampled, if any. The study outlives it.
    int items = 100;
    std::uint32_t seed = 1;
    Condition condition = Condition::EndingsOnly;
    int peoplePerItem = 3;
    int itemsPerPerson = 0; ///< 0 for all.
    int checks = 0;         ///< Attention checks for each participant.
    QString instructions;
    QString consent;
    QStringList tags;
    bool tagsPerTrial = false; ///< Otherwise cues are asked about only afterwards, which gives nothing away.
    bool asksConfidence = true;
    int practice = 0;               ///< Items before the first that counts.
    std::vector<int> practiceItems; ///< Their positions, drawn with the sample and apart from it.
    QString language;               ///< Of what participants read, such as "de". Empty for the program's own.
    QString importedFrom;           ///< The file that held the answers, if they were collected elsewhere.

    [[nodiscard]] int itemsEach() const {
        return itemsPerPerson > 0 ? std::min(itemsPerPerson, items) : items;
    }
    bool operator==(const StudyDesign&) const = default;
};

/// How a study is reached by its link. Unlike the design, this may change at any time.
struct LinkSettings {
    QString key;         ///< The part of the link that strangers cannot guess.
    QString idParameter; ///< If empty, visitors need no id, and that of a known platform is kept.
    QString completionCode;
    QString returnAddress; ///< "{code}" in it stands for the completion code.
    int minutes = 30;      ///< After this long without an answer, a visitor's open items go back to the pool.
    int port = 8765;

    bool operator==(const LinkSettings&) const = default;
};

struct Study {
    StudyId id{};
    QString name;
    StudyDesign design;
    LinkSettings link;
    int participants = 0;
    int answers = 0;
    int revision = 0; ///< Rises with every change to it or its participants.

    [[nodiscard]] bool frozen() const { return answers > 0; }
    bool operator==(const Study&) const = default;
};

inline constexpr int highestConfidence = 3;

/// How many of the endings a participant would accept. They choose one all the same.
enum class Fit : std::uint8_t { One, Neither, Both };

inline constexpr std::array fitKeys{QLatin1StringView(), QLatin1StringView("neither"),
                                    QLatin1StringView("both")};

/// The side and the choice of someone who picked no ending, which only studies held elsewhere allow.
inline constexpr int noEnding = -1;

struct Response {
    int side = 0;                  ///< Which place on the screen, from 0.
    std::optional<int> confidence; ///< From 1.
    QStringList tags;
    QString note;
    std::optional<int> milliseconds; ///< Until the choice.
    Fit fit = Fit::One;

    /// With whatever optional details it lacks taken from `other`.
    [[nodiscard]] Response completedBy(const Response& other) const {
        return {.side = side,
                .confidence = confidence ? confidence : other.confidence,
                .tags = tags.isEmpty() ? other.tags : tags,
                .note = note.isEmpty() ? other.note : note,
                .milliseconds = milliseconds,
                .fit = fit == Fit::One ? other.fit : fit};
    }
    bool operator==(const Response&) const = default;
};

struct Reconciled {
    Response kept;
    bool conflicting = false; ///< Something that was offered is not in `kept`.
};

/// Joins two copies of one answer. The first stands, and gains the details that only the second has.
[[nodiscard]] inline Reconciled reconcile(const Response& own, const Response& offered) {
    const Response kept = own.side == offered.side ? own.completedBy(offered) : own;
    Response other = offered.completedBy(kept);
    other.milliseconds = kept.milliseconds;
    return {.kept = kept, .conflicting = other != kept};
}

struct Trial {
    std::optional<int> position; ///< The item's. None for an attention check, whose right ending is 0.
    bool withPlot = false;
    std::vector<int> order; ///< The ending that stands at each side.
    std::optional<Response> response;
    bool practice = false;

    /// The ending that was chosen, whatever side it stood on.
    [[nodiscard]] std::optional<int> choice() const {
        if (!response) {
            return std::nullopt;
        }
        return response->side == noEnding ? noEnding : order.at(response->side);
    }
    bool operator==(const Trial&) const = default;
};

inline constexpr int tokenLength = 33;

/// What a participant says they went by, once they have finished.
struct Debrief {
    QStringList tags;
    QString comment;

    bool operator==(const Debrief&) const = default;
};

struct Participant {
    ParticipantId id{};
    QString name;  ///< A pseudonym.
    QString token; ///< Random. It is all that ties a sheet to its participant and study.
    bool consented = false;
    std::optional<QString> exclusion; ///< The reason.
    std::vector<Trial> trials;        ///< In the order shown.
    bool declined = false;
    std::optional<Debrief> debrief;
    std::optional<qint64> seen; ///< For someone who came by link: the Unix time of their last request.
};

} // namespace epilogue
