// Reads what a participant's browser sends to the server.
#pragma once

#include "core/project/study.h"

namespace epilogue {

inline constexpr qsizetype mostNoteCharacters = 2000;

struct LinkRequest {
    enum class Action : std::uint8_t { Visit, Consent, Answer, Back, Debrief };

    Action action = Action::Visit;
    QString worker;  ///< The id in the link, if it has one.
    QString visitor; ///< Without an id: a random name that the browser gave itself.
    QString token;
    int trial = 0;
    bool revises = false;
    Response response; ///< Of a debrief, only the tags and the note.
};

/// Throws an Error that names the key at fault.
[[nodiscard]] LinkRequest readLinkRequest(const QByteArray& json);

} // namespace epilogue
