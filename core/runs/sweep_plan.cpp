#include "core/runs/sweep_plan.h"

#include "core/runs/catalogue.h"

#include <QRegularExpression>

namespace epilogue {
namespace {

void normaliseValues(SweptOption& option, const ModelEntry& model) {
    if (option.key == "seed"_L1) {
        throw OptionError(Tr::tr("The seed is no option. Give the number of seeds instead."));
    }
    if (option.values.isEmpty()) {
        throw OptionError(Tr::tr("The sweep has no values for %1.").arg(option.key));
    }
    QStringList normalised;
    for (const QString& typed : std::as_const(option.values)) {
        const QString value = settingText(resolveOptions(model.options, {{option.key, typed}})[option.key]);
        if (normalised.contains(value)) {
            throw OptionError(Tr::tr("The sweep has the value %1 twice for %2.").arg(value, option.key));
        }
        normalised += value;
    }
    option.values = normalised;
}

} // namespace

QStringList valuesInList(const QString& list) {
    static const QRegularExpression separator(uR"((?<!\\),)"_s);
    QStringList values = list.trimmed().isEmpty() ? QStringList() : list.split(separator);
    for (QString& value : values) {
        value = value.trimmed().replace(R"(\,)"_L1, ","_L1);
    }
    return values;
}

QString listOfValues(QStringList values) {
    return values.replaceInStrings(u","_s, uR"(\,)"_s).join(", "_L1);
}

std::vector<QStringList> settingsIn(const Grid& grid) {
    std::vector<QStringList> settings{{}};
    for (const SweptOption& option : grid) {
        std::vector<QStringList> longer;
        for (const QStringList& setting : settings) {
            for (const QString& value : option.values) {
                longer.push_back(setting + QStringList{value});
            }
        }
        if (longer.size() > mostRunsInASweep) {
            throw OptionError(Tr::tr("A sweep can have at most %L1 runs.").arg(mostRunsInASweep));
        }
        settings = std::move(longer);
    }
    return settings;
}

SweepPlan planSweep(const RunRequest& base, Grid grid, int seeds) {
    const ModelEntry& model = modelNamed(base.model);
    if (model.kind != RunKind::Trained && model.kind != RunKind::Fixed) {
        throw OptionError(Tr::tr("%1 has no held-out accuracy to choose a setting by, so it cannot be swept.")
                              .arg(model.name));
    }
    for (SweptOption& option : grid) {
        if (std::ranges::count(grid, option.key, &SweptOption::key) > 1) {
            throw OptionError(
                Tr::tr("The sweep has the option %1 twice. Give all its values together.").arg(option.key));
        }
        normaliseValues(option, model);
    }
    const std::vector<QStringList> settings = settingsIn(grid);
    if (seeds < 1) {
        throw OptionError(Tr::tr("A sweep needs at least one seed."));
    }
    if (std::ssize(settings) * seeds > mostRunsInASweep) {
        throw OptionError(Tr::tr("A sweep can have at most %L1 runs.").arg(mostRunsInASweep));
    }
    SweepPlan plan{.grid = std::move(grid)};
    for (int seed = 0; seed < seeds; ++seed) {
        for (const QStringList& setting : settings) {
            RunRequest& request = plan.requests.emplace_back(base);
            request.seed += seed;
            for (qsizetype option = 0; option < setting.size(); ++option) {
                request.settings[plan.grid[option].key] = setting[option];
            }
        }
    }
    return plan;
}

} // namespace epilogue
