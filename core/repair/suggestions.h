// Asks a language model on a server to rewrite an ending, and ranks its answers by the probe.
#pragma once

#include "core/project/overview.h"
#include "core/repair/opinion.h"

namespace epilogue {

struct RewriteServer {
    QString address;
    QString model;

    /// What an item that takes a suggestion records as its writer.
    [[nodiscard]] QString writer() const;
};

/// That of the newest run with an endpoint. Its address is empty if there is none.
[[nodiscard]] RewriteServer lastUsedServer(const Overview& overview);

/// Call when a user has chosen the server. Throws if its address is unusable.
void allowServer(const Project& project, const RewriteServer& server);

/// Distinct texts other than the item's endings. Another `round` asks anew. Throws unless the server is
/// allowed.
[[nodiscard]] QStringList askForRewrites(Project& project, DatasetId keptWith, const RewriteServer& server,
                                         const Item& item, int ending, int round,
                                         const std::stop_token& stop = {});

struct Suggestion {
    QString text;
    std::optional<double> probability; ///< What the probe would then give the right ending.
};

/// Those that bring the probe nearest to chance come first. `probe` gives an item's probabilities, or none.
[[nodiscard]] std::vector<Suggestion> rankRewrites(const QStringList& texts, const Item& item, int ending,
                                                   const std::function<Scores(const Item&)>& probe);

} // namespace epilogue
