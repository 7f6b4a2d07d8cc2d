// The verbs, in the order that --help lists them.
#pragma once

#include "app/verbs/verb.h"

#include <vector>

namespace epilogue {

using Verbs = std::vector<std::unique_ptr<Verb>>;

template <class... Kinds>
void addVerbs(Verbs& verbs) {
    (verbs.push_back(std::make_unique<Kinds>()), ...);
}

void addDataVerbs(Verbs& verbs);
void addTrainingVerbs(Verbs& verbs);
void addSweepVerbs(Verbs& verbs);
void addSlurmVerbs(Verbs& verbs);
void addAblateVerb(Verbs& verbs);
void addScoringVerbs(Verbs& verbs);
void addExplanationVerbs(Verbs& verbs);
void addPretrainedVerbs(Verbs& verbs);
void addClusterVerbs(Verbs& verbs);
void addAuditVerb(Verbs& verbs);
void addBiasVerbs(Verbs& verbs);
void addStudyVerbs(Verbs& verbs);
void addCrowdVerbs(Verbs& verbs);
void addStudyResultsVerb(Verbs& verbs);
void addRepairVerbs(Verbs& verbs);
void addResultsVerbs(Verbs& verbs);
void addReproduceVerb(Verbs& verbs);
void addUpkeepVerbs(Verbs& verbs);

inline Verbs allVerbs() {
    Verbs verbs;
    for (const auto add : {addDataVerbs, addTrainingVerbs, addSweepVerbs, addSlurmVerbs, addAblateVerb,
                           addScoringVerbs, addExplanationVerbs, addPretrainedVerbs, addClusterVerbs,
                           addAuditVerb, addBiasVerbs, addStudyVerbs, addCrowdVerbs, addStudyResultsVerb,
                           addRepairVerbs, addResultsVerbs, addReproduceVerb, addUpkeepVerbs}) {
        add(verbs);
    }
    return verbs;
}

} // namespace epilogue
