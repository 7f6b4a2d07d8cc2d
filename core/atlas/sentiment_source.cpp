#include "core/atlas/sentiment_source.h"

#include "core/features/pretrained_sentiment.h"

namespace epilogue {

QString SentimentSource::checkpoint() const {
    return name == pretrained ? QString(defaultSentimentCheckpoint) : name;
}

std::optional<DownloadNeed> SentimentSource::need() const {
    return isLexicon() ? std::nullopt
                       : std::optional(DownloadNeed{.option = key, .pretrained = {.source = checkpoint()}});
}

Vectoriser SentimentSource::load(const ml::Compute& compute) const {
    return isLexicon() ? sentimentVectoriser() : classifiedSentiment(checkpoint(), compute);
}

void SentimentSource::describe(OptionBinder& bind) {
    bind(name,
         {.key = key,
          .label = Tr::tr("Sentiment"),
          .help = Tr::tr("What scores each sentence: VADER’s lexicon, which is quick, or a classifier, which "
                         "is better. pretrained is DistilBERT, trained on SST-2. Both know English only."),
          .kind = OptionKind::ChoiceOrFolder,
          .choices = {{.key = lexicon, .label = Tr::tr("Lexicon")},
                      {.key = pretrained, .label = Tr::tr("Pretrained classifier")}}});
}

QString foreignLexiconNote() {
    return Tr::tr("These stories do not seem to be English, and the lexicon is, so their arcs mean little.");
}

} // namespace epilogue
