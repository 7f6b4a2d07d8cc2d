#include "core/runs/catalogue.h"

#include "core/base/kept_for_each_language.h"

#include <algorithm>

namespace epilogue {

namespace {

std::function<std::vector<ModelEntry>()>& listOfModels() {
    static std::function<std::vector<ModelEntry>()> list;
    return list;
}

} // namespace

const ModelEntry* findModel(const QString& name) {
    const std::vector<ModelEntry>& entries = catalogue();
    const auto entry = std::ranges::find(entries, name, &ModelEntry::name);
    return entry == entries.end() ? nullptr : &*entry;
}

void useCatalogue(std::vector<ModelEntry> (*list)()) {
    listOfModels() = list;
}

const std::vector<ModelEntry>& catalogue() {
    return keptForEachLanguage([] { return listOfModels()(); });
}

const ModelEntry& modelNamed(const QString& name) {
    QStringList names;
    for (const ModelEntry& entry : catalogue()) {
        if (entry.name == name) {
            return entry;
        }
        names.append(entry.name);
    }
    throw OptionError(Tr::tr("There is no model “%1”. The models are: %2.").arg(name, names.join(", "_L1)));
}

ModelTraits traitsOf(const RunSpec& spec) {
    const ModelEntry* model = findModel(spec.model);
    return model != nullptr ? model->traits(spec.options, spec) : ModelTraits{.label = spec.model};
}

Protocol protocolOf(const RunSpec& spec) {
    const ModelEntry* model = findModel(spec.model);
    return model != nullptr ? model->protocol(spec.options) : Protocol();
}

std::optional<DownloadNeed> needOf(const RunSpec& spec) {
    const ModelEntry* model = findModel(spec.model);
    return model != nullptr && model->needs ? model->needs(spec.options) : std::nullopt;
}

bool sendsItemsAway(const RunSpec& spec) {
    const ModelEntry* model = findModel(spec.model);
    return model != nullptr && model->outbound && model->outbound(spec.options, {});
}

std::vector<DownloadNeed> allNeedsOf(const RunSpec& spec) {
    const ModelEntry* model = findModel(spec.model);
    std::vector<DownloadNeed> needs;
    for (const auto& need :
         {needOf(spec),
          model != nullptr && model->alsoNeeds ? model->alsoNeeds(spec.options) : std::nullopt}) {
        if (need) {
            needs.push_back(*need);
        }
    }
    return needs;
}

QStringList changedSettings(const RunSpec& spec) {
    const ModelEntry* model = findModel(spec.model);
    const QJsonObject defaults = model != nullptr ? resolveOptions(model->options, {}) : QJsonObject();
    QStringList changed;
    for (const QString& key : spec.options.keys()) {
        if (spec.options[key] != defaults[key]) {
            changed.append(key + u'=' + settingText(spec.options[key]));
        }
    }
    return changed;
}

QString catalogueReference() {
    QString text =
        Tr::tr("# Models and options\n\nThis page is the output of `epilogue models`. Give an option "
               "as `--set KEY=VALUE`, or in the Train page's form:\n\n"
               "    epilogue train sample.epilogue --model reader --train sample-train --test sample-test "
               "--set epochs=3\n\n"
               "“The paper” is the one that is cited under a model's name.\n");
    for (const ModelEntry& entry : catalogue()) {
        text += "\n## %1\n\n%2\n\n%3\n\n"_L1.arg(entry.name, entry.description, entry.citation);
        text += Tr::tr("| Option | Default | Takes | Meaning |") + "\n|---|---|---|---|\n"_L1;
        for (const OptionSpec& option : entry.options) {
            text += "| `%1` | %2 | %3 | %4 |\n"_L1.arg(option.key, settingText(option.fallback),
                                                       option.accepted(), option.help);
        }
    }
    return text;
}

} // namespace epilogue
