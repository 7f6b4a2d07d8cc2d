#include "core/project/run_distinctions.h"

#include "core/project/sqlite.h"

#include <QLocale>

namespace epilogue {
namespace {

/// A path or a Hub name goes by its last part, and a long text by its beginning.
QString briefValue(const QJsonValue& value) {
    constexpr int longest = 32;
    if (value.isDouble()) {
        return QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    }
    const QString whole = value.toVariant().toString().simplified();
    const QString text = whole.contains(u' ') ? whole : whole.section(u'/', -1);
    return text.size() > longest ? text.left(longest - 1) + u'…' : text;
}

} // namespace

void addDistinctions(Project& project, std::span<Run> runs) {
    using Namesakes = std::tuple<QString, QString, std::optional<SweepId>>;
    std::map<Namesakes, QStringList> differingKeys;
    // An option that an older run lacks tells nothing, and one that says how a run is carried out matters
    // only to a sweep.
    for (sql::Statement row =
             project.database().query("SELECT name, model, sweep, key FROM runs, "
                                      "json_each(iif(json_valid(requested), requested, '{}'), '$.options') "
                                      "WHERE sweep NOT NULL OR key NOT IN (?, ?) GROUP BY name, model, "
                                      "sweep, key HAVING count(DISTINCT value) > 1",
                                      {QString(threadsKey), QString(saveSecondsKey)});
         row.next();) {
        differingKeys[{row.text(0), row.text(1), row.maybe<SweepId>(2)}] += row.text(3);
    }
    for (Run& run : runs) {
        run.distinctions.clear();
        for (const QString& key : differingKeys[{run.name, run.spec.model, run.sweep}]) {
            if (run.requested.options.contains(key)) {
                run.distinctions += key + u'=' + briefValue(run.requested.options[key]);
            }
        }
    }
}

} // namespace epilogue
