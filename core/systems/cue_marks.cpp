#include "core/systems/cue_marks.h"

#include "core/stats/significance.h"
#include "core/text/tokenizer.h"

#include <bit>

namespace epilogue {

CueMarker::CueMarker(std::span<const Cue> cues) {
    for (const Cue& cue : cues) {
        if (cue.q < significanceLevel) {
            m_favours.insert(cue.token, cue.effect > 0);
        }
    }
}

std::vector<Mark> CueMarker::marksIn(const Item& item, int ending) const {
    const std::vector<Token> tokens = tokenize(item.endings[ending]);
    const QHash<QString, std::uint32_t> endingsWith = endingsByCue(item);
    std::vector<Mark> marks;
    for (const std::size_t span : {0, 1}) {
        for (std::size_t index = 0; index + span < tokens.size(); ++index) {
            const Token& last = tokens[index + span];
            const QString cue = span == 0 ? last.text : tokens[index].text + u' ' + last.text;
            if (m_favours.contains(cue) && std::popcount(endingsWith[cue]) < item.endings.size()) {
                addUnlessCovered(marks, {.start = tokens[index].start,
                                         .length = last.start + last.length - tokens[index].start,
                                         .favours = m_favours[cue]});
            }
        }
    }
    return marks;
}

void addUnlessCovered(std::vector<Mark>& marks, const Mark& mark) {
    if (std::ranges::none_of(marks, [&](const Mark& other) {
            return mark.start < other.start + other.length && other.start < mark.start + mark.length;
        })) {
        marks.push_back(mark);
    }
}

} // namespace epilogue
