#include "core/results/leaders.h"

namespace epilogue {
namespace {

bool soundlyReadsTheStory(const System& system) {
    return system.readsPlot && system.caution.isEmpty() && system.accuracy().items > 0;
}

} // namespace

const System* bestReaderIn(const Standings& standings) {
    const System* best = nullptr;
    for (const Standing& row : standings.rows) {
        if (row.system.run && soundlyReadsTheStory(row.system) &&
            (best == nullptr || (best->optimistic && !row.system.optimistic))) {
            best = &row.system;
        }
    }
    return best;
}

const System* peopleIn(const Standings& standings) {
    const System* people = nullptr;
    for (const Standing& row : standings.rows) {
        if (row.system.kind == System::Kind::People && soundlyReadsTheStory(row.system) &&
            (people == nullptr || row.system.accuracy().items > people->accuracy().items)) {
            people = &row.system;
        }
    }
    return people;
}

} // namespace epilogue
