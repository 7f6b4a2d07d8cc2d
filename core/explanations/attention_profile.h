// Figure 2 of Cai et al.: how attention is spread over the eighths of a sentence.
#pragma once

#include "core/project/analyses.h"
#include "core/runs/model.h"
#include "core/stats/curve.h"

#include <array>

namespace epilogue {

inline constexpr int sentenceParts = 8;
using PartShares = std::array<double, sentenceParts>;

/// The share of the plot's attention in each eighth of its sentences. A word that straddles a boundary is
/// divided, so uniform attention gives exactly 1/8 everywhere, whatever the sentences' lengths.
[[nodiscard]] std::optional<PartShares> sharesByPosition(std::span<const SentenceAttention> plot);

/// At x = 1 to 8, the mean share over items with its 95% interval. Several wrong endings are averaged.
struct AttentionProfile {
    Curve right;
    Curve wrong;
    int items = 0;
};

[[nodiscard]] std::optional<AttentionProfile> storedAttentionProfile(Project& project,
                                                                     const AnalysisSubject& subject);
/// Computes the profile of the items that have an answer, and stores it.
AttentionProfile computeAttentionProfile(Project& project, const AnalysisSubject& subject,
                                         const Monitor& monitor = {});

} // namespace epilogue
