#include "core/runs/repeat_command.h"

#include "core/runs/catalogue.h"
#include "core/text/shell_words.h"

#include <QFileInfo>

namespace epilogue {
QString repeatCommand(const Run& run, const Overview& overview, const QString& projectPath) {
    const RunSpec& spec = run.spec;
    const QString file = QFileInfo(projectPath).fileName();
    const QString clusteringVerb = spec.model == "clusters"_L1 ? u"cluster"_s : spec.model;
    QStringList words{u"epilogue"_s, run.kind == RunKind::Clustering ? clusteringVerb : u"train"_s,
                      shellWord(file.startsWith(u'-') ? "./"_L1 + file : file)};
    const auto add = [&](const char* flag, const QString& value) {
        if (!value.isEmpty()) {
            words += QLatin1StringView(flag) + (value.startsWith(u'-') ? u'=' : u' ') + shellWord(value);
        }
    };
    if (run.kind == RunKind::Clustering) {
        add("--corpus", overview.datasetName(spec.train));
    } else {
        add("--model", spec.model);
        add("--train", overview.datasetName(spec.train));
    }
    add("--test", overview.datasetName(spec.test));
    add("--corpus", overview.datasetName(spec.corpus));
    add("--seed", QString::number(spec.seed));
    add("--device", spec.device);
    for (const QString& setting : changedSettings(spec)) {
        add("--set", setting);
    }
    if (spec.leavesOutSeen) {
        words += u"--leave-out-seen"_s;
    }
    return words.join(u' ');
}

} // namespace epilogue
