#include "core/catalogue/all_models.h"

#include "core/atlas/entries.h"
#include "core/clusters/entry.h"
#include "core/models/corpus/entries.h"
#include "core/models/heuristics/entries.h"
#include "core/models/imported/entry.h"
#include "core/models/language/entry.h"
#include "core/models/lstm/entries.h"
#include "core/models/style/entry.h"
#include "core/models/transformer/entries.h"

namespace epilogue {

std::vector<ModelEntry> allModels() {
    return {
        readerEntry(),         attentionLstmEntry(),      endingLstmEntry(),
        styleEntry(),          transformerEntry(),        zeroShotEntry(),
        languageModelEntry(),  sentimentDistanceEntry(),  ngramOverlapEntry(),
        wordSimilarityEntry(), sentenceSimilarityEntry(), narrativeChainsEntry(),
        dssmEntry(),           corpusNegativesEntry(),    arcEntry(),
        atlasEntry(),          clustersEntry(),           importedEntry(),
    };
}

} // namespace epilogue
