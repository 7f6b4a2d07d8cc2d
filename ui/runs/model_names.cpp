#include "ui/runs/model_names.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/runs/catalogue.h"

#include <QHash>

namespace epilogue {

QString modelTitle(const QString& key) {
    const QHash<QString, QString> names{{u"reader"_s, Tr::tr("Small transformer")},
                                        {u"attention-lstm"_s, Tr::tr("LSTM with attention")},
                                        {u"ending-lstm"_s, Tr::tr("LSTM on the endings")},
                                        {u"style"_s, Tr::tr("Writing style")},
                                        {u"transformer"_s, Tr::tr("Large transformer")},
                                        {u"zero-shot"_s, Tr::tr("GPT-2, untuned")},
                                        {u"language-model"_s, Tr::tr("Any language model")},
                                        {u"sentiment-distance"_s, Tr::tr("Closest mood")},
                                        {u"ngram-overlap"_s, Tr::tr("Shared phrases")},
                                        {u"word-similarity"_s, Tr::tr("Similar words")},
                                        {u"sentence-similarity"_s, Tr::tr("Similar meaning")},
                                        {u"narrative-chains"_s, Tr::tr("Chains of events")},
                                        {u"dssm"_s, Tr::tr("Two-tower similarity")},
                                        {u"corpus-negatives"_s, Tr::tr("Taught by a corpus")},
                                        {u"arc"_s, Tr::tr("Emotional arc")},
                                        {u"atlas"_s, Tr::tr("Map of themes")},
                                        {u"clusters"_s, Tr::tr("Deep clustering")},
                                        {u"imported"_s, Tr::tr("Predictions from a file")}};
    return names.contains(key) ? u"%1 (%2)"_s.arg(names[key], key) : key;
}

QString firstModelFor(Approach approach) {
    return QStringList{u"ending-lstm"_s, u"reader"_s, u"language-model"_s}.at(static_cast<int>(approach));
}

std::optional<Approach> approachOf(const RunRequest& request) {
    if (request.model == firstModelFor(Approach::LanguageModel) || request.model == "zero-shot"_L1) {
        return Approach::LanguageModel;
    }
    try {
        const RunSpec spec{.model = request.model,
                           .options = resolveOptions(modelNamed(request.model).options, request.settings),
                           .corpus = request.corpus};
        return traitsOf(spec).readsPlot ? Approach::WholeStory : Approach::EndingsOnly;
    } catch (const Error& /*invalid*/) {
        return std::nullopt;
    }
}

} // namespace epilogue
