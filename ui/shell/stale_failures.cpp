#include "ui/shell/stale_failures.h"

#include "ui/shell/message_bar.h"
#include "ui/workspace/workspace.h"

namespace epilogue {
namespace {

bool hasGained(const Overview& now, const Overview& before) {
    return now.datasets.size() > before.datasets.size() || now.slices.size() > before.slices.size() ||
           now.runs.size() > before.runs.size() || now.studies.size() > before.studies.size();
}

bool tellsOfARunIn(const Overview& overview, const QString& failure) {
    return std::ranges::any_of(overview.runs, [&](const Run& run) {
        return !run.message.isEmpty() && failure.startsWith(u"#%1 "_s.arg(numberOf(run.id))) &&
               failure.endsWith(run.message);
    });
}

} // namespace

void dropStaleFailures(Workspace& workspace, MessageBar& messages) {
    QObject::connect(&workspace, &Workspace::changed, &messages,
                     [&workspace, &messages, before = workspace.overview()]() mutable {
                         const Overview& now = workspace.overview();
                         messages.dropFailures([&](const QString& failure, bool seen) {
                             return !tellsOfARunIn(now, failure) &&
                                    (tellsOfARunIn(before, failure) || (seen && hasGained(now, before)));
                         });
                         before = now;
                     });
}

} // namespace epilogue
