// The verbs, in the order that --help lists them.
#pragma once

#include "app/verb.h"

#include <vector>

namespace epilogue {

std::unique_ptr<Verb> makeImportVerb();
std::unique_ptr<Verb> makeSampleVerb();
std::unique_ptr<Verb> makeDatasetsVerb();
std::unique_ptr<Verb> makeExportVerb();
std::unique_ptr<Verb> makeModelsVerb();
std::unique_ptr<Verb> makeTrainVerb();
std::unique_ptr<Verb> makeRunsVerb();
std::unique_ptr<Verb> makePredictVerb();
std::unique_ptr<Verb> makeExplainVerb();
std::unique_ptr<Verb> makeFeaturesVerb();
std::unique_ptr<Verb> makeAuditVerb();
std::unique_ptr<Verb> makeOverlapVerb();
std::unique_ptr<Verb> makeFilterVerb();
std::unique_ptr<Verb> makeSentimentVerb();

inline std::vector<std::unique_ptr<Verb>> allVerbs() {
    std::vector<std::unique_ptr<Verb>> verbs;
    for (const auto make : {makeImportVerb, makeSampleVerb, makeDatasetsVerb, makeExportVerb, makeModelsVerb,
                            makeTrainVerb, makeRunsVerb, makePredictVerb, makeExplainVerb, makeFeaturesVerb,
                            makeAuditVerb, makeOverlapVerb, makeFilterVerb, makeSentimentVerb}) {
        verbs.push_back(make());
    }
    return verbs;
}

} // namespace epilogue
