#include "core/runs/sample_runs.h"

#include "core/runs/twins.h"

namespace epilogue {

std::vector<RunRequest> sampleRuns(const std::vector<Dataset>& datasets) {
    std::vector<DatasetId> ids;
    for (const QLatin1StringView name :
         {"sample-stories"_L1, "sample-plots-train"_L1, "sample-plots-test"_L1}) {
        const auto found = std::ranges::find(datasets, name, &Dataset::name);
        if (found == datasets.end()) {
            return {};
        }
        ids.push_back(found->id);
    }
    RunRequest reader{.model = u"attention-lstm"_s, .train = ids[1], .test = ids[2]};
    // These were chosen on the held-out folds of sample-plots-train.
    for (const QString& setting :
         u"vectors=learned init=glorot interaction=cosine vector_size=48 hidden_size=24 scorer_size=8 "
         "epochs=20 batch_size=20 dropout=0.6 min_items=3 averaging=60 learning_rate=0.003 max_folds=2"_s
             .split(u' ')) {
        reader.settings.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    }
    std::vector<RunRequest> requests{{.model = u"atlas"_s,
                                      .settings = {{u"features"_s, u"tfidf"_s}, {u"themes"_s, u"8"_s}},
                                      .train = ids[0]},
                                     reader,
                                     {.model = u"ngram-overlap"_s, .train = ids[1], .test = ids[2]}};
    if (const auto twin = twinOf(reader)) {
        requests.push_back(*twin);
    }
    return requests;
}

} // namespace epilogue
