// Looks models up by name. The program hands in the list, so that runs depend on no model.
#pragma once

#include "core/runs/model_entry.h"

namespace epilogue {

/// Call once at start-up, before any thread asks for a model. `list` is called when one first does, by which
/// time the models' texts can be translated.
void useCatalogue(std::vector<ModelEntry> (*list)());
[[nodiscard]] const std::vector<ModelEntry>& catalogue();

/// Throws OptionError, listing the models there are.
[[nodiscard]] const ModelEntry& modelNamed(const QString& name);

/// Null if this version has no such model.
[[nodiscard]] const ModelEntry* findModel(const QString& name);

/// The next four functions give neutral answers for a model that this version does not know.
[[nodiscard]] ModelTraits traitsOf(const RunSpec& spec);
[[nodiscard]] Protocol protocolOf(const RunSpec& spec);
[[nodiscard]] std::optional<DownloadNeed> needOf(const RunSpec& spec);
[[nodiscard]] std::vector<DownloadNeed> allNeedsOf(const RunSpec& spec);
/// Whether scoring an item would send it to a server.
[[nodiscard]] bool sendsItemsAway(const RunSpec& spec);
/// "KEY=VALUE" for each option that is not at its default.
[[nodiscard]] QStringList changedSettings(const RunSpec& spec);

/// Every model and option, in Markdown.
[[nodiscard]] QString catalogueReference();

} // namespace epilogue
